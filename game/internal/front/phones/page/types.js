// What the laptop sends; see state.go, remote.go and lookups.go. A field that would be empty or false may be left out.

/**
 * @typedef {object} State
 * @property {number} version
 * @property {"lobby" | "contest" | "result"} phase
 * @property {Film[]} films none while the picks are sealed
 * @property {number} [winner] an index into films
 * @property {string} night
 * @property {Mode} mode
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
 * @property {You} you
 * @property {Remote} [remote]
 */

/** @typedef {"arena" | "race" | "nim"} Mode */

/**
 * @typedef {object} Film
 * @property {string} [title] missing if only a link is known
 * @property {number} [year]
 * @property {string[]} [backers]
 * @property {string} label as it is typed
 * @property {string} art names its pictures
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
 * @property {boolean} [card]
 * @property {boolean} [clip]
 */

/**
 * @typedef {object} You
 * @property {string} [name]
 * @property {string} [claiming]
 * @property {string} [news]
 * @property {number} [film] an index into films
 * @property {number} [row]
 * @property {Film} [pick]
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
 * @property {Record<Switch, boolean>} options
 * @property {Row[]} rows
 * @property {string[]} claims
 * @property {string[]} cautions
 * @property {number} picks
 * @property {boolean} [resume]
 */

/** @typedef {"duplicate" | "party" | "everyone" | "sealed" | "practice"} Switch */

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} name
 * @property {string} [pick]
 * @property {boolean} [joined]
 * @property {string} [trouble]
 * @property {boolean} [refused]
 * @property {boolean} [overruled]
 * @property {string} [question]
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
