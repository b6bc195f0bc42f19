// The page has two views: the forms, and the result of a link. The address says which, so Back and reloading work.

import { byId } from "./dom.js";
import { check, contest, forget, reveal } from "./result.js";
import { load, running, show, stop } from "./show.js";

/** @import {Order} from "./types.js" */

const playForm = byId("play", HTMLFormElement);
const picks = byId("picks", HTMLTextAreaElement);
const pasted = byId("receipt", HTMLTextAreaElement);
const fileField = byId("file", HTMLInputElement);
/** @type {NodeListOf<HTMLInputElement>} */
const posterBoxes = document.querySelectorAll("input[name=posters]");

/** The # of the view that is on the page; undefined for the verdict on something dropped. @type {string | undefined} */
let viewed;

/** @param {"home" | "result"} view */
function open(view) {
  byId("home").hidden = byId("motto").hidden = view !== "home";
  byId("result").hidden = view !== "result";
  scrollTo(0, 0);
}

async function followAddress() {
  if (viewed === location.hash) return;
  viewed = location.hash;
  if (!viewed.startsWith("#receipt")) {
    forget();
    open("home");
    return;
  }
  open("result");
  await check(new Blob([viewed]));
}

/** @param {Blob} input a receipt, or text with a link */
async function checkGiven(input) {
  history.pushState(null, "", location.pathname);
  viewed = undefined;
  open("result");
  byId("verdict").focus();
  await check(input);
  if (!contest) return;
  viewed = contest.link;
  history.replaceState(null, "", viewed);
}

/**
 * Runs a show, which has a place in the history of its own so that Back leaves it. Once its winner is known, that
 * place becomes the contest's link.
 * @param {Omit<Order, "posters">} order
 * @param {HTMLElement} problemBox
 */
async function run(order, problemBox) {
  let seen = false;
  problemBox.textContent = "";
  history.pushState("show", "");
  problemBox.textContent = await show({ ...order, posters: posterBoxes[0]?.checked ?? false }, (link) => {
    seen = true;
    if (!order.link) history.replaceState(null, "", link);
  });
  if (history.state === "show") history.back();
  if (problemBox.textContent) problemBox.focus();
  await followAddress();
  if (seen) reveal();
}

playForm.addEventListener("submit", (event) => {
  event.preventDefault();
  run({ picks: picks.value, mode: String(new FormData(playForm).get("mode")) }, byId("play-problem"));
});

// Whoever has begun to type will want the show, and it is a long download.
playForm.addEventListener("input", load, { once: true });

byId("watch").addEventListener("click", () => run({ link: contest?.link }, byId("watch-problem")));

for (const box of posterBoxes) {
  box.addEventListener("change", () => {
    for (const other of posterBoxes) other.checked = box.checked;
  });
}

byId("check").addEventListener("submit", (event) => {
  event.preventDefault();
  checkGiven(new Blob([pasted.value]));
});

byId("choose").addEventListener("click", () => fileField.click());

fileField.addEventListener("change", () => {
  const [file] = fileField.files ?? [];
  if (file) checkGiven(file);
  fileField.value = "";
});

// A receipt or a link is checked wherever it is pasted, even among the picks.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!/#receipt=|"pledge"\s*:/.test(text) || running()) return;
  event.preventDefault();
  checkGiven(new Blob([text]));
});

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

addEventListener("drop", (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  if (!running()) checkGiven(file);
});

addEventListener("popstate", () => {
  stop();
  followAddress();
});

followAddress();
