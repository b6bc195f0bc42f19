// Afterwards: the winner, the way to it, something for the group chat, and your record.

import { redraw, watch } from "./app.js";
import { byId, h } from "./dom.js";
import { colourOf, heading, listed, panel, runtime } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { clearSearch, search } from "./search.js";
import { record } from "./season.js";

/** @import {Child} from "./dom.js" */
/** @import {Result, Screen, State} from "./types.js" */

let replacing = false;

watch(({ phase }) => {
  replacing &&= phase === "result";
});

/** @param {boolean} open */
function setReplacing(open) {
  replacing = open;
  clearSearch();
  redraw();
  if (open) byId("film", HTMLInputElement).focus();
}

/**
 * Lets the winner's backers, or the host, name a film in place of one that cannot be had.
 * @param {State} state
 * @returns {Child}
 */
function replacement(state) {
  if (!state.result?.recorded || (state.you.film !== state.winner && !state.remote)) return undefined;
  if (!replacing) return h("button", { onclick: () => setReplacing(true) }, "Can’t watch it? Name another");
  return panel(
    "Watch instead",
    h("p.soft", {}, "The win stands, and the record says what was watched."),
    search(state, "substitute", "Watch", () => setReplacing(false)),
    h("button", { onclick: () => setReplacing(false) }, "Cancel"),
  );
}

/**
 * Plain HTTP has no share sheet, but a phone can save a file, or share a picture that is pressed and held.
 * @param {Result} result
 * @returns {Child}
 */
function keepsakes({ card, clip, watch }) {
  const address = `keepsakes/card?of=${watch.art}`;
  return (
    (card || clip) &&
    panel(
      "For the group chat",
      card && h("img.keepsake", { key: address, src: address, alt: "The result card", loading: "lazy" }),
      h(
        "div.pair",
        {},
        card && h("a.button", { href: address, download: "" }, "Save card"),
        clip && h("a.button", { href: "keepsakes/clip", download: "" }, "Save clip"),
      ),
      card && h("p.small", {}, "Or press and hold the card to share it."),
    )
  );
}

/**
 * @param {State} state
 * @param {Result} result
 */
function verdict({ films, winner = 0, you, practice }, { watch, sit_out: sitOut }) {
  const won = films[winner];
  const others = sitOut.filter((name) => name !== you.name);
  const barred = others.length < sitOut.length ? ["You", ...others] : others;
  const verb = barred.length === 1 && barred[0] !== "You" ? "sits" : "sit";
  return [
    won && won.label !== watch.label && `In place of ${won.label}.`,
    you.film === winner ? "Your film won!" : won?.backers?.length && `Picked by ${listed(won.backers)}.`,
    barred.length > 0 && `${listed(barred)} ${verb} out next time.`,
    practice && "This was practice, so nothing is recorded.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {State} state
 * @param {Result} result
 * @returns {Screen}
 */
export function resultScreen(state, result) {
  const film = result.watch;
  const links = result.links.map(({ label, url }, index) =>
    h(index === 0 ? "a.button.main" : "a.button", { href: url, target: "_blank", rel: "noreferrer" }, label),
  );
  return {
    main: [
      h(
        "section.winner",
        { "--film": colourOf(state.winner) },
        poster(film, "large"),
        h("p.eyebrow", {}, state.practice ? "The winner is" : "Tonight we watch"),
        heading(titleOf(film)),
        h("p.facts", {}, film.year ? h("b", {}, String(film.year)) : undefined, runtime(film)),
        h("p.soft", {}, verdict(state, result)),
      ),
      h(
        "section.panel",
        { "aria-label": "The way to the film" },
        result.streaming && h("p.centre", {}, `Streams on ${listed(result.streaming)}.`),
        links[0],
        h("div.pair", {}, links.slice(1)),
      ),
      keepsakes(result),
      record(),
      replacement(state),
    ],
  };
}
