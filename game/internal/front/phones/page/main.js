// The frame of the page: which screen is up, the tabs, and word of the link.

import { drawWith, dropQuestion, receive, redraw, refusalAt, clearRefusal, watch } from "./app.js";
import { contestScreen } from "./contest.js";
import { byId, h, render } from "./dom.js";
import { joinScreen, offerToLeave } from "./join.js";
import { follow } from "./link.js";
import { lobbyScreen } from "./lobby.js";
import { credit, own } from "./parts.js";
import { fetchWantedPosters, forgetWantedPosters } from "./posters.js";
import { claims, remoteScreen } from "./remote.js";
import { resultScreen } from "./result.js";
import { loadSeason, seasonScreen } from "./season.js";

/** @import {Health} from "./link.js" */
/** @import {Screen, State} from "./types.js" */
/** @typedef {"Tonight" | "Season" | "Remote"} Tab */

const DOUBLE_TAP_MS = 350;
const TROUBLE = {
  lost: "Looking for the laptop… Check your Wi-Fi.",
  expired: "This was another night’s code. Scan the one on the TV.",
};

/** @type {Tab} */
let tab = "Tonight";
/** @type {Health} */
let health = "live";
/** Names the screen that was last drawn. @type {string | undefined} */
let drawn;

watch(({ phase, you, turn }, before) => {
  const yourTurn = turn && turn.who === you.name && turn.move !== before?.turn?.move;
  if (phase === before?.phase && !yourTurn) return;
  dropQuestion();
  if (you.name && (phase !== "lobby" || tab === "Season")) tab = "Tonight";
  if (before?.phase !== "lobby") clearRefusal(); // A pick that came just too late keeps its answer.
});

/**
 * @param {State} state
 * @returns {[name: string, screen: Screen]}
 */
function screenOf(state) {
  if (tab === "Remote" && state.remote) return ["remote", remoteScreen(state, state.remote)];
  if (tab === "Season") return ["season", seasonScreen(state)];
  if (!state.you.name) return [state.you.claiming ? "claim" : "join", joinScreen(state)];
  if (state.result) return ["result", resultScreen(state, state.result)];
  return [state.phase, state.phase === "contest" ? contestScreen(state) : lobbyScreen(state)];
}

/** @param {State} state */
function tabs({ remote }) {
  /** @type {Tab[]} */
  const names = remote ? ["Tonight", "Season", "Remote"] : ["Tonight", "Season"];
  /** @param {Tab} name */
  const open = (name) => () => {
    tab = name;
    clearRefusal();
    if (name === "Season") loadSeason();
    redraw();
  };
  return h(
    "nav",
    {},
    names.map((name) => h("button", { key: name, "aria-current": name === tab && "page", onclick: open(name) }, name)),
  );
}

/** @param {State} state */
function draw(state) {
  forgetWantedPosters();
  const { you, remote } = state;
  const [name, { main, dock = [] }] = screenOf(state);
  const me =
    you.name &&
    h(
      "button.plain.me",
      { "aria-label": `You are ${you.name}. Not you?`, onclick: () => offerToLeave(state) },
      own("span", you.name),
    );
  const page = h(
    "div",
    {},
    health !== "live" && h("p.banner", { role: "alert" }, TROUBLE[health]),
    h("header", {}, h("p.logo", {}, "Super Sim Bros."), me),
    h("main", { key: name }, main, name !== "remote" && credit(state)),
    h(
      "footer.dock",
      {},
      claims(state),
      refusalAt("dock"),
      dock,
      (you.name || remote || tab !== "Tonight") && tabs(state),
    ),
  );
  render(byId("app", HTMLElement), page.children);
  fetchWantedPosters();
  if (drawn !== name) {
    scrollTo({ top: 0 });
    if (drawn) document.querySelector("h1")?.focus({ preventScroll: true });
    drawn = name;
  }
}

// The second half of a double tap would land on whatever the first half brought up. Only cheers come that fast.
let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
addEventListener(
  "click",
  (event) => {
    if (event.detail === 0 || (event.target instanceof Element && event.target.closest(".cheer, input"))) return;
    const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 30;
    if (near && event.timeStamp - lastTap.time < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    }
  },
  { capture: true },
);

drawWith(draw);
follow(
  (state, first) => {
    health = "live";
    receive(state, first);
  },
  (trouble) => {
    health = trouble;
    if (drawn) redraw();
    else byId("waiting", HTMLElement).textContent = TROUBLE[health];
  },
);
