// The season: standings, the best and the unluckiest, and a wall of the winners' posters.

import { redraw, showRefusal, watch } from "./app.js";
import { h } from "./dom.js";
import { request } from "./link.js";
import { counted, heading, lead, own, panel } from "./parts.js";
import { poster, titleOf } from "./posters.js";

/** @import {Child} from "./dom.js" */
/** @import {Screen, Season, State} from "./types.js" */

const WALL_STEP = 12;

/** @type {Season | undefined} */
let season;
let wallSize = WALL_STEP;
let asked = 0;

/** @param {number} [year] 0 is all time; none is the latest */
export async function loadSeason(year) {
  const ticket = ++asked;
  try {
    const figures = await request(`season?year=${year ?? ""}`);
    if (ticket !== asked) return;
    season = /** @type {Season} */ (figures);
    wallSize = WALL_STEP;
  } catch (refusal) {
    if (refusal instanceof Error) showRefusal("dock", refusal.message);
  }
  redraw();
}

watch(({ phase, you }, before) => {
  if (phase === "result" && (before?.phase !== phase || before.you.name !== you.name)) loadSeason();
});

/** @param {number} year */
const yearTitle = (year) => (year === 0 ? "All time" : String(year));

/** @returns {Child} */
export function record() {
  if (!season?.record) return undefined;
  const { wins, picks, place, luck } = season.record;
  /**
   * @param {string} figure
   * @param {string} caption
   */
  const cell = (figure, caption) => h("p", {}, h("span.figure", {}, figure), " ", h("span.small", {}, caption));
  return panel(
    `Your record · ${yearTitle(season.year)}`,
    h(
      "div.figures",
      {},
      cell(String(wins), `won of ${counted(picks, "pick")}`),
      cell(place, `of ${season.standings.length}`),
      cell(luck, "luck"),
    ),
  );
}

/**
 * @param {Season} season
 * @param {string | undefined} me
 */
function standings({ standings }, me) {
  const head = h(
    "tr",
    {},
    ["Who", "Wins", "Picks", "Luck"].map((label) => h("th", { scope: "col" }, label)),
  );
  const rows = standings.map(({ name, wins, picks, luck }) =>
    h(
      "tr",
      { class: name === me && "you" },
      h("th", { scope: "row" }, h("bdi", {}, name)),
      [wins, picks, luck].map((figure) => h("td", {}, String(figure))),
    ),
  );
  return panel(
    "Standings",
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
    h("p.small", {}, "Luck is wins beyond what the odds promised."),
  );
}

/** @param {Season} season */
function wall({ wall }) {
  const posters = wall
    .slice(0, wallSize)
    .map((film, index) => h("li.small", { key: index }, poster(film), own("span.title", titleOf(film)), film.note));
  const more = () => {
    wallSize += WALL_STEP;
    redraw();
  };
  return panel(
    "The winners",
    h("ol.wall", {}, posters),
    wall.length > wallSize && h("button", { onclick: more }, "Earlier nights"),
  );
}

/**
 * @param {State} state
 * @returns {Screen}
 */
export function seasonScreen({ you }) {
  if (!season) return { main: [heading("The season")] };
  const { year, years, extent, boards } = season;
  if (years.length === 0) {
    return {
      main: [
        heading("The season"),
        h("p.note", {}, "No nights yet. The standings and the wall of winners start with tonight’s film."),
      ],
    };
  }
  const choices = [...years, 0].map((each) =>
    h("button", { key: each, "aria-pressed": each === year, onclick: () => loadSeason(each) }, yearTitle(each)),
  );
  const lists = boards.map(({ title, lines }) =>
    panel(
      title,
      h(
        "ol.rows",
        {},
        lines.map(({ subject, figure }) =>
          h("li.row", {}, own("span.grow.title", subject), h("span.soft.fixed", {}, figure)),
        ),
      ),
    ),
  );
  return {
    main: [
      lead(extent, "The season"),
      h("div.chips.choices", { role: "group", "aria-label": "Year" }, choices),
      record(),
      standings(season, you.name),
      wall(season),
      ...lists,
    ],
  };
}
