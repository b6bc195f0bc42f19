// What waits for the host: a request as its guest sees it, and all requests, questions and warnings on the remote.

import { announce, redraw, send, watch } from "./app.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { counted, doubt, own } from "./parts.js";
import { go } from "./places.js";
import { settle } from "./taps.js";

/** @import {Child} from "./dom.js" */
/** @import {HostRequest, Remote, State} from "./types.js" */

const TITLES = { waiting: "Waiting for the host", granted: "The host said yes", refused: "The host said no" };

/** @param {Remote | undefined} remote */
const asked = (remote) => [
  ...(remote?.requests ?? []).map(({ id }) => id),
  ...(remote?.rows ?? []).flatMap(({ question }) => question ?? []),
];

watch(({ you, remote }, before) => {
  if (!before) return;
  if (you.request && you.request.status !== before.you.request?.status) announce(`${TITLES[you.request.status]}.`);
  // A yes must not land on a request that has just taken another's place.
  if (String(asked(remote)) !== String(asked(before.remote))) settle();
});

/** @param {HostRequest} request */
function inYourWords({ kind, name, film = "a sealed film" }) {
  return {
    pick: `You asked to put up ${film}.`,
    substitute: `You asked to watch ${film} instead.`,
    see: "You asked to see the sealed pick that was typed for you.",
    name: `You asked for this phone to be ${name}.`,
  }[kind];
}

/**
 * @param {State} state
 * @returns {Child}
 */
export function yourRequest({ you: { request, change } }) {
  // Clearing an answer would also drop a change that waits, so the answer makes way for that.
  if (!request || (change && request.status !== "waiting")) return undefined;
  return h(
    "section",
    { key: "request", class: `panel lit ${request.status}` },
    h(
      "div.row",
      {},
      h("div.grow", {}, h("h2.tinted", {}, TITLES[request.status]), own("p", inYourWords(request))),
      request.status !== "waiting" && h("button", { onclick: () => send("withdraw") }, "OK"),
    ),
    request.status === "waiting" && h("button", { onclick: () => send("withdraw") }, "Take it back"),
  );
}

/**
 * The requests and the questions that wait for the host, oldest first.
 * @param {Remote} remote
 * @returns {Child[]}
 */
export function toAnswer({ requests, rows }) {
  const cards = requests.map(({ id, sentence }) =>
    h(
      "section.panel.lit",
      { key: id, role: "alert" },
      h("p", {}, sentence),
      h(
        "div.pair",
        {},
        h("button", { onclick: () => send("answer", { request: id, yes: false }) }, "Refuse"),
        h("button.main", { onclick: () => send("answer", { request: id, yes: true }) }, "Allow"),
      ),
    ),
  );
  const firstToAsk = rows.filter((row) => row === rows.find(({ question }) => question === row.question));
  return [...cards, ...firstToAsk.map(({ id, question, respell }) => doubt(id, question, respell))];
}

/**
 * The laptop's warnings stay until they have been read, since with no window the remote is the only place for them.
 * @param {State} state
 * @returns {Child[]}
 */
export function warnings({ night, remote }) {
  const dismissed = recall("warnings");
  const read = dismissed?.night === night ? dismissed.read : [];
  /** @param {string} warning */
  const dismiss = (warning) => () => {
    remember("warnings", { night, read: [...read, warning] });
    redraw();
  };
  return (remote?.warnings ?? [])
    .filter((warning) => !read.includes(warning))
    .map((warning) =>
      h(
        "div.note.wrong.row",
        { key: warning, role: "alert" },
        h("p.grow", {}, warning),
        h("button", { onclick: dismiss(warning) }, "OK"),
      ),
    );
}

/**
 * Tells a host who is on another screen that someone is waiting.
 * @param {State} state
 * @returns {Child}
 */
export function waitingForHost({ remote }) {
  const count = remote?.requests.length ?? 0;
  return count > 0 && h("button.summons", { onclick: () => go("remote") }, `${counted(count, "request")} to answer`);
}
