// Afterwards: the winner, the way to it, something for the group chat, next time's pick and your record.

import { redraw, send, watch } from "./app.js";
import { h } from "./dom.js";
import { checkedLine, fairness } from "./fairness.js";
import { heading, listed, ordinal, own, panel, runtime } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { clearSearch, opening, search } from "./search.js";
import { record } from "./season.js";

/** @import {Child} from "./dom.js" */
/** @import {Named} from "./search.js" */
/** @import {Result, Screen, State} from "./types.js" */

/** What the film field is open for. @type {"substitute" | "next" | undefined} */
let naming;

watch(({ phase }) => {
  if (phase !== "result") naming = undefined;
});

function closeField() {
  naming = undefined;
  clearSearch();
  redraw();
}

/**
 * Lets the host name a film in place of a winner that cannot be had, and the winner's backers ask for one.
 * @param {State} state
 * @returns {Child[]}
 */
export function substitution(state) {
  const { result, you, remote } = state;
  if (!result?.recorded || (you.film !== state.winner && !remote)) return [];
  if (naming !== "substitute")
    return [h("button", { onclick: opening(() => (naming = "substitute")) }, "Name another film")];
  /** @param {Named & {overrule?: boolean}} film */
  async function substitute(film) {
    /** @type {import("./app.js").Remedy | undefined} */
    const remedy = remote && {
      cause: "rule",
      label: "Overrule, on the record",
      act: () => substitute({ ...film, overrule: true }),
    };
    if (!(await send("substitute", film, { place: "search", remedy }))) return;
    closeField();
    scrollTo({ top: 0 });
  }
  const effect = "The win stands, and the record says what was watched.";
  return [
    h("p.soft", {}, remote ? effect : `The host has to say yes. ${effect}`),
    ...search(state, remote ? "Watch" : "Ask", substitute),
    h("button", { onclick: closeField }, "Cancel"),
  ];
}

/**
 * @param {State} state
 * @returns {Child}
 */
function nextTime(state) {
  const { name, next, sits_out_next: sitsOut } = state.you;
  if (!name || !state.result?.recorded) return undefined;
  if (sitsOut && !next) return panel("Next time", h("p", {}, sitsOut));
  /** @param {Named} film */
  async function leave(film) {
    if (await send("next", film, { place: "search" })) closeField();
  }
  const open = opening(() => (naming = "next"));
  if (naming === "next")
    return panel("Next time", search(state, "Save", leave), h("button", { onclick: closeField }, "Cancel"));
  if (!next) return panel("Next time", h("button", { onclick: open }, "Leave next time’s pick"));
  return panel(
    "Next time",
    h(
      "div.row",
      {},
      poster(next),
      h("div.grow", {}, own("span.title", next.label), h("span.small", {}, "It goes up on the next night.")),
    ),
    h(
      "div.pair",
      {},
      h("button", { onclick: open }, "Change"),
      h("button", { onclick: () => leave({ film: "" }) }, "Withdraw"),
    ),
  );
}

/**
 * Plain HTTP has no share sheet, but a phone can save a file, or share a picture that is pressed and held.
 * @param {State} state
 * @param {Result} result
 * @returns {Child}
 */
function keepsakes({ contest }, { card, clip, filming, link }) {
  const address = `keepsakes/card?contest=${contest}`;
  return (
    (card || clip || filming || link) &&
    panel(
      "For the group chat",
      card && h("img.keepsake", { key: address, src: address, alt: "The result card", loading: "lazy" }),
      h(
        "div.pair",
        {},
        card && h("a.button", { href: address, download: "" }, "Save card"),
        clip && h("a.button", { href: `keepsakes/clip?contest=${contest}`, download: "" }, "Save clip"),
        !clip && filming && h("button", { disabled: true }, "Making a clip…"),
      ),
      card && h("p.small", {}, "Or press and hold the card to share it."),
      link && h("a.button", { href: link, target: "_blank", rel: "noreferrer" }, "Watch it again"),
      link && h("p.small", {}, "Press and hold that to send it: anyone can watch the contest and check it."),
    )
  );
}

/**
 * @param {State} state
 * @param {Result} result
 */
function verdict({ films, winner = 0, you, practice, house_rules: rules }, { watch, sit_out: sitOut }) {
  const won = films[winner];
  const others = sitOut.filter((name) => name !== you.name);
  const barred = others.length < sitOut.length ? ["You", ...others] : others;
  const verb = barred.length === 1 && barred[0] !== "You" ? "sits" : "sit";
  const nights = rules.find(({ name }) => name === "sit_out")?.value ?? 1;
  const yours = films[you.film ?? -1];
  return [
    won && won.label !== watch.label && `In place of ${won.label}.`,
    you.film === winner ? "Your film won!" : won?.backers?.length && `Picked by ${listed(won.backers)}.`,
    barred.length > 0 && `${listed(barred)} ${verb} out ${nights > 1 ? `the next ${nights} nights` : "next time"}.`,
    yours && yours !== won && you.place && `Your ${titleOf(yours)} came ${ordinal(you.place)} of ${films.length}.`,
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
  const instead = substitution(state);
  const links = result.links.map(({ label, url }, index) =>
    h(index === 0 ? "a.button.main" : "a.button", { href: url, target: "_blank", rel: "noreferrer" }, label),
  );
  return {
    main: [
      h(
        "section.winner",
        { "--film": state.films[state.winner ?? -1]?.color },
        poster(film, "large"),
        h("p.eyebrow", {}, state.practice ? "The winner is" : "Tonight we watch"),
        heading(titleOf(film)),
        h("p.facts", {}, film.year ? h("b", {}, String(film.year)) : undefined, runtime(film)),
        h("p.soft", {}, verdict(state, result)),
        checkedLine(state),
      ),
      h(
        "section.panel",
        { "aria-label": "The way to the film" },
        result.streaming && h("p.centre", {}, `Streams on ${listed(result.streaming)}.`),
        links[0],
        h("div.pair", {}, links.slice(1)),
      ),
      nextTime(state),
      keepsakes(state, result),
      record(),
      fairness(state),
      instead.length > 0 && panel("Can’t watch it?", instead),
    ],
  };
}
