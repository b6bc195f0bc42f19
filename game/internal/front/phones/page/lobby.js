// Picking: your own film, everyone else's, and who is ready.

import { announce, redraw, send, watch } from "./app.js";
import { byId, h } from "./dom.js";
import { colourOf, doubt, heading, own, panel, rating, runtime, toggle } from "./parts.js";
import { poster, titleOf } from "./posters.js";
import { clearSearch, search, searching } from "./search.js";

/** @import {Child} from "./dom.js" */
/** @import {Film, Person, Screen, State} from "./types.js" */

let changing = false; // a pick that has been made
let pleading = false; // for the host to overrule sitting out

function stopEditing() {
  changing = pleading = false;
  clearSearch();
  redraw();
}

watch(({ phase, you }, before) => {
  if (phase !== before?.phase || you.name !== before.you.name) {
    changing = pleading = false;
    clearSearch();
  } else if (you.pick?.label !== before.you.pick?.label && phase === "lobby") {
    announce(you.pick ? `Your pick is ${you.pick.label}. ${you.question ?? ""}` : "You have no pick.");
  }
});

/** @param {Film} film */
async function choose(film) {
  if (!(await send("pick", { film: film.label, art: film.art }))) return;
  stopEditing();
  scrollTo({ top: 0 });
}

/**
 * Opens the field and gives it the focus within the tap, or iOS would not raise its keyboard.
 * @param {() => void} open
 */
const editing = (open) => () => {
  open();
  redraw();
  byId("film", HTMLInputElement).focus();
};

/**
 * @param {Film | undefined} film
 * @param {string} lead
 * @returns {Child}
 */
function offer(film, lead) {
  return (
    film &&
    h(
      "button.plain.row",
      { key: lead, onclick: () => choose(film) },
      poster(film, "tiny"),
      h("span.grow", {}, h("span.small", {}, lead), own("span.title", film.label)),
    )
  );
}

/** @param {State} state */
function picker(state) {
  const { you } = state;
  return panel(
    "Put up a film",
    you.sits_out && h("p.soft", {}, "The rule will refuse it, and the host can then overrule."),
    search(state, "pick", "Pick", stopEditing),
    offer(you.last, "Keep last time’s"),
    (you.pick || pleading) && h("button", { onclick: stopEditing }, "Cancel"),
  );
}

/**
 * @param {State} state
 * @param {Film} pick
 */
function ownPick({ you, films, sealed }, pick) {
  const entry = films[you.film ?? -1];
  const standing = you.trouble
    ? h("span.small.bad", {}, you.trouble)
    : h("span.small.good", {}, sealed ? "Sealed until the entrance" : `You’re in, with a ${entry?.chance} chance`);
  return h(
    "section",
    { key: "own", class: `panel lit ${you.trouble ? "refused" : ""}`, "--film": colourOf(you.film) },
    h(
      "div.row",
      {},
      poster(entry ?? pick, "medium"),
      h("div.grow", {}, h("h2", {}, "Your pick"), own("span.title.mine", pick.label), runtime(pick), standing),
    ),
    doubt(you.row, you.question),
    offer(you.nearest, "Did you mean"),
    h(
      "div.pair",
      {},
      h("button", { onclick: editing(() => (changing = true)) }, "Change"),
      h("button", { onclick: () => send("pick", { film: "" }) }, "Withdraw"),
    ),
  );
}

/** @param {string} reason */
function sittingOut(reason) {
  return panel(
    "You sit this one out",
    h("p", {}, reason),
    h("p.soft", {}, "You can still watch, and cheer for any film."),
    h("button", { onclick: editing(() => (pleading = true)) }, "Ask to pick anyway"),
  );
}

/** @param {State} state */
function yourPart(state) {
  const { you } = state;
  if (changing || pleading || searching()) return picker(state);
  if (you.pick) return ownPick(state, you.pick);
  return you.sits_out ? sittingOut(you.sits_out) : picker(state);
}

/**
 * @param {State} state
 * @returns {Child}
 */
function lineup({ films, you }) {
  const rows = films.map((film, index) =>
    h(
      "li.row",
      { key: film.art, "--film": colourOf(index) },
      poster(film),
      h(
        "div.grow",
        {},
        own("span.title", film.label),
        h("span.small", {}, h("b.chance", {}, film.chance), " ", own("bdi", film.by)),
        runtime(film),
      ),
      index !== you.film &&
        !you.sits_out &&
        h("button", { "aria-label": `Back ${titleOf(film)}`, onclick: () => choose(film) }, "Back it"),
    ),
  );
  return rows.length > 0 && panel("Tonight’s films", h("ul.rows", {}, rows));
}

/** @param {Person} person */
function chip({ name, ready, barred }) {
  const status = barred ? " sits out" : " is choosing";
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
 * @returns {Screen}
 */
export function lobbyScreen(state) {
  const { you } = state;
  if (state.starting)
    return { main: [h("div.lead", {}, h("p.eyebrow", {}, "The picks are closed"), heading("Eyes on the TV"))] };
  const here = state.people.filter((person) => person.joined || person.ready);
  const seat = toggle("Play my own seat", "Or the computer plays it for you.", Boolean(you.plays), (plays) =>
    send("seat", { plays }),
  );
  return {
    main: [
      heading("Tonight’s picks", false),
      yourPart(state),
      state.mode === "nim" && !you.sits_out && panel("Tonight is nim", seat),
      lineup(state),
      panel(
        "In the room",
        state.sealed && h("p.soft", {}, "The picks are sealed until the entrance."),
        h("ul.chips", {}, here.map(chip)),
      ),
      rating(state),
    ],
  };
}
