// The verdict on a receipt and, if it holds, its contest.

import { byId, make } from "./dom.js";

/** @import {Contest, Film, Verdict} from "./types.js" */

/** Enough to reach the limit of draw.Read, in UTF-16 too. */
const mostBytes = 17 << 20;

const verdictBox = byId("verdict");
const linkField = byId("link", HTMLInputElement);

/** @type {Worker | undefined} */
let checker;

/** The contest on the page. @type {Contest | undefined} */
export let contest;

/** Stops any check, and takes its verdict off the page. */
export function forget() {
  checker?.terminate();
  checker = contest = undefined;
  delete verdictBox.dataset.holds;
  byId("contest").hidden = true;
  byId("reveal").hidden = false;
  for (const id of ["verdict", "winner", "films", "copied", "watch-problem"]) byId(id).replaceChildren();
}

/**
 * Checks a receipt or a link, and shows the verdict. It never settles if another check begins first.
 * @param {Blob} input
 * @returns {Promise<void>}
 */
export async function check(input) {
  forget();
  verdictBox.append(make("h2", "Checking…"), make("progress"));
  const worker = new Worker("checker.js", { type: "module" });
  checker = worker;
  /** @type {Verdict | null} */
  const verdict = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.onerror = () => resolve(null);
    // A folder cannot be read, and is then as good as an empty file.
    const bytes = input
      .slice(0, mostBytes)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    bytes.then((buffer) => worker.postMessage(new Uint8Array(buffer)));
  });
  worker.terminate();
  if (!verdict) {
    verdictBox.replaceChildren(
      make("h2", "The checker did not load"),
      make("p", "Check the network, and load the page again."),
    );
    return;
  }
  verdictBox.replaceChildren(make("h2", verdict.heading), ...verdict.sentences.map((sentence) => make("p", sentence)));
  verdictBox.dataset.holds = String(verdict.holds);
  if (verdict.contest) present(verdict.contest);
}

/** @param {Contest} checked */
function present(checked) {
  contest = checked;
  byId("films").replaceChildren(...checked.films.map(row));
  byId("pledge").textContent = checked.pledge;
  linkField.value = new URL(checked.link, location.href).href;
  byId("contest").hidden = false;
}

/** @param {Film} film */
function row({ title, year, backers, share, percent }) {
  const bar = make("div.bar");
  bar.style.setProperty("--share", String(share));
  const name = make("p", make("bdi.title", title), make("span.small", year ? ` ${year}` : ""));
  return make("li", make("span.figure", percent), make("div", name, make("bdi.small", backers), bar));
}

/** Puts the winner on the page, where it has not been until now. */
export function reveal() {
  const film = contest?.films[contest.winner];
  if (!film) return;
  const title = make("bdi.champion", film.title);
  title.classList.toggle("long", film.title.length > 28);
  byId("winner").replaceChildren(make("p.heading", "The winner"), title, make("bdi", film.backers));
  byId("reveal").hidden = true;
}

byId("reveal").addEventListener("click", () => {
  reveal();
  byId("winner").focus();
});

linkField.addEventListener("focus", () => linkField.select());

byId("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(linkField.value); // There is no clipboard without HTTPS.
    byId("copied").textContent = "Copied. The link replays the contest, and does not say who won.";
  } catch {
    linkField.focus();
    byId("copied").textContent = "The link is selected, for you to copy.";
  }
});

byId("save").addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contest?.receipt ?? ""], { type: "application/json" }));
  link.download = "receipt.json";
  link.click();
});
