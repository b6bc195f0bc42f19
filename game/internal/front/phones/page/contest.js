// Watching. The TV is the show, so this is only your film, how it stands, a button to cheer, and your move in nim.

import { announce, ask, redraw, send, showRefusal, watch } from "./app.js";
import { h } from "./dom.js";
import { request } from "./link.js";
import { colourOf, heading, own, panel } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { transport } from "./remote.js";

/** @import {Child} from "./dom.js" */
/** @import {Film, Screen, State, Turn} from "./types.js" */

const CHEER_GAP_MS = 250;

/** The film that this phone has chosen to cheer for, in place of its own. @type {number | undefined} */
let favourite;
let lastCheer = 0;

watch(({ phase, films, you, turn }, before) => {
  if (phase !== before?.phase) favourite = undefined;
  if (phase !== "contest" || !before) return;
  const mine = you.film ?? -1;
  if (turn && turn.who === you.name && turn.move !== before.turn?.move) {
    announce(`It is your turn. ${turn.left ? pile(turn.left) : ""}`);
    navigator.vibrate?.(200); // iOS has none
  } else if (films[mine]?.out && !before.films[mine]?.out) {
    announce("Your film is out. You can cheer for another.");
  }
});

/**
 * @param {Event} event
 * @param {number} film
 */
function cheer(event, film) {
  spark(event, film);
  if (Date.now() - lastCheer < CHEER_GAP_MS) return;
  lastCheer = Date.now();
  request("cheer", { film }).catch((/** @type {Error} */ refusal) => showRefusal("dock", refusal.message));
}

/**
 * @param {Event} event
 * @param {number} film
 */
function spark(event, film) {
  if (!(event instanceof MouseEvent) || matchMedia("(prefers-reduced-motion)").matches) return;
  const star = Object.assign(document.createElement("span"), {
    className: "spark",
    textContent: "★",
    ariaHidden: "true",
  });
  Object.assign(star.style, { left: `${event.clientX - 16}px`, top: `${event.clientY - 40}px`, color: colourOf(film) });
  star.style.setProperty("--drift", `${Math.random() * 120 - 60}px`);
  star.onanimationend = () => star.remove();
  document.body.append(star);
}

/**
 * @param {Film | undefined} film
 * @param {number} index
 */
const tint = (film, index) => (film && !film.out ? colourOf(index) : "var(--muted)");

/**
 * @param {Film} film
 * @returns {Child}
 */
function meter({ hp, full_hp: full, run }) {
  const filled = full ? (hp ?? 0) / full : run;
  return filled !== undefined && h("span.meter", { "--filled": filled.toFixed(3) });
}

/**
 * Gives the figures that the mode has, each with its caption.
 * @param {Film} film
 * @returns {[string, string][]}
 */
function figures({ out, hp, run, chance }) {
  if (out) return [["Out", ""]];
  if (run !== undefined) return [[`${Math.round(run * 100)}%`, "of the way"]];
  if (hp === undefined) return [["Still in", ""]];
  return chance
    ? [
        [`${hp}`, "HP"],
        [chance, "to win"],
      ]
    : [[`${hp}`, "HP"]];
}

/**
 * @param {Film} film
 * @param {number} index
 * @param {boolean} mine
 */
function hero(film, index, mine) {
  const shown = figures(film).map(([figure, caption]) =>
    h("p", {}, h("span.figure", {}, figure), " ", h("span.small", {}, caption)),
  );
  return h(
    "section",
    { key: "hero", class: `panel lit ${film.out ? "out" : ""}`, "--film": tint(film, index) },
    h(
      "div.row",
      {},
      poster(film, "medium"),
      h(
        "div.grow",
        {},
        h("h2", {}, mine ? "Your film" : "You’re cheering for"),
        own("span.title.mine", titleOf(film)),
        h("div.figures", {}, shown),
      ),
    ),
    meter(film),
  );
}

/**
 * @param {Film} film
 * @param {number} index
 */
function rival(film, index) {
  const onclick = () => {
    favourite = index;
    redraw();
    announce(`You are cheering for ${titleOf(film)}.`);
    scrollTo({ top: 0 });
  };
  const [figure, caption] = figures(film)[0] ?? [];
  return h(
    "li",
    { key: index, class: film.out && "out", "--film": tint(film, index) },
    h(
      "button.plain.row.rival",
      { onclick, disabled: film.out },
      poster(film, "tiny"),
      h("span.grow", {}, own("span.title", titleOf(film)), meter(film)),
      h("span.figure", {}, figure, h("span.unseen", {}, ` ${caption}`)),
    ),
  );
}

/** @param {number} left */
const pile = (left) => `${left} left in the pile. Whoever faces none is out.`;

/** @param {Turn} turn */
function yourMove({ move, takes, left }) {
  const buttons = [1, 2].map((take) =>
    h(
      "button.main.big",
      { key: take, disabled: !takes.includes(take), onclick: () => send("move", { move, take }) },
      `Take ${take}`,
    ),
  );
  const handOver = () =>
    ask("Give up your seat?", ["The computer plays it for the rest of the game."], "Give it up", () =>
      send("handover", { move }),
    );
  return h(
    "section.panel.lit",
    {},
    h(
      "div.row",
      {},
      h("h2.grow.turn", {}, "Your turn"),
      h("button.plain.quiet", { onclick: handOver }, "Let the computer play"),
    ),
    left !== undefined && h("p.soft", {}, pile(left)),
    h("div.pair", {}, buttons),
  );
}

/**
 * The button keeps its place when a move appears above it, so that a thumb that is cheering takes nothing.
 * @param {Film | undefined} film
 * @param {number} index
 */
function cheerButton(film, index) {
  const live = film && !film.out;
  return h(
    "button.cheer",
    { "--film": tint(film, index), disabled: !live, onclick: (event) => cheer(event, index) },
    "Cheer!",
    h("span.small", {}, live ? `for ${titleOf(film)}` : "Choose a film above"),
  );
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function contestScreen(state) {
  const { films, you, turn } = state;
  if (films.length === 0) {
    return {
      main: [
        h("div.lead", {}, h("p.eyebrow", {}, "The seals are breaking"), heading("Eyes on the TV")),
        transport(state),
      ],
    };
  }
  const index = favourite ?? you.film ?? -1;
  const film = films[index];
  const rivals = films.map(rival).filter((_, other) => other !== index);
  const mine = turn && turn.who === you.name;
  return {
    main: [
      heading("The contest is on", false),
      transport(state),
      film && hero(film, index, index === you.film),
      rivals.length > 0 && panel(film ? "Cheer for another" : "Who will you cheer for?", h("ul.rows", {}, rivals)),
    ],
    dock: [
      state.paused && h("p.note", { role: "status" }, "The host has paused the show."),
      turn && (mine ? yourMove(turn) : h("p.note", {}, h("bdi", {}, turn.who), " is to move.")),
      cheerButton(film, index),
    ],
  };
}
