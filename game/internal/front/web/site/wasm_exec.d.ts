// The build copies wasm_exec.js from the Go that compiles the programs.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    env: Record<string, string>;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
