// The link to the laptop: one stream of whole states, and requests. Phones sleep and Wi-Fi drops, so the stream is
// reopened whenever there is any doubt of it.

/** @import {State} from "./types.js" */

/** How the link stands. "expired" is a laptop that answers, but to another night's code.
 * @typedef {"live" | "lost" | "expired"} Health */

const SILENCE_MS = 25_000; // the laptop repeats the state every 10 s
const RETRY_MS = 1_500;
const PATIENCE_MS = 12_000;
const UPLOAD_PATIENCE_MS = 300_000;
const HIDDEN_MS = 60_000;

/** What the host could set aside: a house rule, or an earlier yes to "the same?". @typedef {"rule" | "dispute"} Cause */

/** @type {(answer: Partial<Record<Cause, boolean>>) => Cause | undefined} */
const causeIn = ({ rule, dispute }) => (rule ? "rule" : dispute ? "dispute" : undefined);

/** A request that did not succeed. Its message is a whole sentence; its status is 0 if nothing answered. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {Cause} [cause]
   */
  constructor(message, status, cause) {
    super(message);
    this.status = status;
    this.cause = cause;
  }
}

/**
 * Gets a route's JSON, or posts to it if there is a body, which is JSON unless it is a file.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
export async function request(route, body) {
  const abort = new AbortController();
  const slow = /^(upload|preview|import)/.test(route); // The laptop may have years of contests to check.
  const timer = setTimeout(() => abort.abort(), slow ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  try {
    const response = await fetch(`api/${route}`, { signal: abort.signal, ...post });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error, response.status, causeIn(answer));
    return answer;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("The laptop did not answer. Check that you are on its Wi-Fi, and try again.", 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Follows the state for as long as the page is open.
 * @param {(state: State, first: boolean) => void} onState `first` is true for the first state of each stream
 * @param {(health: "lost" | "expired") => void} onTrouble
 */
export function follow(onState, onTrouble) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;

  /**
   * @param {() => void} step
   * @param {number} delay
   */
  function next(step, delay) {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  }

  function close() {
    stream?.close();
    stream = undefined;
    clearTimeout(timer);
  }

  function open() {
    close();
    let first = true;
    stream = new EventSource("api/events");
    stream.onmessage = (event) => {
      next(fail, SILENCE_MS);
      onState(JSON.parse(event.data), first);
      first = false;
    };
    stream.onerror = fail;
    next(fail, PATIENCE_MS);
  }

  // A stream does not say why it failed, and a request does.
  async function fail() {
    close();
    const status = await request("state").then(
      () => 200,
      (/** @type {Refusal} */ refusal) => refusal.status,
    );
    if (stream) return;
    if (status !== 200) onTrouble(status === 404 ? "expired" : "lost");
    if (status !== 404) next(open, RETRY_MS);
  }

  // A browser has six connections for all its tabs, and each scan of the code opens a tab, so a hidden one lets go.
  let lettingGo = 0;
  document.addEventListener("visibilitychange", () => {
    clearTimeout(lettingGo);
    if (document.hidden) lettingGo = setTimeout(close, HIDDEN_MS);
    else open();
  });
  addEventListener("online", open);
  addEventListener("offline", fail);
  open();
}
