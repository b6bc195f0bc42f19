// The pieces that several screens use.

import { redraw, send } from "./app.js";
import { h } from "./dom.js";
import { titleOf } from "./posters.js";

/** @import {Child, Props} from "./dom.js" */
/** @import {Film, State} from "./types.js" */

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export const panel = (title, ...children) => h("section.panel", { key: title }, h("h2", {}, title), ...children);

/**
 * The heading takes the focus when the screen changes.
 * @param {string} text
 * @param {boolean} [visible]
 */
export function heading(text, visible = true) {
  const look = visible ? text.length > 28 && "long" : "unseen";
  return h("h1", { tabindex: -1, dir: "auto", class: look }, text);
}

/**
 * Sets someone's own text apart from its neighbours, whichever way it runs.
 * @param {string} selector
 * @param {string | undefined} text
 * @returns {Child}
 */
export const own = (selector, text) => text && h(selector, { dir: "auto" }, text);

/**
 * Gives "2 h 50 min · ends 22:50", for a film that would start now.
 * @param {Film} film
 * @returns {Child}
 */
export function runtime(film) {
  if (!film.minutes) return undefined;
  const end = new Date(Date.now() + film.minutes * 60_000).toLocaleTimeString([], {
    hour: "numeric",
    minute: "2-digit",
  });
  return h("span.small", {}, `${film.runtime} · ends ${end.replace(" ", "\u00a0")}`);
}

/**
 * Says why a film's share is more than its backers'.
 * @param {Film} film
 */
export const catchUps = ({ catch_ups: sentences = [] }) =>
  sentences.map((sentence) => h("span.small.gold", {}, sentence));

/** @param {string[]} names */
export function listed(names) {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names[names.length - 1]}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {string} label
 * @param {string} detail
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
export function toggle(label, detail, on, set) {
  return h(
    "button.plain.switch",
    { key: label, role: "switch", "aria-checked": on, onclick: () => set(!on) },
    h("span.grow", {}, h("b", {}, label), h("span.small", {}, detail)),
  );
}

/**
 * A form of one field and its button.
 * @param {Props} field
 * @param {string} action
 * @param {(text: string) => void} submit is not called for blank text
 */
export function form(field, action, submit) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const input = event.target instanceof HTMLFormElement ? event.target.querySelector("input") : null;
    if (input?.value.trim()) submit(input.value);
    else input?.focus();
  };
  return h("form", { key: field.id, onsubmit }, textField(field), h("button.main", {}, action));
}

/** @param {Props} props */
export const textField = (props) =>
  h("input", { type: "text", dir: "auto", enterkeyhint: "go", autocorrect: "off", spellcheck: "false", ...props });

/**
 * Asks "the same?" of a row.
 * @param {number | undefined} row
 * @param {string | undefined} question
 * @param {string} [respell] the other of two picks, if the one who answers may say that it is the slip
 * @returns {Child}
 */
export function doubt(row, question, respell) {
  /** @param {{same: boolean, respell?: boolean}} reply */
  const answer = (reply) => () => send("same", { row, question, ...reply });
  return (
    question &&
    h(
      "div.note.rows",
      { key: `${row} ${question}`, role: "group", "aria-label": question },
      h("p", {}, question),
      h(
        "div.pair",
        {},
        h("button", { onclick: answer({ same: true }) }, "The same"),
        h("button", { onclick: answer({ same: false }) }, "Different"),
      ),
      respell &&
        h("button.plain", { onclick: answer({ same: true, respell: true }) }, `The same, but “${respell}” is the slip`),
    )
  );
}

/**
 * A heading with a line over it.
 * @param {string} eyebrow
 * @param {string} title
 */
export const lead = (eyebrow, title) => h("div.lead", {}, h("p.eyebrow", {}, eyebrow), heading(title));

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return place + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

/**
 * @param {State} state
 * @returns {Child}
 */
export const themeLine = ({ theme }) =>
  theme && h("p.theme", {}, h("span.small", {}, "Tonight’s theme"), own("b", theme));

/** The stars that a remote with no name has given for the whole room. The state has only a person's own. */
let roomStars = 0;

/**
 * Asks for stars on last time's film. It can be ignored.
 * @param {State} state
 * @returns {Child}
 */
export function rating({ to_rate: film, you }) {
  if (!film) return undefined;
  const given = you.name ? (you.stars ?? 0) : roomStars;
  /** @param {number} stars */
  async function rate(stars) {
    if (await send("rate", { stars })) roomStars = stars;
    redraw();
  }
  const stars = [1, 2, 3, 4, 5].map((stars) =>
    h(
      "button",
      {
        key: stars,
        class: stars <= given && "given",
        "aria-label": counted(stars, "star"),
        "aria-pressed": stars === given,
        onclick: () => rate(stars),
      },
      stars <= given ? "★" : "☆",
    ),
  );
  return panel(
    "Last time",
    h("p", {}, "How was ", h("b", {}, h("bdi", {}, titleOf(film))), "?"),
    h("div.stars", { role: "group", "aria-label": `Stars for ${titleOf(film)}` }, stars),
  );
}

/**
 * @param {State} state
 * @returns {Child}
 */
export function credit({ credit }) {
  return credit && h("p.credit", {}, credit.logo && h("img", { src: "art/tmdb", alt: "TMDB" }), credit.text);
}
