// Which part of the page is open. It is the fragment of the address, so a reload and the browser's Back both work.

import { clearRefusal, dropQuestion, redraw } from "./app.js";
import { clearSearch } from "./search.js";

/** "" is tonight. A number is that row on the remote. @typedef {"" | "season" | "rules" | "name" | "remote" | "add" | "club" | `${number}`} Place */

export const place = () => /** @type {Place} */ (location.hash.slice(1));

/**
 * @param {Place} to
 * @param {{replace?: boolean, search?: string}} [how] `replace` leaves Back no way to the place that is left, and
 * `search` is what its film field starts with
 */
export function go(to, { replace, search } = {}) {
  if (to === place()) return;
  history[replace ? "replaceState" : "pushState"](null, "", to ? `#${to}` : location.pathname);
  arrive(search);
}

/** @param {string} [search] */
function arrive(search) {
  clearSearch(search);
  clearRefusal();
  dropQuestion();
  redraw();
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => arrive());
