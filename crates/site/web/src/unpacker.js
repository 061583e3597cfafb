// A worker that unpacks and compiles the WebAssembly, once. Brotli packs it a quarter smaller than
// gzip, which is all that a browser unpacks by itself.

import { decompress, initSync } from "brotli-dec-wasm/web";
import decoder from "brotli-decoder";

initSync({ module: decoder });

/** @param {MessageEvent<string>} event The packed bytes, in base 64. */
onmessage = ({ data }) => {
  const text = atob(data);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  postMessage(new WebAssembly.Module(/** @type {BufferSource} */ (decompress(packed))));
  close();
};
