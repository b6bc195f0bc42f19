// The draw's screen: a die to throw, the cup, and who has thrown.

import { announce, ask, redraw, send, watch } from "./app.js";
import { h } from "./dom.js";
import { droppedDraws } from "./fairness.js";
import { catchUps, heading, own, panel } from "./parts.js";
import { inFlight, table } from "./table.js";
import { mayThrow, ownThrow, throwDie } from "./throws.js";

/** @import {Child} from "./dom.js" */
/** @import {Screen, State} from "./types.js" */

/** The host cannot close a draw sooner, so a second tap on Fight does not leave the room without its throws. */
const SHORTEST_MS = 2000;

/** The draw that has been on the screen for that long. @type {string | undefined} */
let closable;
/** The last state of the draw, which stays on the screen until this phone's die has landed. @type {State | undefined} */
let lastDrawing;

watch((state, before) => {
  const pledge = state.draw?.pledge;
  if (!state.drawing) return;
  lastDrawing = state;
  if (pledge === before?.draw?.pledge) return;
  setTimeout(() => {
    closable = pledge;
    redraw();
  }, SHORTEST_MS);
  if (!mayThrow(state)) return;
  announce("Throw your die.");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60]); // iOS has none
});

/** @param {State} state */
export const throwing = (state) => Boolean(state.drawing) || inFlight();

/**
 * @param {State} state
 * @returns {[title: string, hint: string]}
 */
function words(state) {
  const { draw, you } = state;
  const own = ownThrow(state);
  if (mayThrow(state)) return ["Throw!", "Flick the die into the cup, or tap it."];
  if (own?.taken || (own && !draw?.closed)) return ["In the cup", "Keep this page open until the cup tips."];
  if (draw?.closed) return ["The cup is closed", "Eyes on the TV."];
  return [
    "The room throws",
    you.name ? "This draw goes on without this phone." : "Join with a name to throw next time.",
  ];
}

/**
 * @param {State} state
 * @returns {Child}
 */
function hostButtons({ draw, drawing, remote }) {
  const callOff = () =>
    ask("Call the draw off?", ["The record says so, and the picks open again."], "Call it off", () => send("undo"));
  const early = closable !== draw?.pledge;
  return (
    remote &&
    h(
      "div.pair",
      {},
      h("button", { disabled: early || !drawing, onclick: callOff }, "Call off"),
      h("button", { disabled: early || draw?.closed, onclick: () => send("start") }, "Tip the cup"),
    )
  );
}

/**
 * @param {State} now
 * @returns {Screen}
 */
export function drawScreen(now) {
  const state = now.drawing ? now : (lastDrawing ?? now); // A result must not show before the die has landed.
  const { draw, films, you } = state;
  const [title, hint] = words(state);
  const thrown = (draw?.throws ?? []).map(({ name }) => name);
  const chips = [
    ...(draw?.awaited ?? []).map((name) => h("li.chip", { key: `awaited ${name}` }, h("bdi", {}, name), "…")),
    ...thrown.map((name) => h("li.chip.ready", { key: name }, "✓ ", h("bdi", {}, name))),
  ];
  const stakes = films.map((film, index) =>
    h(
      "li.row",
      { key: index, "--film": film.color },
      h("span.grow", {}, own("span.title", film.label), own("span.small", film.by), catchUps(film)),
      h("span.figure", {}, `${Math.round(100 * (film.share ?? 0))}%`),
    ),
  );
  return {
    main: [
      h("div.call", {}, heading(title), h("p.soft", {}, hint), droppedDraws({ ...state, dropped: [] })),
      table({
        holding: mayThrow(state),
        others: thrown.filter((name) => name !== you.name).length,
        own: Boolean(ownThrow(state)),
        colour: films[you.film ?? -1]?.color ?? "#ffd25e",
        throwDie,
      }),
      h("ul.chips.throwers", { "aria-label": "Who has thrown" }, chips),
      stakes.length > 0 && panel(state.practice ? "In this practice draw" : "In the draw", h("ul.rows", {}, stakes)),
    ],
    dock: [hostButtons(now)],
  };
}
