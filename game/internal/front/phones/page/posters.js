// A film is drawn as its title card, with its real poster over that once the laptop has one.

import { redraw } from "./app.js";
import { h } from "./dom.js";

/** @import {Film} from "./types.js" */

// The laptop may be slow to get a poster, and a phone has only six connections for everything.
const AT_ONCE = 2;
const ASK_AGAIN_MS = 45_000;

/** @type {Set<string>} */
const arrived = new Set();
/** When each poster may next be asked for. @type {Map<string, number>} */
const notBefore = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let loading = 0;

/** Starts a drawing of the page, so that posters which have left it are not fetched. */
export function forgetWantedPosters() {
  wanted.clear();
}

export function fetchWantedPosters() {
  for (const art of wanted) {
    if (loading === AT_ONCE) return;
    if (Date.now() < (notBefore.get(art) ?? 0)) continue;
    notBefore.set(art, Number.POSITIVE_INFINITY);
    loading++;
    const image = new Image();
    image.onload = image.onerror = () => {
      loading--;
      notBefore.set(art, Date.now() + ASK_AGAIN_MS);
      if (image.naturalWidth > 0) arrived.add(art);
      redraw();
    };
    image.src = `art/${art}/poster`;
  }
}

/**
 * The title always stands beside a poster, so a screen reader skips it.
 * @param {Film} film
 * @param {"tiny" | "small" | "medium" | "large"} [size]
 */
export function poster(film, size = "small") {
  const frame = { key: film.art, class: `poster poster-${size}`, "aria-hidden": true };
  if (arrived.has(film.art)) return h("span", frame, h("img", { src: `art/${film.art}/poster`, alt: "" }));
  wanted.add(film.art);
  const title = titleOf(film);
  return h(
    "span",
    frame,
    h("img", { src: `art/${film.art}/card`, alt: "", loading: "lazy" }),
    h("span.card-title", { "--letters": letterSize(title), dir: "auto" }, title),
  );
}

/** @param {Film} film */
export const titleOf = (film) => film.title ?? film.label;

/**
 * Gives a card's type size, as a part of its width, at which the longest word fits a line and the title about three.
 * @param {string} title
 */
function letterSize(title) {
  const ems = /^[ -ɏ–-…]*$/.test(title) ? 0.42 : 0.8; // our narrow capitals, or the phone's own face
  const longestWord = Math.max(...title.split(" ").map((word) => word.length));
  return Math.max(0.11, Math.min(0.23, 0.84 / ems / Math.max(longestWord, title.length / 2.5))).toFixed(3);
}
