// The field in which a film is typed or pasted, with the catalogue's suggestions under it.

import { busy, redraw, refusalAt, send, clearRefusal } from "./app.js";
import { h } from "./dom.js";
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

export function clearSearch() {
  clearTimeout(timer);
  typed = "";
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

/**
 * @param {State} state
 * @param {"pick" | "substitute"} route
 * @param {string} action the button's label
 * @param {() => void} done
 * @returns {Child[]}
 */
export function search(state, route, action, done) {
  /** @param {{film: string, art?: string}} body */
  async function submit(body) {
    clearTimeout(timer);
    if (!(await send(route, body, "search"))) return;
    clearSearch();
    done();
    redraw();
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
    form(field, busy(route) ? "…" : action, (film) => submit({ film })),
    refusalAt("search"),
    suggestions.length > 0 && h("ul.rows", { "aria-label": "Suggestions" }, suggestions.map(suggestion)),
  ];
}
