// Picking: your own film, everyone else's, and who is ready.

import { announce, redraw, send, watch } from "./app.js";
import { h } from "./dom.js";
import { droppedDraws } from "./fairness.js";
import { recall, remember } from "./memory.js";
import { catchUps, doubt, heading, lead, own, panel, rating, runtime, themeLine, toggle } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { clearSearch, opening, search, searching } from "./search.js";

/** @import {Child} from "./dom.js" */
/** @import {Named} from "./search.js" */
/** @import {Film, Person, Screen, State} from "./types.js" */

let editing = false;

/**
 * Returns the pick that "Back it" took the place of.
 * @param {State} state
 */
function replacedPick({ night, you }) {
  const replaced = recall("replaced");
  return replaced?.night === night && replaced.name === you.name ? replaced.film : undefined;
}

function stopEditing() {
  editing = false;
  clearSearch();
  redraw();
}

watch(({ night, phase, you }, before) => {
  if (phase === "result") remember("replaced", { night });
  if (phase !== before?.phase || you.name !== before.you.name) {
    editing = false;
    clearSearch();
  } else if (you.pick?.label !== before.you.pick?.label && phase === "lobby") {
    announce(you.pick ? `Your pick is ${you.pick.label}. ${you.question ?? ""}` : "You have no pick.");
  }
});

/**
 * Puts a film up. One that a house rule refuses goes to the host only if the guest asks.
 * @param {Named} film
 * @param {boolean} [asking]
 */
async function pick(film, asking = false) {
  /** @type {import("./app.js").Remedy} */
  const remedy = { cause: "rule", label: "Ask the host", act: () => pick(film, true) };
  if (!(await send("pick", { ...film, ask: asking }, { place: "search", remedy, asking }))) return;
  stopEditing();
  scrollTo({ top: 0 });
}

/** @param {Film} film */
const named = ({ label, art }) => ({ film: label, art });

/**
 * @param {Film | undefined} film
 * @param {string} caption
 * @returns {Child}
 */
function offer(film, caption) {
  return (
    film &&
    h(
      "button.plain.row",
      { key: caption, onclick: () => pick(named(film)) },
      poster(film, "tiny"),
      h("span.grow", {}, h("span.small", {}, caption), own("span.title", film.label)),
    )
  );
}

/** @param {State} state */
function picker(state) {
  const { you } = state;
  const asking = Boolean(you.sits_out);
  return panel(
    "Put up a film",
    asking && h("p.soft", {}, "You sit out, so the host has to say yes to it."),
    search(state, asking ? "Ask" : "Pick", (film) => pick(film, asking)),
    !asking && offer(you.last, "Keep last time’s"),
    (you.pick || you.hidden || asking) && h("button", { onclick: stopEditing }, "Cancel"),
  );
}

/**
 * Says how a pick stands. It is green only if it is in, with no question open.
 * @param {State} state
 */
function standing({ you, films, sealed }) {
  if (you.trouble) return h("span.small.bad", {}, you.trouble);
  if (!you.in) return h("span.small", {}, "Not in tonight’s contest");
  if (you.change) return h("span.small", {}, "This stands until you answer");
  if (you.question) return h("span.small", {}, "Please answer the question above");
  const chance = films[you.film ?? -1]?.chance;
  return h(
    "span.small.good",
    {},
    sealed || !chance ? "You’re in, sealed until the entrance" : `You’re in, with a ${chance} chance`,
  );
}

/** @param {State} state */
const picksOpen = (state) => !state.seal_open && !state.cut_short;

const changeButton = (label = "Change") => h("button", { onclick: opening(() => (editing = true)) }, label);

/**
 * @param {State} state
 * @param {Film} film
 */
function ownPick(state, film) {
  const { you, films } = state;
  const look = you.trouble ? "lit refused" : you.in && !you.question ? "lit" : "";
  const open = picksOpen(state);
  const replaced = replacedPick(state);
  return h(
    "section",
    { key: "own", class: `panel ${look}`, "--film": films[you.film ?? -1]?.color },
    h(
      "div.row",
      {},
      poster(films[you.film ?? -1] ?? film, "medium"),
      h("div.grow", {}, h("h2", {}, "Your pick"), own("span.title.mine", film.label), runtime(film), standing(state)),
    ),
    you.catch_up && h("p.small.gold", {}, you.catch_up),
    open && offer(you.nearest, "Did you mean"),
    open && replaced?.label !== film.label && offer(replaced, "Undo, and go back to"),
    open && h("div.pair", {}, changeButton(), h("button", { onclick: () => pick({ film: "" }) }, "Withdraw")),
  );
}

/** @param {State} state */
function hiddenPick(state) {
  const asked = state.you.request?.status === "waiting";
  return panel(
    "Your pick is sealed",
    h("p", {}, "It was not typed on this phone, so it takes the host’s yes to show it here."),
    standing(state),
    picksOpen(state) &&
      h(
        "div.pair",
        {},
        !asked && h("button", { onclick: () => send("see") }, "Ask to see it"),
        changeButton("Pick another"),
      ),
  );
}

/**
 * @param {State} state
 * @returns {Child}
 */
function question({ you }) {
  return (
    you.question &&
    h(
      "section.panel.lit",
      {},
      h("h2.tinted", {}, you.change ? "Before you change" : "One question"),
      doubt(you.row, you.question),
      you.change && h("button", { onclick: () => send("withdraw") }, "Keep my pick"),
    )
  );
}

/**
 * @param {State} state
 * @returns {Child}
 */
function yourPart(state) {
  const { you } = state;
  const open = picksOpen(state);
  if (open && (editing || searching())) return picker(state);
  if (you.pick) return ownPick(state, you.pick);
  if (you.hidden) return hiddenPick(state);
  if (!open) return undefined;
  if (!you.sits_out) return picker(state);
  return panel(
    "You sit this one out",
    h("p", {}, you.sits_out),
    h("p.soft", {}, "You can still throw the dice, and cheer for any film."),
    you.request?.status !== "waiting" && changeButton("Ask to pick anyway"),
  );
}

/**
 * @param {State} state
 * @returns {Child}
 */
function lineup(state) {
  const { films, you, capped, night } = state;
  /** @param {Film} film */
  const back = (film) => () => {
    const backing = (films[you.film ?? -1]?.backers?.length ?? 0) > 1; // Undo then still leads to their own film.
    remember("replaced", { night, name: you.name, film: (backing && replacedPick(state)) || you.pick });
    pick(named(film));
  };
  const rows = films.map((film, index) =>
    h(
      "li.row",
      { key: film.art, "--film": film.color },
      poster(film),
      h(
        "div.grow",
        {},
        own("span.title", film.label),
        h("span.small", {}, h("b.chance", {}, film.chance), " ", own("bdi", film.by)),
        runtime(film),
        catchUps(film),
      ),
      index !== you.film &&
        !you.sits_out &&
        picksOpen(state) &&
        h("button", { "aria-label": `Back ${titleOf(film)}`, onclick: back(film) }, "Back it"),
    ),
  );
  return rows.length > 0 && panel("Tonight’s films", h("ul.rows", {}, rows), capped && h("p.small", {}, capped));
}

/** @param {Person} person */
function chip({ name, ready, barred, absent }) {
  const status = barred ? " sits out" : absent ? " is away" : " is choosing";
  return h(
    "li",
    { key: name, class: ready ? "chip ready" : "chip" },
    ready && "✓ ",
    h("bdi", {}, name),
    ready ? h("span.unseen", {}, " is ready") : status,
  );
}

/**
 * @param {State} state
 * @returns {Child[]}
 */
function opener({ cut_short: cutShort, seal_open: sealOpen, rolled }) {
  if (cutShort) {
    const next = "The picks cannot change until the host has resumed it or set it aside.";
    return [lead("The picks are closed", "A contest was cut short"), h("p.note", {}, `${rolled ?? ""} ${next}`)];
  }
  if (sealOpen) {
    const why = "Some of the sealed picks may be the same film. The host starts the draw once that is settled.";
    return [lead("The picks are closed", "One moment"), h("p.note", {}, why)];
  }
  return [heading("Tonight’s picks", false)];
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function lobbyScreen(state) {
  const { you } = state;
  if (state.starting) return { main: [lead("The picks are closed", "Eyes on the TV")] };
  const here = state.people.filter((person) => person.joined || person.ready);
  const seat = toggle("Play my own seat", "Or the computer plays it for you.", Boolean(you.plays), (plays) =>
    send("seat", { plays }),
  );
  return {
    main: [
      ...opener(state),
      state.practice && h("p.note", {}, "This is practice: no house rules, and nothing is recorded."),
      themeLine(state),
      you.news && h("p.note.wrong", { role: "alert" }, you.news),
      question(state),
      yourPart(state),
      state.mode === "nim" && !you.sits_out && picksOpen(state) && panel("Tonight is nim", seat),
      lineup(state),
      panel(
        "In the room",
        state.sealed && h("p.soft", {}, "The picks are sealed until the entrance."),
        h("ul.chips", {}, here.map(chip)),
        droppedDraws(state),
      ),
      rating(state),
    ],
  };
}
