// Your name: tap it among the regulars or type a new one, and correct it or give it up later.

import { ask, refusalAt, send, watch } from "./app.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { form, lead, own, panel, themeLine } from "./parts.js";
import { go, place } from "./places.js";

/** @import {Person, Screen, State} from "./types.js" */

watch(({ you }, before) => {
  if (!you.name || you.name === before?.you.name) return;
  remember("name", you.name);
  if (before && place() === "name") go("", { replace: true });
});

/** @param {Person} person */
function joinAs({ name, joined }) {
  if (!joined) {
    send("join", { name }, { place: "name" });
    return;
  }
  const why = `Another phone has joined as ${name}. If that was you, the host can give the name to this one. If not, add an initial to yours.`;
  ask(`Are you ${name}?`, [why], "Ask the host", () => send("claim", { name }, { place: "name" }));
}

/**
 * @param {State} state
 * @param {string} action
 */
function nameForm({ people, you }, action) {
  /** @param {string} name */
  function submit(name) {
    const listed = people.find((person) => person.name.toLowerCase() === name.trim().toLowerCase());
    joinAs(listed && listed.name !== you.name ? listed : { name });
  }
  const field = {
    id: "name",
    "aria-label": "Your name",
    placeholder: "Your name",
    autocomplete: "given-name",
    autocapitalize: "words",
    value: you.name,
  };
  return [form(field, action, submit), refusalAt("name")];
}

/** @param {Person} person */
function nameButton(person) {
  return h(
    "button",
    {
      key: person.name,
      class: `plain name ${person.name === recall("name") ? "main" : ""}`,
      onclick: () => joinAs(person),
    },
    own("span", person.name),
    person.joined && h("span.taken", {}, "on another phone"),
  );
}

/**
 * Tells someone who comes after the picks have closed why to join.
 * @param {State} state
 */
function stillToDo({ drawing, phase }) {
  if (phase === "result") return "Tonight’s film has been chosen. Join to see it.";
  return `The picks have closed. Join to ${drawing ? "throw a die" : "cheer"}.`;
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function joinScreen(state) {
  const { people, you, night } = state;
  return {
    main: [
      lead(night, "Who are you?"),
      state.phase === "lobby" ? themeLine(state) : h("p.note", {}, stillToDo(state)),
      you.news && h("p.note", { role: "alert" }, you.news),
      // The field comes first, since it would jump about under a list that grows as people join.
      panel(people.length > 0 ? "New here?" : "Type your name", nameForm(state, "Join")),
      people.length > 0 && panel("Or tap your name", h("div.tiles", {}, people.map(nameButton))),
    ],
  };
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function nameScreen(state) {
  const { name = "" } = state.you;
  const consequence = "The pick and the rating that you gave on this phone are withdrawn.";
  const leave = () => ask(`Not ${name}?`, [consequence], "Give the name up", () => send("leave"));
  return {
    main: [
      lead("This phone is", name),
      panel("Misspelt?", nameForm(state, "Save"), h("p.small", {}, "Your pick, rating and seat go with you.")),
      panel("Not you?", h("button.risky", { onclick: leave }, "Give the name up"), h("p.small", {}, consequence)),
    ],
  };
}
