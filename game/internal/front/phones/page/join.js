// Joining: tap your name among the regulars, or type a new one.

import { ask, refusalAt, send, watch } from "./app.js";
import { h } from "./dom.js";
import { form, heading, own, panel } from "./parts.js";

/** @import {Person, Screen, State} from "./types.js" */

// The cookie is for one night, and this is for next week. A browser may refuse to store anything.
function lastName() {
  try {
    return localStorage.getItem("name");
  } catch {
    return null;
  }
}

watch(({ you }, before) => {
  try {
    if (you.name && you.name !== before?.you.name) localStorage.setItem("name", you.name);
  } catch {}
});

/** @param {{name: string, joined?: boolean}} person */
function joinAs({ name, joined }) {
  if (!joined) {
    send("join", { name }, "name");
    return;
  }
  const why = `Another phone has joined as ${name}. If that was you, the host can give the name to this one. If not, add an initial to yours.`;
  ask(`Are you ${name}?`, [why], "Ask the host", () => send("claim", { name }, "name"));
}

/** @param {Person} person */
function nameButton(person) {
  return h(
    "button",
    {
      key: person.name,
      class: `plain name ${person.name === lastName() ? "main" : ""}`,
      onclick: () => joinAs(person),
    },
    own("span", person.name),
    person.joined && h("span.taken", {}, "on another phone"),
  );
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function joinScreen({ people, you, night }) {
  if (you.claiming) {
    return {
      main: [
        heading("Ask the host"),
        h("p.note", {}, `This phone becomes ${you.claiming} when the host says yes, on the TV or the remote.`),
      ],
      dock: [h("button.big", { onclick: () => send("leave") }, "Never mind")],
    };
  }
  /** @param {string} name */
  const submit = (name) =>
    joinAs(people.find((person) => person.name.toLowerCase() === name.trim().toLowerCase()) ?? { name });
  const field = {
    id: "name",
    "aria-label": "Your name",
    placeholder: "Your name",
    autocomplete: "given-name",
    autocapitalize: "words",
  };
  return {
    main: [
      h("div.lead", {}, h("p.eyebrow", {}, night), heading("Who are you?")),
      you.news && h("p.note", { role: "alert" }, you.news),
      // The field comes first, since it would jump about under a list that grows as people join.
      panel(people.length > 0 ? "New here?" : "Type your name", form(field, "Join", submit), refusalAt("name")),
      people.length > 0 && panel("Or tap your name", h("div.tiles", {}, people.map(nameButton))),
    ],
  };
}

/** @param {State} state */
export function offerToLeave({ you }) {
  const detail = "Give the name up, and join as someone else. A pick that you made on this phone is withdrawn.";
  ask(`Not ${you.name}?`, [detail], "Change name", () => send("leave"));
}
