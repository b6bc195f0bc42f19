// The remote's list of people, and its screens for changing one person's row or adding one.

import { ask, refusalAt, send } from "./app.js";
import { byId, h } from "./dom.js";
import { counted, form, lead, own, panel, textField, toggle } from "./parts.js";
import { go } from "./places.js";
import { search } from "./search.js";

/** @import {Named} from "./search.js" */
/** @import {Remote, Row, Screen, State} from "./types.js" */

const backToList = () => go("remote", { replace: true });

/**
 * Changes a row, or adds one, and goes back to the list, which shows what came of it.
 * @param {{row?: number, name?: string, as_typed?: boolean, different?: boolean} & Partial<Named>} change
 * @param {string} [place] for a refusal
 */
async function edit(change, place) {
  const act = () => edit({ ...change, different: true }, place);
  if (await send("edit", change, { place, remedy: { cause: "dispute", label: "They are different", act } }))
    backToList();
}

/** @param {Row} row */
function pickInWords({ pick, sealed, absent, joined, refused }) {
  const film = sealed ? "A sealed pick" : pick;
  if (absent) return film ? `Away · ${film}` : "Away";
  return film ?? (refused ? "Sits out" : joined ? "On a phone, with no pick" : "No pick");
}

/** @param {Row} row */
const overruleSwitch = ({ id, refused, overruled }) =>
  (refused || overruled) &&
  toggle("Overrule", "The record will say so.", !refused, (on) => send("overrule", { row: id, overruled: on }));

/** @param {Row} row */
function listed(row) {
  const { id, name, pick, trouble } = row;
  return h(
    "li.rows",
    { key: id },
    h(
      "button.plain.row.person",
      { "aria-label": `Edit ${name || pick || "a pick"}`, onclick: () => go(`${id}`, { search: pick }) },
      h("span", { class: row.in ? "tick ready" : "tick" }, row.in && "✓"),
      h("span.grow", {}, own("span.title", name || "No name"), own("span.small.title.light", pickInWords(row))),
    ),
    (pick || row.sealed) && !row.absent && [trouble && h("p.small.bad", {}, trouble), overruleSwitch(row)],
  );
}

/** @param {Remote} remote */
export function peopleList({ rows, picks }) {
  return panel(
    counted(picks, "pick"),
    rows.length > 0 ? h("ul.rows", {}, rows.map(listed)) : h("p.soft", {}, "Nobody has joined yet."),
    h("button", { onclick: () => go("add") }, "Add a pick"),
  );
}

const nameField = {
  id: "name",
  "aria-label": "Name",
  placeholder: "Name",
  autocomplete: "off",
  autocapitalize: "words",
};

/**
 * @param {State} state
 * @param {Remote} remote
 * @returns {Screen}
 */
export function addScreen(state, { rows }) {
  /** @param {Named} film */
  function add(film) {
    const name = byId("name", HTMLInputElement).value.trim();
    const known = rows.find((row) => name && row.name.toLowerCase() === name.toLowerCase());
    const save = () => edit({ name, ...film }, "search");
    if (!known?.pick && !known?.sealed) save();
    else
      ask(`Replace ${known.name}’s pick?`, ["If this is someone else, add an initial to the name."], "Replace", save);
  }
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") {
      event.preventDefault();
      byId("film", HTMLInputElement).focus();
    }
  };
  return {
    main: [
      lead("For a friend with no phone", "Add a pick"),
      panel(
        "Who, and which film?",
        textField({ ...nameField, enterkeyhint: "next", onkeydown }),
        search(state, "Add", add),
      ),
    ],
    dock: [h("button", { onclick: backToList }, "Cancel")],
  };
}

/**
 * @param {State} state
 * @param {Row} row
 * @returns {Screen}
 */
export function personScreen(state, row) {
  const { id, name, last } = row;
  const picked = row.pick || row.sealed;
  const keepAsTyped = () => {
    const field = byId("film", HTMLInputElement);
    if (field.value.trim()) edit({ row: id, film: field.value, as_typed: true }, "search");
    else field.focus();
  };
  const remove = () =>
    ask(
      `Remove ${name || "this pick"}?`,
      ["They leave tonight’s list, with any pick. They can join again."],
      "Remove",
      async () => {
        if (await send("remove", { row: id })) backToList();
      },
    );
  return {
    main: [
      lead(row.joined ? "On a phone" : "No phone", name || "No name"),
      panel(
        row.sealed ? "A sealed pick" : "Pick",
        search(state, "Save", (film) => edit({ row: id, ...film }, "search")),
        row.trouble && h("p.small.bad", {}, row.trouble),
        last &&
          !picked &&
          h("button.plain", { onclick: () => edit({ row: id, film: last }) }, `Keep last time’s: ${last}`),
        state.suggests && h("button", { onclick: keepAsTyped }, "Save with no lookup"),
        picked && h("button", { onclick: () => edit({ row: id, film: "" }) }, "Clear the pick"),
        overruleSwitch(row),
      ),
      panel(
        "Name",
        form({ ...nameField, value: name }, "Rename", (to) => edit({ row: id, name: to }, "name")),
        refusalAt("name"),
        row.joined && h("p.small", {}, "Their phone and their pick stay with them."),
      ),
      panel(
        "Tonight",
        toggle("Away", "Any pick is kept, and left out.", Boolean(row.absent), (absent) =>
          send("edit", { row: id, absent }),
        ),
        state.mode === "nim" &&
          name &&
          toggle("Plays their own seat", "With no phone, they move on this one.", Boolean(row.plays), (plays) =>
            send("seat", { name, plays }),
          ),
        h("button.risky", { onclick: remove }, "Remove"),
      ),
    ],
    dock: [h("button", { onclick: backToList }, "Done")],
  };
}
