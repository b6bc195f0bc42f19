// The frame in which the show's program runs. Ebitengine fills it with a canvas.

import "./wasm_exec.js";

/** @import {Stage} from "./types.js" */

/** @type {Stage["perform"]} */
async function perform(program, page, audioContext) {
  const go = new Go();
  Object.assign(globalThis, { page, audioContext });
  await go.run(await WebAssembly.instantiate(program, go.importObject));
}

Object.assign(globalThis, { perform });

// Ebitengine looks at fingers once a frame, so it can miss a quick tap. It misses no click.
addEventListener("touchend", ({ target, changedTouches }) => {
  for (const { clientX, clientY } of changedTouches) {
    for (const kind of ["mousedown", "mouseup"]) target?.dispatchEvent(new MouseEvent(kind, { clientX, clientY }));
  }
});

// An iPhone has no fullscreen, and Ebitengine would call what is not there.
HTMLCanvasElement.prototype.requestFullscreen ??= async () => {};

// The window keeps a dropped picture as the night's backdrop, and here there is nowhere to keep it.
addEventListener(
  "drop",
  (event) => {
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
