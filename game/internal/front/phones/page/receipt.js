// The phone's own arithmetic for the draw. It trusts only what the phone chose or saw before the seed was known.
// docs/fairness.md has the protocol.

import { sha256 } from "./sha256.js";

/** @import {Film, Mode, Receipt, State, Throw} from "./types.js" */

/**
 * What the phone keeps of a draw that it threw in.
 * @typedef {object} OwnThrow
 * @property {string} pledge
 * @property {string} nonce
 * @property {Shown} shown
 * @property {boolean} [taken] the laptop has accepted it
 * @property {Throw[]} [list] the closed list, as the phone saw it before it sent its nonce
 * @property {boolean} [over] the room has stopped throwing since
 * @property {string} [fault] what was wrong with the result
 */

/** What the room was told that the draw is for. There are no films while they are sealed.
 * @typedef {{mode: Mode, practice: boolean, films: Entry[]}} Shown */
/** @typedef {Pick<Film, "title" | "year" | "backers" | "share">} Entry */

/** @param {...string} parts */
const hash = (...parts) => sha256(parts.join("\n"));

/** @param {{pledge: string, nonce: string}} own */
export const commitment = ({ pledge, nonce }) => hash(pledge, nonce);

export const newNonce = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {State} state
 * @returns {Shown}
 */
export const shownIn = ({ mode, practice = false, films }) => ({
  mode,
  practice,
  films: films.map(({ title, year, backers, share }) => ({ title, year, backers, share })),
});

/** @param {Shown} shown */
const describe = ({ mode, practice, films }) =>
  JSON.stringify([
    mode,
    practice,
    films.map(({ title, year, backers = [], share }) => [title, year, backers, share?.toFixed(9)]),
  ]);

/**
 * @param {string} text
 * @returns {Shown}
 */
function readTerms(text) {
  /** @type {{practice?: boolean, setup: {mode: Mode}, films: (Entry & {weight: number})[]}} */
  const { practice = false, setup, films } = JSON.parse(text);
  const total = films.reduce((sum, { weight }) => sum + weight, 0);
  return { mode: setup.mode, practice, films: films.map((film) => ({ ...film, share: film.weight / total })) };
}

/**
 * Checks a receipt, and says in a plain sentence what is wrong with it, if anything is.
 * @param {Receipt | undefined} receipt
 * @param {OwnThrow} [own] if this phone threw
 * @returns {string | undefined}
 */
export function faultOf(receipt, own) {
  if (!receipt) return "The laptop gave no receipt for it.";
  try {
    return faultInSums(receipt) ?? (own && faultAgainst(receipt, own));
  } catch {
    return "Its receipt cannot be read.";
  }
}

/** @param {Receipt} receipt */
function faultInSums({ terms, pledge, secret, throws, seed }) {
  const nonces = throws.map(({ nonce }) => nonce);
  // With fixed lengths, no two lists of parts join into the same text.
  const wellFormed = /^[0-9a-f]{64}$/i.test(secret) && nonces.every((nonce) => /^[0-9a-f]{32}$/i.test(nonce));
  if (!wellFormed || hash(secret, terms) !== pledge)
    return "The laptop did not keep to what it promised before the throws.";
  if (String(BigInt(`0x${hash(secret, ...nonces).slice(0, 16)}`)) !== seed)
    return "The dice did not come from the throws.";
  return undefined;
}

/**
 * @param {Receipt} receipt
 * @param {OwnThrow} own
 */
function faultAgainst({ terms, pledge, throws }, own) {
  const listed = (own.list ?? []).map((each) => [each.name, each.hash]);
  const used = throws.map(({ name, nonce }) => [name, hash(pledge, nonce)]);
  if (pledge !== own.pledge) return "It comes from another draw than the one that you threw in.";
  if (!throws.some(({ nonce }) => nonce === own.nonce)) return "Your throw was left out of it.";
  if (JSON.stringify(listed) !== JSON.stringify(used)) return "The throws were changed after the cup was closed.";
  if (describe(readTerms(terms)) !== describe(own.shown))
    return "It was rolled for other films, backers or odds than you were shown.";
  return undefined;
}
