// The frame of the page: which screen is up, the tabs, and word of the link.

import { clearRefusal, drawWith, dropQuestion, receive, redraw, refusalAt, watch } from "./app.js";
import { clubScreen } from "./club.js";
import { contestScreen } from "./contest.js";
import { byId, h, render } from "./dom.js";
import { drawScreen, throwing } from "./draw.js";
import { alarms } from "./fairness.js";
import { joinScreen, nameScreen } from "./join.js";
import { follow } from "./link.js";
import { lobbyScreen } from "./lobby.js";
import { credit, own } from "./parts.js";
import { addScreen, personScreen } from "./people.js";
import { go, place } from "./places.js";
import { fetchWantedPosters, forgetWantedPosters } from "./posters.js";
import { remoteScreen } from "./remote.js";
import { waitingForHost, warnings, yourRequest } from "./requests.js";
import { resultScreen } from "./result.js";
import { rulesScreen } from "./rules.js";
import { loadSeason, seasonScreen } from "./season.js";
import { animateTable } from "./table.js";
import { justTapped, settle } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {Health} from "./link.js" */
/** @import {Place} from "./places.js" */
/** @import {Screen, State} from "./types.js" */
/** @typedef {"Tonight" | "Season" | "Rules" | "Remote"} Tab */

const TROUBLE = {
  lost: "Looking for the laptop… Check your Wi-Fi.",
  expired: "This was another night’s code. Scan the one on the TV.",
};

/** @type {Record<Tab, Place>} */
const TABS = { Tonight: "", Season: "season", Rules: "rules", Remote: "remote" };

/** @type {Health} */
let health = "live";
/** Names the screen that was last drawn. @type {string | undefined} */
let drawn;

// The evening's next step, or a move to make, brings the phone back to it.
watch((state, before) => {
  const { phase, you, turn, remote } = state;
  const yourTurn = turn && turn.who === you.name && turn.move !== before?.turn?.move;
  if (!before || (phase === before.phase && !yourTurn)) return;
  dropQuestion();
  if (before.phase !== "lobby") clearRefusal(); // A pick that came just too late keeps its answer.
  if (phase !== "lobby" || !remote) go("", { replace: true });
  else if (!you.name) go("remote", { replace: true });
});

/**
 * @param {State} state
 * @returns {[tab: Tab | undefined, name: string, screen: Screen]}
 */
function screenOf(state) {
  const { you, remote } = state;
  const here = place();
  if (throwing(state) && (you.name || remote)) return [undefined, "draw", drawScreen(state)];
  if (here === "season") return ["Season", here, seasonScreen(state)];
  if (here === "rules") return ["Rules", here, rulesScreen(state)];
  if (here === "name" && you.name) return ["Tonight", here, nameScreen(state)];
  if (remote && here !== "" && here !== "name") {
    const row = remote.rows.find(({ id }) => String(id) === here);
    if (row) return ["Remote", here, personScreen(state, row)];
    if (here === "club") return ["Remote", here, clubScreen(state)];
    if (here === "add" && state.phase === "lobby") return ["Remote", here, addScreen(state, remote)];
    return ["Remote", `remote ${state.phase}`, remoteScreen(state, remote)];
  }
  const watchesUnnamed = remote && state.phase !== "lobby" && here !== "name";
  if (!you.name && !watchesUnnamed) return ["Tonight", "join", joinScreen(state)];
  if (state.result) return ["Tonight", "result", resultScreen(state, state.result)];
  return ["Tonight", state.phase, state.phase === "contest" ? contestScreen(state) : lobbyScreen(state)];
}

/**
 * @param {State} state
 * @param {Tab} current
 */
function tabs({ remote }, current) {
  const buttons = Object.entries(TABS).map(
    ([name, to]) =>
      (remote || name !== "Remote") &&
      h("button", { key: name, "aria-current": name === current && "page", onclick: () => go(to) }, name),
  );
  return h("nav", {}, buttons);
}

/**
 * @param {State} state
 * @param {string} screen
 * @returns {Child}
 */
function nameButton({ you }, screen) {
  const onclick = () => go("name");
  if (screen === "draw" || screen === "join") return undefined;
  if (!you.name) return h("button.plain.me", { onclick }, "Join");
  return h("button.plain.me", { "aria-label": `You are ${you.name}. Not you?`, onclick }, own("span", you.name));
}

/** @param {State} state */
function draw(state) {
  forgetWantedPosters();
  const [tab, name, { main, dock = [] }] = screenOf(state);
  const tonight = tab === "Tonight";
  const page = h(
    "div",
    {},
    health !== "live" && h("p.banner", { role: "alert" }, TROUBLE[health]),
    h("header", {}, h("p.logo", {}, "Super Sim Bros."), nameButton(state, name)),
    h(
      "main",
      { key: name },
      (tonight || !tab) && alarms(state),
      tonight && yourRequest(state),
      (tonight || tab === "Remote") && state.phase !== "contest" && warnings(state),
      main,
      tab !== "Remote" && credit(state),
    ),
    h(
      "footer.dock",
      {},
      tab && !name.startsWith("remote") && waitingForHost(state),
      refusalAt("dock"),
      dock,
      tab && (name !== "join" || state.remote) && tabs(state, tab),
    ),
  );
  render(byId("app", HTMLElement), page.children);
  fetchWantedPosters();
  animateTable();
  if (drawn === name) return;
  scrollTo({ top: 0 });
  if (name === "season") loadSeason();
  if (drawn) document.querySelector("h1")?.focus({ preventScroll: true });
  if (drawn && !justTapped()) settle();
  drawn = name;
}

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
