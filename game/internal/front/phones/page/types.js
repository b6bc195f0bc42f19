// What the laptop sends; see state.go, you.go, dice.go, remote.go and lookups.go. An empty or false field may be left out.

/**
 * @typedef {object} State
 * @property {number} version
 * @property {"lobby" | "contest" | "result"} phase
 * @property {Film[]} films none while the picks are sealed
 * @property {number} [winner] an index into films
 * @property {string} night
 * @property {Mode} mode
 * @property {string} [contest] differs for every contest
 * @property {string} [theme]
 * @property {Rule[]} house_rules
 * @property {string} [capped] whose catch-up has been cut
 * @property {boolean} [cut_short] the picks are in a contest that waits to be resumed
 * @property {boolean} [seal_open] sealed picks have closed, and questions remain
 * @property {boolean} [starting]
 * @property {boolean} [sealed]
 * @property {boolean} [practice]
 * @property {boolean} [suggests]
 * @property {Person[]} people
 * @property {Film} [to_rate]
 * @property {{text: string, logo?: boolean}} [credit]
 * @property {boolean} [paused]
 * @property {Turn} [turn]
 * @property {Result} [result]
 * @property {boolean} [drawing] the room is throwing, so there is no seed yet
 * @property {Draw} [draw]
 * @property {string} [rolled] when and by whom
 * @property {boolean} [changed] the result is not the one that the receipt gives
 * @property {Receipt} [receipt]
 * @property {string[]} [results] the pledges of tonight's contests that stand
 * @property {{pledge: string, sentence: string}[]} [dropped] tonight's draws that are void or set aside
 * @property {You} you
 * @property {Remote} [remote]
 */

/** @typedef {"arena" | "race" | "nim"} Mode */

/**
 * @typedef {object} Rule
 * @property {string} name
 * @property {string} label
 * @property {number} value
 * @property {string} amount
 * @property {string} sentence
 * @property {number} less the next usual value down
 * @property {number} more the next usual value up
 */

/** @typedef {{name: string, hash: string}} Throw */

/** @typedef {{pledge: string, throws: Throw[], closed: boolean, voided: string[], awaited?: string[]}} Draw */

/** @typedef {{terms: string, pledge: string, secret: string, throws: {name: string, nonce: string}[], seed: string}} Receipt */

/**
 * @typedef {object} HostRequest
 * @property {number} id
 * @property {"pick" | "substitute" | "see" | "name"} kind
 * @property {"waiting" | "granted" | "refused"} status
 * @property {string} name
 * @property {string} [film]
 * @property {string} sentence as the host reads it
 */

/**
 * @typedef {object} Film
 * @property {string} [title] missing if only a link is known
 * @property {number} [year]
 * @property {string[]} [backers]
 * @property {number} [weight] its picks, and what the catch-up rule adds
 * @property {number} [share] from 0 to 1
 * @property {string[]} [catch_ups] why a backer counts more than once
 * @property {string} label as it is typed
 * @property {string} art names its pictures
 * @property {string} [color] as on the TV, for a film in the lineup
 * @property {string} [by]
 * @property {string} [note]
 * @property {number} [minutes]
 * @property {string} [runtime]
 * @property {string} [chance]
 * @property {number} [hp]
 * @property {number} [full_hp]
 * @property {number} [run] from 0 to 1
 * @property {boolean} [out]
 */

/** @typedef {{name: string, joined?: boolean, ready?: boolean, barred?: boolean, absent?: boolean}} Person */

/** @typedef {{move: number, who: string, takes: number[], left?: number}} Turn */

/**
 * @typedef {object} Result
 * @property {boolean} recorded
 * @property {string[]} sit_out
 * @property {Film} watch
 * @property {string[]} [streaming]
 * @property {{label: string, url: string}[]} links
 * @property {string} [link] to the site, which checks and replays the contest
 * @property {boolean} [card]
 * @property {boolean} [clip]
 * @property {boolean} [filming] the clip is being made
 */

/**
 * @typedef {object} You
 * @property {string} [name]
 * @property {HostRequest} [request] the latest, waiting or answered
 * @property {boolean} [throws] the laptop knows that this phone throws
 * @property {boolean} [may_throw] in the draw that is open
 * @property {string} [news]
 * @property {number} [film] an index into films
 * @property {number} [place] of that film, with the result
 * @property {boolean} [seat_out] in nim, this person's own seat is out
 * @property {string} [catch_up]
 * @property {string} [sits_out_next]
 * @property {Film} [next] left for the next night
 * @property {number} [row]
 * @property {Film} [pick]
 * @property {boolean} [in] the pick is in the lineup
 * @property {boolean} [hidden] a sealed pick was typed for this person
 * @property {Film} [change] waits for the answer to the question
 * @property {Film} [last]
 * @property {Film} [nearest]
 * @property {string} [sits_out]
 * @property {string} [trouble]
 * @property {string} [question]
 * @property {boolean} [plays]
 * @property {number} [stars]
 */

/**
 * @typedef {object} Remote
 * @property {Record<Switch, boolean> & {theme: string}} options
 * @property {Row[]} rows
 * @property {HostRequest[]} requests those that wait, oldest first
 * @property {string[]} cautions
 * @property {number} picks
 * @property {boolean} [resume]
 * @property {boolean} [go_back] from the picks for a second film
 * @property {string} [backup] the file on offer for a history that has gone missing
 * @property {string} [unreadable] why the history cannot be read, so that only practice is possible
 * @property {string[]} [warnings] all that the TV has given notice of
 * @property {{problem: string, choices: string[]}} [conflict] the first of those that merges have left
 * @property {number} [conflicts] how many there are
 */

/** @typedef {"duplicate" | "party" | "everyone" | "sealed" | "practice"} Switch */

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} name
 * @property {string} [pick]
 * @property {boolean} [sealed]
 * @property {string} [last]
 * @property {boolean} [in]
 * @property {boolean} [joined]
 * @property {boolean} [absent]
 * @property {boolean} [plays]
 * @property {string} [trouble]
 * @property {boolean} [refused]
 * @property {boolean} [overruled]
 * @property {string} [question]
 * @property {string} [respell] the other pick of the question, which may be the slip
 */

/**
 * @typedef {object} Season
 * @property {number} year 0 is all time
 * @property {number[]} years
 * @property {string} extent
 * @property {Standing} [record]
 * @property {Standing[]} standings
 * @property {{title: string, lines: {subject: string, figure: string}[]}[]} boards
 * @property {Film[]} wall
 */

/** @typedef {{name: string, place: string, wins: number, picks: number, luck: string, drought: number}} Standing */

/**
 * What a screen puts in the page, and in the dock under the thumb.
 * @typedef {{main: import("./dom.js").Child[], dock?: import("./dom.js").Child[]}} Screen
 */

export {};
