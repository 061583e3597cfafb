// Joins the script, the styles and the WebAssembly into one page: `build.js BINDINGS PAGE`.
// BINDINGS is the folder that wasm-bindgen wrote.

import { build } from "esbuild";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";

const web = fileURLToPath(new URL("..", import.meta.url));
const [bindings, page] = process.argv.slice(2).map((path) => resolve(path));

/** @type {Set<string>} */
const packages = new Set();

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    alias: {
      "site-bindings": join(bindings, "site.js"),
      "brotli-decoder": "brotli-dec-wasm/web/bg.wasm",
    },
    bundle: true,
    loader: { ".wasm": "binary" },
    minify: true,
    charset: "utf8",
    metafile: true,
    write: false,
    // Only the bindings' loader, which is not used, asks for its own address.
    logOverride: { "empty-import-meta": "silent" },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) packages.add(folder);
  }
  // esbuild escapes an end tag, but this too would change how a script element is read.
  if (outputFiles[0].text.includes("<!--")) throw new Error(`${entry} holds "<!--"`);
  return outputFiles[0].text;
}

/** Our licence, the crates' notices, and those of the bundled npm packages, as HTML. */
function licences() {
  const read = (/** @type {string} */ path) => readFileSync(join(web, path), "utf8");
  const ofPackages = [...packages].sort().map((folder) => {
    const files = readdirSync(join(web, folder)).filter((name) => name.startsWith("LICENSE"));
    const texts = files.map((name) => read(`${folder}/${name}`));
    return [folder.replace("node_modules/", ""), ...texts].join("\n\n");
  });
  const texts = [read("../../../LICENSE"), read("../../../THIRD-PARTY-NOTICES.txt"), ...ofPackages];
  return texts
    .join(`\n${"-".repeat(72)}\n`)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
}

/**
 * The colours that `widget` writes into each of its pages, which this page shares.
 * @param {Uint8Array} module
 */
async function inks(module) {
  const script = readFileSync(join(bindings, "site.js"), "base64");
  const { initSync, answer } = await import(`data:text/javascript;base64,${script}`);
  initSync({ module });
  const { page } = JSON.parse(answer('{"job": "read", "text": "square(1)"}', new Uint8Array()));
  const rules = [...new Set(page.match(/:root[^{]*\{--paper:[^}]*\}/g))];
  if (rules.length !== 2) throw new Error("the viewer's page no longer names its two themes' inks");
  return rules.join("");
}

/**
 * Packing takes a quarter of a minute, so it is done once for each build of the WebAssembly.
 * @param {Uint8Array} module
 */
function packed(module) {
  const [source, kept] = ["site_bg.wasm", "site_bg.wasm.br"].map((name) => join(bindings, name));
  if ((statSync(kept, { throwIfNoEntry: false })?.mtimeMs ?? 0) < statSync(source).mtimeMs) {
    const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
    writeFileSync(kept, brotliCompressSync(module, { params }));
  }
  return readFileSync(kept);
}

const module = readFileSync(join(bindings, "site_bg.wasm"));
// Packed before it is written as text, the WebAssembly is served hardly larger than it is packed.
const wasm = packed(module);
const styles = `<style>${await inks(module)}${await bundle("styles/site.css")}</style>`;
const scripts = [
  `<script type="text/plain" id="frame-styles">${await bundle("styles/frame.css")}</script>`,
  `<script type="text/plain" id="worker">${await bundle("src/worker.js")}</script>`,
  `<script type="text/plain" id="unpacker">${await bundle("src/unpacker.js")}</script>`,
  `<script>${await bundle("src/loader.js")}</script>`,
  `<script>loader.unpack("${wasm.toString("base64")}")</script>`,
  `<script type="module">${await bundle("src/main.js")}</script>`,
];
const html = readFileSync(join(web, "index.html"), "utf8")
  .replace("<!-- styles -->", () => styles)
  .replace("<!-- licences -->", licences)
  .replace("<!-- scripts -->", () => scripts.join("\n"));
writeFileSync(page, html);
