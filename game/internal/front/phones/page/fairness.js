// What the phone says of the draws: one plain line when all is well, and an alarm when it is not.

import { h } from "./dom.js";
import { panel } from "./parts.js";
import { faultOf } from "./receipt.js";
import { ownThrow, ownThrows } from "./throws.js";

/** @import {Child} from "./dom.js" */
/** @import {Receipt, State} from "./types.js" */

/**
 * @param {string} title
 * @param {string} detail
 */
const alarm = (title, detail) =>
  h("section.alarm", { role: "alert" }, h("h2", {}, title), h("p", {}, detail), h("b", {}, "Show this to the room."));

/**
 * Returns what is wrong with the result on the screen. A phone that did not throw can still check the sums.
 * @param {State} state
 */
const faultNow = (state) => ownThrow(state)?.fault ?? (state.receipt && faultOf(state.receipt));

/**
 * An alarm stays for the rest of the night.
 * @param {State} state
 * @returns {Child[]}
 */
export function alarms(state) {
  const { draw, results = [], dropped = [] } = state;
  const accounted = [draw?.pledge, ...results, ...dropped.map(({ pledge }) => pledge)];
  const throws = ownThrows(state).filter(({ taken }) => taken);
  const vanished = throws.some(({ pledge, shown }) => !shown.practice && !accounted.includes(pledge));
  const earlier = throws.find(({ pledge, fault }) => fault && pledge !== ownThrow(state)?.pledge)?.fault;
  const fault = faultNow(state);
  return [
    fault && alarm("This result does not hold", fault),
    earlier && alarm("An earlier result did not hold", earlier),
    vanished &&
      alarm(
        "A draw has vanished",
        "You threw in a draw tonight, and the laptop no longer lists it: not as a result, not as void and not as set aside.",
      ),
  ];
}

/**
 * Tells of tonight's draws that came to nothing.
 * @param {State} state
 * @returns {Child[]}
 */
export function droppedDraws({ draw, dropped = [] }) {
  const recorded = dropped.map(({ sentence }) => sentence);
  const unrecorded = (draw?.voided ?? []).filter((sentence) => !recorded.includes(sentence)); // as in practice
  const all = [...recorded, ...unrecorded];
  return [...new Set(all)].map((sentence) => {
    const times = all.filter((each) => each === sentence).length;
    return h("p.small.gold", {}, sentence, times > 1 && ` That happened ${times} times.`);
  });
}

/**
 * @param {State} state
 * @returns {Child}
 */
export const rolledLine = (state) =>
  state.rolled && h("div.rows.aside", {}, h("p.small", {}, state.rolled), droppedDraws(state));

/**
 * @param {State} state
 * @returns {Child}
 */
export const checkedLine = (state) =>
  ownThrow(state)?.taken && !faultNow(state) && !state.changed && h("p.checked", {}, "Your throw is in this result");

/** @param {Receipt} receipt */
function save(receipt) {
  const file = new Blob([`${JSON.stringify(receipt, null, 2)}\n`], { type: "application/json" });
  const download = `receipt-${receipt.pledge.slice(0, 8)}.json`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
}

/**
 * @param {State} state
 * @param {Receipt} receipt
 */
function details(state, { pledge, secret, seed }) {
  const own = ownThrow(state);
  const checks = own?.taken
    ? "This phone hashes the receipt itself, with SHA-256. It checks the pledge, its own nonce, the closed list that it saw, the seed, and that the terms have the films, backers and shares that it was shown."
    : "This phone did not throw. It hashes the receipt itself, with SHA-256, and checks the pledge and the seed.";
  const figures = Object.entries({ Pledge: pledge, Secret: secret, "Your nonce": own?.taken && own.nonce, Seed: seed });
  return h(
    "details",
    {},
    h("summary", {}, "The details"),
    h(
      "div.rows.small",
      {},
      h("p", {}, checks),
      h(
        "p",
        {},
        "To see that this seed gives this winner, run supersimbros --verify on the saved receipt, on any computer.",
      ),
      figures.map(([label, value]) => value && h("p", {}, h("b", {}, label), h("code", {}, value))),
    ),
  );
}

/**
 * @param {State} state
 * @returns {Child}
 */
export function fairness(state) {
  const { receipt, rolled } = state;
  return (
    receipt &&
    panel(
      "Is it fair?",
      h("p", {}, rolled),
      droppedDraws(state),
      h("button", { onclick: () => save(receipt) }, "Save the receipt"),
      details(state, receipt),
    )
  );
}
