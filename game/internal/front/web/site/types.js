// What passes between the scripts and the two Go programs.

/**
 * See web.Order.
 * @typedef {{link?: string, picks?: string, mode?: string, posters: boolean}} Order
 */

/**
 * See package verdict.
 * @typedef {{title: string, year?: number, backers: string, share: number, percent: string}} Film
 * @typedef {{films: Film[], winner: number, pledge: string, link: string, receipt: string}} Contest
 * @typedef {{holds: boolean, heading: string, sentences: string[], contest?: Contest}} Verdict
 */

/**
 * The page, as the show in its frame knows it.
 * @typedef {object} Page
 * @property {string} order an Order as JSON
 * @property {() => Promise<void>} ready says that the order can be shown, and settles when that may begin
 * @property {(link: string) => void} shown says that the winner has been shown, and gives the link from its # on
 * @property {(problem: string) => void} end says that the show is over, with a sentence if it failed
 */

/**
 * The frame's window.
 * @typedef {Window & {
 *   perform: (program: WebAssembly.Module, page: Page, audio: AudioContext | undefined) => Promise<void>,
 * }} Stage
 */

export {};
