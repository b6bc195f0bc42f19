// A worker that checks one receipt. A large arena takes seconds, for which the page must not stand still.

import "./wasm_exec.js";

addEventListener("message", async ({ data: input }) => {
  try {
    const go = new Go();
    // Bytes, unlike a stream, compile whatever type the server says that they are.
    const program = await (await fetch("check.wasm")).arrayBuffer();
    const { instance } = await WebAssembly.instantiate(program, go.importObject);
    Object.assign(globalThis, { input });
    await go.run(instance);
  } finally {
    postMessage("null"); // The page takes the first message, so this one counts only if there was no verdict.
  }
});
