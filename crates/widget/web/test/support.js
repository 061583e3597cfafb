// Makes pages with the real binary, and opens them in each browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, launch, openViewer } from "../tools/browser.js";
import { answerMediaQueries, giveFingers } from "./firefox.js";
import { Reader } from "./reader.js";

export { PHONE };

const ROOT = resolve(import.meta.dirname, "../../../..");
const CHILJA = resolve(ROOT, process.env.CHILJA ?? "target/debug/chilja");
const folder = mkdtempSync(join(tmpdir(), "chilja-page-"));
const BROWSERS = (process.env.BROWSERS ?? "chromium,firefox").split(",");
const DEFAULTS = { viewport: { width: 1100, height: 760 }, reducedMotion: "reduce", locale: "en" };
const LOCAL = /^(file|data|blob|about):/;
const running = new Map();

after(async () => {
  for (const browser of running.values()) await (await browser).close();
  rmSync(folder, { recursive: true });
});

export function chilja(...args) {
  return execFileSync(CHILJA, args, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
}

const made = new Map();

/** The page of a puzzle, given by its name or as a document. */
export function pageOf(puzzle, ...flags) {
  const key = JSON.stringify([puzzle, flags]);
  if (!made.has(key)) made.set(key, join(folder, `${made.size}.html`));
  const file = made.get(key);
  if (existsSync(file)) return file;
  if (typeof puzzle !== "string") writeFileSync(`${file}.json`, JSON.stringify(puzzle));
  chilja("view", typeof puzzle === "string" ? puzzle : `${file}.json`, ...flags, "-o", file);
  return file;
}

/** The page that `chilja ARGS -o FILE` writes. */
export function pageFrom(...args) {
  const key = JSON.stringify(args);
  if (!made.has(key)) {
    made.set(key, join(folder, `${made.size}.html`));
    chilja(...args, "-o", made.get(key));
  }
  return made.get(key);
}

/** The scene that a page carries. */
export const sceneOf = (file) =>
  JSON.parse(readFileSync(file, "utf8").match(/id="scene">(.*?)<\//)[1]);

/** The minimal standard generator. */
export function randomFrom(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Writes a file among the tests' own, and gives its path. */
export function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/**
 * A test in each browser, or `only` in one. It is given
 * `open(file, {hash, before, viewer, beside, ...context options})` and the browser's name, and also
 * fails on any console error or network request. Pages use Canvas 2D and no animation unless asked
 * otherwise, as that is several times quicker where there is no graphics card. `viewer: false`
 * opens a page of another kind, and `beside: reader` a second tab of the same window.
 */
export function pageTest(name, body, { only } = {}) {
  for (const browser of BROWSERS.filter((each) => each === (only ?? each))) {
    test(`${name} (${browser})`, async () => {
      const contexts = [];
      const problems = [];
      const open = async (file, settings = {}) => {
        const { hash = "renderer=canvas", viewer = true, beside, ...options } = settings;
        if (!beside) contexts.push(await newContext(browser, options));
        const page = await (beside?.page.context() ?? contexts.at(-1)).newPage();
        page.on("pageerror", (error) => problems.push(error.message));
        page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
        page.on("request", (sent) => LOCAL.test(sent.url()) || problems.push(sent.url()));
        if (browser === "firefox") giveFingers(page);
        await (viewer ? openViewer(page, file, hash) : page.goto(pathToFileURL(file).href));
        return new Reader(page, browser);
      };
      try {
        await body(open, browser);
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
        assert.deepEqual(problems, []);
      }
    });
  }
}

async function newContext(browser, { before, ...options }) {
  if (!running.has(browser)) running.set(browser, launch(browser));
  const settings = { ...DEFAULTS, ...options };
  const context = await (await running.get(browser)).newContext(settings);
  context.setDefaultTimeout(90_000);
  if (browser === "firefox") await context.addInitScript(answerMediaQueries, settings);
  if (before) await context.addInitScript(before);
  return context;
}
