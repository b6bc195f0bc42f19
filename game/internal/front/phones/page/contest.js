// Watching. The TV is the show, so this is only your film, how it stands, a button to cheer, and your move in nim.

import { announce, ask, busy, redraw, send, showRefusal, watch } from "./app.js";
import { h } from "./dom.js";
import { rolledLine } from "./fairness.js";
import { request } from "./link.js";
import { recall, remember } from "./memory.js";
import { heading, lead, ordinal, own, panel } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { transport } from "./remote.js";
import { settle } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {Film, Screen, State} from "./types.js" */

const CHEER_GAP_MS = 250;

let lastCheer = 0;
/** The contest in which this phone has been asked for a move. @type {string | undefined} */
let seatedIn;

/**
 * Reports whether a move is this phone's to make. The remote moves for those who have no phone.
 * @param {State} state
 */
function moves({ turn, you, remote, people }) {
  if (!turn) return false;
  return turn.who === you.name || Boolean(remote && !people.some(({ name, joined }) => name === turn.who && joined));
}

watch((state, before) => {
  const { phase, films, you, turn } = state;
  if (moves(state)) seatedIn = state.contest;
  if (phase !== "contest" || !before) return;
  if (turn?.move !== before.turn?.move && (moves(state) || moves(before))) settle();
  const mine = you.film ?? -1;
  if (turn && turn.who === you.name && turn.move !== before.turn?.move) {
    announce(`It is your turn. ${turn.left ? pile(turn.left) : ""}`);
    navigator.vibrate?.(200); // iOS has none
  } else if (films[mine]?.out && !before.films[mine]?.out) {
    announce("Your film is out. You can cheer for another.");
  }
});

/** @param {number} film */
function cheer(film) {
  if (Date.now() - lastCheer < CHEER_GAP_MS) return;
  lastCheer = Date.now();
  request("cheer", { film }).catch((/** @type {Error} */ refusal) => showRefusal("dock", refusal.message));
}

/**
 * @param {Event} event
 * @param {string | undefined} color
 */
function spark(event, color) {
  if (!(event instanceof MouseEvent) || matchMedia("(prefers-reduced-motion)").matches) return;
  const star = Object.assign(document.createElement("span"), {
    className: "spark",
    textContent: "★",
    ariaHidden: "true",
  });
  Object.assign(star.style, { left: `${event.clientX - 16}px`, top: `${event.clientY - 40}px`, color });
  star.style.setProperty("--drift", `${Math.random() * 120 - 60}px`);
  star.onanimationend = () => star.remove();
  document.body.append(star);
}

/** @param {Film | undefined} film */
const tint = (film) => (film && !film.out ? film.color : "var(--muted)");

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
 * @param {Film[]} films
 * @returns {[string, string][]}
 */
function figures({ out, hp, run, chance }, films) {
  if (out) return [["Out", ""]];
  if (run !== undefined) {
    const ahead = films.filter((other) => (other.run ?? 0) > run).length;
    return [
      [run > 0 ? ordinal(ahead + 1) : "–", `of ${films.length}`],
      [`${Math.round(run * 100)}%`, "of the way"],
    ];
  }
  if (hp === undefined) return [["Still in", ""]];
  return chance
    ? [
        [`${hp}`, "HP"],
        [chance, "to win"],
      ]
    : [[`${hp}`, "HP"]];
}

/**
 * @param {State} state
 * @param {Film} film
 * @param {number} index
 */
function hero({ films, you }, film, index) {
  const mine = index === you.film;
  const shown = figures(film, films).map(([figure, caption]) =>
    h("p", {}, h("span.figure", {}, figure), " ", h("span.small", {}, caption)),
  );
  return h(
    "section",
    { key: "hero", class: `panel lit ${film.out ? "out" : ""}`, "--film": tint(film) },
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
    mine && you.seat_out && !film.out && h("p.small", {}, "Your own seat is out. The film has another in the game."),
  );
}

/**
 * @param {State} state
 * @param {Film} film
 * @param {number} index
 */
function rival({ contest, films }, film, index) {
  const onclick = () => {
    remember("favourite", { contest, film: index });
    redraw();
    announce(`You are cheering for ${titleOf(film)}.`);
    scrollTo({ top: 0 });
  };
  const [figure, caption] = figures(film, films)[0] ?? [];
  return h(
    "li",
    { key: index, class: film.out && "out", "--film": tint(film) },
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

/**
 * Once a phone has had a move, this panel stays for the game, so that a second tap finds nothing else in its place.
 * @param {State} state
 */
function seat(state) {
  const { you, paused } = state;
  const turn = moves(state) ? state.turn : undefined;
  const frozen = !turn || paused || busy("move");
  const buttons = [1, 2].map((take) =>
    h(
      "button.main.big",
      {
        key: take,
        disabled: frozen || !turn.takes.includes(take),
        onclick: () => send("move", { move: turn?.move, take }),
      },
      `Take ${take}`,
    ),
  );
  const handOver = () =>
    ask("Give up the seat?", ["The computer plays it for the rest of the game."], "Give it up", () =>
      send("handover", { move: turn?.move }),
    );
  const who = state.turn?.who;
  const title = busy("move") ? "Sent" : !who ? "Watch the TV" : who === you.name ? "Your turn" : `${who}’s turn`;
  return h(
    "section",
    { key: "seat", class: turn ? "panel lit seat" : "panel seat" },
    h(
      "div.row",
      {},
      h("h2.grow.turn", { dir: "auto" }, title),
      h("button.plain.quiet", { disabled: frozen, onclick: handOver }, "Let the computer play"),
    ),
    turn?.left !== undefined && h("p.small", {}, pile(turn.left)),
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
  /** @param {Event} event */
  const onclick = (event) => {
    spark(event, film?.color);
    cheer(index);
  };
  return h(
    "button.cheer",
    { "--film": tint(film), disabled: !live, onclick },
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
    return { main: [lead("The seals are breaking", "Eyes on the TV"), transport(state), rolledLine(state)] };
  }
  const favourite = recall("favourite");
  const index = favourite && favourite.contest === state.contest ? favourite.film : (you.film ?? -1);
  const film = films[index];
  const rivals = films.map((each, at) => rival(state, each, at)).filter((_, other) => other !== index);
  const choose = you.name ? (film ? "Cheer for another" : "Who will you cheer for?") : "The films";
  return {
    main: [
      heading("The contest is on", false),
      transport(state),
      film && hero(state, film, index),
      rivals.length > 0 && panel(choose, h("ul.rows", {}, rivals)),
      rolledLine(state),
    ],
    dock: [
      state.paused && h("p.note", { role: "status" }, "The host has paused the show."),
      seatedIn === state.contest ? seat(state) : turn && h("p.note", {}, "It is ", h("bdi", {}, turn.who), "’s turn."),
      you.name && cheerButton(film, index),
    ],
  };
}
