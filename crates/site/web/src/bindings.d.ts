// What wasm-bindgen writes for `crates/site/src/bindings.rs`.
declare module "site-bindings" {
  export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export function answer(request: string, file: Uint8Array): string;
}

// The bytes of the Brotli decoder's WebAssembly, which `tools/build.js` puts in.
declare module "brotli-decoder" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** What `loader.js` leaves for the page's later scripts. */
declare var loader: {
  unpack(text: string): void;
  compiled: Promise<WebAssembly.Module>;
};
