// What every screen shares: the state, commands and their refusals, questions, and a voice for screen readers.

import { byId, h, render } from "./dom.js";
import { Refusal, request } from "./link.js";
import { showAsSent } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {Cause} from "./link.js" */
/** @import {State} from "./types.js" */

/** @type {State | undefined} */
let state;
/** @type {((now: State, before: State | undefined) => void)[]} */
const watchers = [];
/** @type {(state: State) => void} */
let draw = () => {};

/** @param {(state: State) => void} how */
export function drawWith(how) {
  draw = how;
}

/** Draws the page again, after a screen has changed something of its own. */
export function redraw() {
  if (state) draw(state);
}

/** @param {(now: State, before: State | undefined) => void} watcher is called with each new state, before it is drawn */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Takes a state unless a newer one has overtaken it.
 * @param {State} now
 * @param {boolean} [anyway] since a laptop that has restarted counts its versions afresh
 */
export function receive(now, anyway) {
  const before = state;
  if (before && now.version < before.version && !anyway) return;
  state = now;
  for (const watcher of watchers) watcher(now, before);
  redraw();
}

/** A way past a refusal, offered as a button under it. @typedef {{cause: Cause, label: string, act: () => void}} Remedy */

/** The latest refusal, and where it is shown: under a field, or else in the dock.
 * @type {{place: string, sentence: string, remedy?: Remedy} | undefined} */
let refused;

const REFUSAL_MS = 12_000;

/**
 * A refusal under a field stays until the next key. One in the dock covers the screen, so it goes by itself.
 * @param {string} place
 * @param {string} sentence
 * @param {Remedy} [remedy]
 */
export function showRefusal(place, sentence, remedy) {
  const shown = { place, sentence, remedy };
  refused = shown;
  setTimeout(() => {
    if (refused === shown && !document.querySelector("main .refusal")) refused = undefined;
    redraw();
  }, REFUSAL_MS);
  redraw();
  document.querySelector("main .refusal")?.scrollIntoView({ block: "nearest" });
}

export function clearRefusal() {
  refused = undefined;
}

/** The last command given on each route, until it is answered. @type {Map<string, {json: string, done: Promise<boolean>}>} */
const underWay = new Map();

/** @param {string} route */
export const busy = (route) => underWay.has(route);

/**
 * What to do if a command is refused.
 * @typedef {object} IfRefused
 * @property {string} [place] where the refusal is to stand
 * @property {Remedy} [remedy] is offered if the refusal has its cause
 * @property {boolean} [asking] a house rule's refusal is expected, since that is what leaves a request for the host
 */

/**
 * Gives a command, and shows the state or the refusal that comes of it. Commands on one route go in turn, and one that
 * repeats the last while that is under way is dropped.
 * @param {string} route
 * @param {object} [body]
 * @param {IfRefused} [ifRefused]
 * @returns {Promise<boolean>} whether it was done
 */
export async function send(route, body = {}, ifRefused = {}) {
  const json = JSON.stringify(body);
  const earlier = underWay.get(route);
  if (earlier?.json === json) return false;
  const command = { json, done: Promise.resolve(earlier?.done).then(() => carryOut(route, body, ifRefused)) };
  underWay.set(route, command);
  showAsSent(command.done);
  clearRefusal();
  redraw();
  const done = await command.done;
  if (underWay.get(route) === command) underWay.delete(route);
  redraw();
  return done;
}

/**
 * @param {string} route
 * @param {object} body
 * @param {IfRefused} ifRefused
 */
async function carryOut(route, body, { place = "dock", remedy, asking }) {
  try {
    receive(/** @type {State} */ (await request(route, body)));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.cause === "rule" && asking) return true;
    showRefusal(place, error.message, error.cause === remedy?.cause ? remedy : undefined);
    return false;
  }
}

/** @type {Set<string>} */
const placesDrawn = new Set();

/**
 * Returns the refusal that belongs in a place. The dock is drawn last, and takes any whose place has left the screen.
 * @param {string} place
 * @returns {Child}
 */
export function refusalAt(place) {
  const here = refused && (place === "dock" ? !placesDrawn.has(refused.place) : refused.place === place);
  if (place === "dock") placesDrawn.clear();
  else placesDrawn.add(place);
  if (!here || !refused) return undefined;
  const { sentence, remedy } = refused;
  return h(
    "div.note.wrong.refusal.rows",
    { role: "alert" },
    h("p", {}, sentence),
    remedy && h("button", { onclick: remedy.act }, remedy.label),
  );
}

/** @param {string} sentence is read out by a screen reader */
export function announce(sentence) {
  byId("announcer", HTMLElement).textContent = sentence;
}

/**
 * Asks before something that is hard to take back.
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {string} yes
 * @param {() => void} act
 */
export function ask(title, paragraphs, yes, act) {
  const agree = () => {
    dropQuestion();
    act();
  };
  const dialog = byId("question", HTMLDialogElement);
  render(dialog, [
    h("h2", { id: "question-title" }, title),
    h(
      "div.rows.reasons",
      {},
      paragraphs.map((text) => h("p.soft", {}, text)),
    ),
    h("div.pair", {}, h("button", { onclick: dropQuestion }, "Cancel"), h("button.main", { onclick: agree }, yes)),
  ]);
  if (!dialog.open) dialog.showModal();
}

/** @param {string} title of a question that may be on the screen */
export const isAsking = (title) => document.querySelector("dialog[open] h2")?.textContent === title;

export function dropQuestion() {
  byId("question", HTMLDialogElement).close();
}
