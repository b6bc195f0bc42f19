// Loads the show, and runs it over the page. Ebitengine takes a whole document and runs once, so each show gets a frame
// of its own. Taking that away ends the program and frees its memory.

import { byId } from "./dom.js";

/** @import {Order, Page, Stage} from "./types.js" */

const stage = byId("stage", HTMLDialogElement);
const progress = byId("progress", HTMLProgressElement);
const uprightPhone = matchMedia("(orientation: portrait) and (pointer: coarse) and (max-width: 600px)");

/** @type {Promise<WebAssembly.Module> | undefined} */
let program;

/** Starts on the download, unless that has begun. After a failure it starts again. */
export function load() {
  if (!program) {
    program = download();
    program.catch(() => (program = undefined));
  }
  return program;
}

async function download() {
  progress.value = 0;
  const response = await fetch("show.wasm");
  // The bar's maximum is the size after unpacking, which is what is counted here, however the server packs it.
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" }; // Not every server knows the type.
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/** @param {"loading" | "turn" | undefined} id the curtain to draw, if any */
function curtain(id) {
  for (const each of ["loading", "turn"]) byId(each).hidden = each !== id;
}

/**
 * Waits until a phone is on its side, or its owner will do without. The show's text is tiny on an upright one.
 * @param {AbortSignal} signal
 */
async function turned(signal) {
  if (!uprightPhone.matches) return;
  curtain("turn");
  await new Promise((resolve) => {
    uprightPhone.addEventListener("change", resolve, { signal });
    byId("upright").addEventListener("click", resolve, { signal });
  });
}

/**
 * Browsers let sound begin only during a tap, and the show is not ready until long after.
 * @param {AbortSignal} signal
 */
function openSpeakers(signal) {
  if (!globalThis.AudioContext) return undefined;
  const audio = new AudioContext({ sampleRate: 48000 }); // sound.SampleRate
  // A hidden page gets no frames, so its show stands still.
  document.addEventListener("visibilitychange", () => (document.hidden ? audio.suspend() : audio.resume()), { signal });
  signal.addEventListener("abort", () => audio.close());
  return audio;
}

export const running = () => stage.open;

/** Ends the show, if there is one. */
export function stop() {
  stage.close();
}

byId("cancel").addEventListener("click", stop);

/**
 * Shows an order until it is left. Call it during a tap.
 * @param {Order} order
 * @param {(link: string) => void} shown gets the contest's link once its winner has been shown
 * @returns {Promise<string>} a sentence if it failed, or ""
 */
export async function show(order, shown) {
  const over = new AbortController();
  const { signal } = over;
  const audio = openSpeakers(signal);
  const frame = Object.assign(document.createElement("iframe"), {
    src: "stage.html",
    title: "The show",
    allow: "fullscreen",
  });
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const touch = matchMedia("(pointer: coarse)").matches;
  const { title } = document; // The show changes it.
  curtain("loading");
  stage.prepend(frame);
  stage.showModal();
  /** @type {string} */
  const problem = await new Promise((end) => {
    stage.addEventListener("close", () => end(""), { signal });
    /** @type {Page} */
    const page = {
      order: JSON.stringify({ ...order, calm, touch }),
      async ready() {
        await turned(signal);
        curtain(undefined);
        frame.contentDocument?.querySelector("canvas")?.focus();
      },
      shown,
      end,
    };
    perform(frame, page, audio, signal);
  });
  over.abort();
  frame.remove();
  document.title = title;
  stage.close();
  return problem;
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {Page} page
 * @param {AudioContext | undefined} audio
 * @param {AbortSignal} signal
 */
async function perform(frame, page, audio, signal) {
  const loaded = () => new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  try {
    const [module] = await Promise.all([load(), loaded()]);
    if (signal.aborted) return;
    // Ebitengine loads its document again when the browser takes its graphics away.
    await Promise.race([/** @type {Stage} */ (frame.contentWindow).perform(module, page, audio), loaded()]);
    page.end("The show stopped, perhaps for want of memory. Close other tabs, and try again.");
  } catch {
    page.end("The show did not load. Check the network, and try again.");
  }
}
