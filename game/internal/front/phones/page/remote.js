// The host's remote, so that nobody crouches at the laptop.

import { ask, busy, send } from "./app.js";
import { h } from "./dom.js";
import { counted, doubt, heading, own, panel, toggle } from "./parts.js";

/** @import {Child} from "./dom.js" */
/** @import {Mode, Remote, Row, Screen, State, Switch} from "./types.js" */

/** @type {Record<Mode, {start: string, switches: Switch[]}>} */
const MODES = {
  arena: { start: "Fight!", switches: ["duplicate"] },
  race: { start: "Race!", switches: [] },
  nim: { start: "Play!", switches: ["everyone", "party"] },
};

/** @type {Record<Switch, [label: string, detail: string]>} */
const SWITCHES = {
  duplicate: ["Duplicate", "One fighter for each backer."],
  everyone: ["Everyone plays", "Each person plays their own seat."],
  party: ["Party rules", "Coins, and only 13 objects in view."],
  sealed: ["Sealed picks", "The entrance reveals the films."],
  practice: ["Practice", "No house rules, nothing recorded."],
};

/**
 * The names that a second phone asks for. They stand on every screen of the remote, since someone is waiting.
 * @param {State} state
 * @returns {Child[]}
 */
export function claims({ remote }) {
  return (remote?.claims ?? []).map((name) =>
    h(
      "section.panel.lit",
      { key: `claim ${name}`, role: "alert" },
      h("p", {}, "Another phone says that it is ", h("b", {}, h("bdi", {}, name)), ". Is it?"),
      h(
        "div.pair",
        {},
        h("button", { onclick: () => send("admit", { name, yes: false }) }, "No"),
        h("button.main", { onclick: () => send("admit", { name, yes: true }) }, "Yes, let it in"),
      ),
    ),
  );
}

/**
 * Pause and skip, on a remote.
 * @param {State} state
 * @returns {Child}
 */
export function transport({ remote, paused }) {
  const skip = () => ask("Skip to the result?", ["The winner is the same either way."], "Skip", () => send("skip"));
  return (
    remote &&
    h(
      "div.pair",
      {},
      h("button", { onclick: () => send("pause", { paused: !paused }) }, paused ? "Carry on" : "Pause"),
      h("button", { onclick: skip }, "Skip"),
    )
  );
}

/** @param {Row} row */
function person({ id, name, pick, joined, trouble, refused, overruled, question }) {
  const who = name || "this pick";
  const remove = () =>
    ask(`Remove ${who}?`, ["They leave tonight’s list, with any pick. They can join again."], "Remove", () =>
      send("remove", { row: id }),
    );
  return h(
    "li.rows.person",
    { key: id },
    h(
      "div.row",
      {},
      h(
        "div.grow",
        {},
        own("span.title", name || "No name"),
        own("span.small.title.light", pick ?? (joined ? "On a phone, with no pick" : "No pick")),
      ),
      h("button.risky", { "aria-label": `Remove ${who}`, onclick: remove }, "Remove"),
    ),
    trouble && h("p.small.bad", {}, trouble),
    (refused || overruled) &&
      toggle("Overrule", "The record will say so.", !refused, (on) => send("overrule", { row: id, overruled: on })),
    doubt(id, question),
  );
}

/**
 * @param {State} state
 * @param {Remote} remote
 * @returns {Screen}
 */
function beforehand({ mode, starting }, { options, rows, cautions, picks }) {
  const modes = Object.keys(MODES).map((each) =>
    h("button", { key: each, "aria-pressed": each === mode, onclick: () => send("options", { mode: each }) }, each),
  );
  /** @type {Switch[]} */
  const names = [...MODES[mode].switches, "sealed", "practice"];
  const switches = names.map((name) =>
    toggle(...SWITCHES[name], options[name], (on) => send("options", { [name]: on })),
  );
  const start = () => (cautions.length > 0 ? ask("Start now?", cautions, "Start", () => send("start")) : send("start"));
  const waiting = starting || busy("start");
  return {
    main: [
      panel("The contest", h("div.pair.choices", { role: "group", "aria-label": "Mode" }, modes), switches),
      panel(
        counted(picks, "pick"),
        rows.length > 0 ? h("ul.rows", {}, rows.map(person)) : h("p.soft", {}, "Nobody has joined yet."),
      ),
    ],
    dock: [h("button.main.big", { disabled: waiting, onclick: start }, waiting ? "Setting up…" : MODES[mode].start)],
  };
}

/**
 * A button with its consequence under it, which asks before it acts.
 * @param {string} selector
 * @param {string} label
 * @param {string} consequence
 * @param {() => void} act
 */
function grave(selector, label, consequence, act) {
  return [
    h(selector, { onclick: () => ask(`${label}?`, [consequence], "Yes", act) }, label),
    h("p.small", {}, consequence),
  ];
}

const undo = () =>
  grave(
    "button.risky",
    "Undo this contest",
    "It stays on the record, marked, and the picks open again for a second attempt.",
    () => send("undo"),
  );

/**
 * @param {State} state
 * @returns {Screen}
 */
function meanwhile(state) {
  const { turn } = state;
  const handOver =
    turn &&
    grave("button", "Give the seat to the computer", `It plays for ${turn.who} from now on.`, () =>
      send("handover", { move: turn.move }),
    );
  return {
    main: [turn && panel("Someone is to move", handOver), panel("Someone came late?", undo())],
    dock: [transport(state)],
  };
}

/**
 * @param {State} state
 * @returns {Screen}
 */
function afterwards({ result }) {
  if (!result?.recorded)
    return { main: [], dock: [h("button.main.big", { onclick: () => send("second") }, "Back to the picks")] };
  const unwatchable = () => send("undo", { unwatchable: true });
  return {
    main: [
      panel(
        "A double feature",
        grave("button", "Pick a second film", "Tonight’s winner stands, and the picks open again.", () =>
          send("second"),
        ),
      ),
      panel(
        "Can’t watch it?",
        grave("button", "Hold another contest", "The record says that the winner could not be had.", unwatchable),
      ),
      panel("Something went wrong?", undo()),
    ],
  };
}

/** @returns {Screen} */
function cutShort() {
  return {
    main: [
      panel("A contest was cut short", h("p.soft", {}, "Its result is recorded, and nobody has seen it."), undo()),
    ],
    dock: [h("button.main.big", { onclick: () => send("resume") }, "Resume it")],
  };
}

/**
 * @param {State} state
 * @param {Remote} remote
 * @returns {Screen}
 */
export function remoteScreen(state, remote) {
  const screens = {
    lobby: () => beforehand(state, remote),
    contest: () => meanwhile(state),
    result: () => afterwards(state),
  };
  const { main, dock } = remote.resume ? cutShort() : screens[state.phase]();
  return { main: [heading("The remote", false), ...main], dock };
}
