// The field in which a film is typed or pasted, with the catalogue's suggestions under it.

import { clearRefusal, redraw, refusalAt } from "./app.js";
import { byId, h } from "./dom.js";
import { request } from "./link.js";
import { form, own } from "./parts.js";
import { poster } from "./posters.js";

/** @import {Child} from "./dom.js" */
/** @import {Film, State} from "./types.js" */

const PAUSE_MS = 600; // Wikipedia allows the whole room few requests

let typed = "";
let begun = false;
let timer = 0;
/** @type {Film[]} */
let suggestions = [];

/** @param {string} [text] is what the next field starts with */
export function clearSearch(text = "") {
  clearTimeout(timer);
  typed = text;
  begun = false;
  suggestions = [];
}

/** Reports whether typing has begun, after which the field must not vanish if the host enters a pick for this person. */
export const searching = () => begun;

/** @param {string} text */
async function suggest(text) {
  const films = await request(`suggest?q=${encodeURIComponent(text)}`).catch(() => []);
  if (text !== typed) return;
  suggestions = /** @type {Film[]} */ (films);
  redraw();
}

/** A film as commands take it. @typedef {{film: string, art?: string}} Named */

/**
 * Opens the field and gives it the focus within the tap, or iOS would not raise its keyboard.
 * @param {() => void} open
 */
export const opening = (open) => () => {
  clearSearch();
  clearRefusal();
  open();
  redraw();
  byId("film", HTMLInputElement).focus();
};

/**
 * A screen has one of these at most. A refusal whose place is "search" stands under the field.
 * @param {State} state
 * @param {string} action the button's label
 * @param {(film: Named) => void} choose
 * @returns {Child[]}
 */
export function search(state, action, choose) {
  /** @param {Named} film */
  function submit(film) {
    clearTimeout(timer);
    choose(film);
  }

  /** @param {Event} event */
  function oninput({ target }) {
    if (!(target instanceof HTMLInputElement)) return;
    clearTimeout(timer);
    typed = target.value.trim();
    begun = true;
    if (state.suggests && typed.length > 1 && !typed.includes("://")) timer = setTimeout(suggest, PAUSE_MS, typed);
    else suggestions = [];
    clearRefusal();
    redraw();
  }

  /** @param {Film} film */
  const suggestion = (film) =>
    h(
      "li",
      { key: film.art },
      h(
        "button.plain.row",
        { onclick: () => submit({ film: film.label, art: film.art }) },
        poster(film, "tiny"),
        h("span.grow", {}, own("span.title", film.label), film.note && h("span.small.bad", {}, film.note)),
      ),
    );

  const field = {
    id: "film",
    "aria-label": "Film",
    placeholder: "Title, or paste a link",
    autocomplete: "off",
    autocapitalize: "words",
    value: typed, // only a field that is made anew takes it
    oninput,
  };
  return [
    form(field, action, (film) => submit({ film })),
    refusalAt("search"),
    suggestions.length > 0 && h("ul.rows", { "aria-label": "Suggestions" }, suggestions.map(suggestion)),
  ];
}
