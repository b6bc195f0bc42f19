// The host's remote, so that nobody crouches at the laptop.

import { ask, busy, isAsking, refusalAt, send, watch } from "./app.js";
import { h } from "./dom.js";
import { droppedDraws } from "./fairness.js";
import { counted, form, heading, own, panel, rating, toggle } from "./parts.js";
import { peopleList } from "./people.js";
import { go } from "./places.js";
import { toAnswer } from "./requests.js";
import { substitution } from "./result.js";
import { settle } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {Mode, Remote, Screen, State, Switch} from "./types.js" */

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

const START_QUESTION = "Start now?";

const startNow = () => send("start", {}, { place: "start" });

/** @param {string[]} cautions */
const confirmStart = (cautions) =>
  ask(START_QUESTION, cautions.length > 0 ? cautions : ["Everyone is ready."], "Start", startNow);

// The room carries on while the host reads, and the yes must be to the cautions as they stand.
watch(({ remote }, before) => {
  if (!remote || !isAsking(START_QUESTION) || String(remote.cautions) === String(before?.remote?.cautions)) return;
  confirmStart(remote.cautions);
  settle();
});

/** @param {string} theme */
function themePanel(theme) {
  const field = {
    id: "theme",
    "aria-label": "Theme",
    placeholder: "Films with a dog in",
    autocomplete: "off",
    maxlength: 80,
    value: theme,
  };
  return h(
    "section.panel",
    { key: `theme ${theme}` },
    h("h2", {}, "Tonight’s theme"),
    form(field, "Set", (text) => send("options", { theme: text }, { place: "theme" })),
    refusalAt("theme"),
    theme
      ? h("button", { onclick: () => send("options", { theme: "" }) }, "No theme")
      : h("p.small", {}, "One line on the TV and the phones. Nothing enforces it."),
  );
}

/** @param {Remote} remote */
function openSeal({ rows }) {
  const refusal = refusalAt("start"); // It would only repeat the questions that stand above.
  return panel(
    "The seal is open",
    h("p.soft", {}, "The picks have closed. Settle any question above, then start again."),
    !rows.some(({ question }) => question) && refusal,
    h("button", { onclick: () => send("undo") }, "Reopen the picks"),
  );
}

/**
 * @param {State} state
 * @param {Remote} remote
 * @returns {Screen}
 */
function beforehand(state, remote) {
  const { mode, starting } = state;
  const { options, cautions } = remote;
  const modes = Object.keys(MODES).map((each) =>
    h("button", { key: each, "aria-pressed": each === mode, onclick: () => send("options", { mode: each }) }, each),
  );
  /** @type {Switch[]} */
  const names = [...MODES[mode].switches, "sealed", "practice"];
  const switches = names.map((name) =>
    toggle(...SWITCHES[name], options[name], (on) => send("options", { [name]: on })),
  );
  const start = () => (cautions.length > 0 ? confirmStart(cautions) : startNow());
  const waiting = starting || busy("start");
  return {
    main: [
      state.seal_open && openSeal(remote),
      remote.go_back &&
        panel(
          "Picking a second film",
          h("button", { onclick: () => send("second", { back: true }) }, "Back to the result"),
        ),
      peopleList(remote),
      panel(
        "The contest",
        h("div.pair.choices", { role: "group", "aria-label": "Mode" }, modes),
        switches,
        droppedDraws(state),
      ),
      themePanel(options.theme),
      !state.you.name && rating(state),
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
function afterwards(state) {
  const { result } = state;
  const winner = panel(state.practice ? "The winner is" : "Tonight we watch", own("p.title.mine", result?.watch.label));
  if (!result?.recorded)
    return { main: [winner], dock: [h("button.main.big", { onclick: () => send("second") }, "Back to the picks")] };
  const unwatchable = () => send("undo", { unwatchable: true });
  return {
    main: [
      winner,
      panel(
        "A double feature",
        grave("button", "Pick a second film", "Tonight’s winner stands, and the picks open again.", () =>
          send("second"),
        ),
      ),
      panel(
        "Can’t watch it?",
        substitution(state),
        grave("button", "Hold another contest", "The record says that the winner could not be had.", unwatchable),
      ),
      panel("Something went wrong?", undo()),
    ],
  };
}

/**
 * @param {State} state
 * @returns {Screen}
 */
function cutShort({ rolled = "" }) {
  return {
    main: [
      panel(
        "A contest was cut short",
        h("p.soft", {}, `${rolled} Its result is recorded, and nobody has seen it.`),
        undo(),
      ),
    ],
    dock: [h("button.main.big", { onclick: () => send("resume") }, "Resume it")],
  };
}

/** @param {string} why */
const unreadableHistory = (why) =>
  h("section.panel.lit.refused", {}, h("h2.tinted", {}, "The history cannot be read"), h("p", {}, why));

/** @param {string} backup */
function missingHistory(backup) {
  const decline = () =>
    ask("Start afresh?", ["The club then has no past nights, and nobody sits out."], "Start afresh", () =>
      send("backup", { restore: false }),
    );
  return h(
    "section.panel.lit.refused",
    {},
    h("h2.tinted", {}, "The club’s history is missing"),
    h("p", {}, `The laptop has a backup of it, ${backup}.`),
    h(
      "div.pair",
      {},
      h("button", { onclick: decline }, "Start afresh"),
      h("button.main", { onclick: () => send("backup", { restore: true }) }, "Restore it"),
    ),
  );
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
  const { main, dock } = remote.resume ? cutShort(state) : screens[state.phase]();
  const club = state.phase !== "contest" && h("button", { onclick: () => go("club") }, "Send or bring in the club");
  return {
    main: [
      heading("The remote", false),
      ...toAnswer(remote),
      remote.backup && missingHistory(remote.backup),
      remote.conflicts !== undefined &&
        h("button", { onclick: () => go("club") }, `${counted(remote.conflicts, "conflict")} to settle`),
      remote.unreadable && unreadableHistory(remote.unreadable),
      ...main,
      club,
    ],
    dock,
  };
}
