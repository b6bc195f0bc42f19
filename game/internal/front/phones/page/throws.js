// This phone's part in a draw: it offers to throw, commits to a nonce, reveals that once the list is closed, and
// checks the result. Each step is stored before it is sent, so a reload or a sleep loses nothing.

import { receive, redraw, showRefusal, watch } from "./app.js";
import { Refusal, request } from "./link.js";
import { recall, remember } from "./memory.js";
import { commitment, faultOf, newNonce, shownIn } from "./receipt.js";

/** @import {OwnThrow} from "./receipt.js" */
/** @import {State} from "./types.js" */

const RETRY_MS = 400;

/** @type {State | undefined} */
let latest;

/**
 * Returns tonight's throws, oldest first. They go by the night and not by its code, which the laptop's owner can renew.
 * @param {State} state
 */
export function ownThrows({ night }) {
  const dice = recall("dice");
  return dice?.night === night ? dice.throws : [];
}

/**
 * Returns this phone's throw in the draw or the contest that is on.
 * @param {State} state
 */
export const ownThrow = (state) =>
  ownThrows(state).find(({ pledge }) => pledge === (state.draw?.pledge ?? state.contest));

/**
 * @param {State} state
 * @param {string} pledge
 * @param {Partial<OwnThrow>} change
 */
function note(state, pledge, change) {
  const throws = ownThrows(state).map((own) => (own.pledge === pledge ? { ...own, ...change } : own));
  remember("dice", { night: state.night, throws });
}

/** @param {State} state */
export const mayThrow = (state) => Boolean(state.you.may_throw) && !ownThrow(state);

/** Throws in the draw that is open, once. */
export function throwDie() {
  const state = latest;
  if (!state?.draw || !mayThrow(state)) return;
  const own = { pledge: state.draw.pledge, nonce: newNonce(), shown: shownIn(state) };
  remember("dice", { night: state.night, throws: [...ownThrows(state), own] });
  takePart(state);
  redraw();
}

/** The steps that are on their way to the laptop, or that it has answered. @type {Set<string>} */
const sent = new Set();

/**
 * Sends a step once. If the laptop does not answer, the step is taken again for as long as it is due.
 * @param {string} route
 * @param {object} body
 * @param {() => void} [accepted]
 */
async function step(route, body, accepted) {
  const key = route + JSON.stringify(body);
  if (sent.has(key)) return;
  sent.add(key);
  try {
    const state = /** @type {State} */ (await request(route, body));
    accepted?.();
    receive(state);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0 || error.status === 429) {
      setTimeout(() => {
        sent.delete(key);
        if (latest) takePart(latest);
      }, RETRY_MS);
    } else if (route === "throw" && latest?.drawing) {
      showRefusal("dock", error.message);
    }
  }
}

/**
 * Takes whichever step is due.
 * @param {State} state
 */
function takePart(state) {
  const { draw, drawing, you } = state;
  if (you.name && !you.throws) step("dice", {});
  else sent.delete("dice{}");
  const own = ownThrow(state);
  if (!own || !draw) return;
  const { pledge, nonce } = own;
  const hash = commitment(own);
  const listed = draw.throws.some((each) => each.hash === hash);
  if (listed && !own.taken) note(state, pledge, { taken: true });
  if (draw.closed && listed && !own.list) note(state, pledge, { list: draw.throws });
  if (!drawing) return;
  if (draw.closed && listed) step("reveal", { nonce });
  else if (!draw.closed && !own.taken && !listed) step("throw", { hash }, () => note(state, pledge, { taken: true }));
}

/**
 * After a void draw the next follows at once, and whoever had thrown need not do so again. A hidden tab leaves it to
 * the one in view, or two tabs of one phone would throw two nonces.
 * @param {State} state
 */
function throwAgain(state) {
  const last = ownThrows(state).pop();
  if (last?.taken && !last.over && state.draw?.voided.length && !document.hidden) throwDie();
}

/** @param {State} state */
function checkResult(state) {
  const own = ownThrow(state);
  if (!own?.taken) return;
  const sealBroke = own.shown.films.length === 0 && state.films.length > 0;
  const shown = sealBroke ? { ...own.shown, films: shownIn(state).films } : own.shown;
  if (sealBroke) note(state, own.pledge, { shown });
  const fault = state.result && !own.fault && faultOf(state.receipt, { ...own, shown });
  if (fault) note(state, own.pledge, { fault });
}

watch((state) => {
  latest = state;
  takePart(state);
  checkResult(state);
  const last = ownThrows(state).pop();
  if (state.drawing) throwAgain(state);
  else if (last && !last.over) note(state, last.pledge, { over: true });
});
