// Measures the page in Chromium, and prints JSON: `measure.js PAGE TIMES [PUZZLE_FILE…]`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { DESKTOP, launch } from "../../../widget/web/tools/browser.js";
import { drawn, listenIn, said } from "./visit.js";

const LONG_SEARCH = "#puzzle=square(5)&run=count";
const WATCH_MS = 5000;
/** A new window of the browser keeps both cores busy for a while, which is not the page's doing. */
const WINDOW_MS = 1500;

const [file, times, ...puzzles] = process.argv.slice(2);
const browser = await launch();

/** @param {string} hash */
async function open(hash) {
  const page = await browser.newPage({ ...DESKTOP, locale: "en" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(listenIn);
  await page.waitForTimeout(WINDOW_MS);
  await page.goto(pathToFileURL(file).href + hash);
  return page;
}

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const values = [];
  for (let run = 0; run < Number(times); run++) values.push(await measure());
  return values.sort((a, b) => a - b)[values.length >> 1];
}

const opening = await median(async () => {
  const page = await open("");
  const shown = await page.waitForFunction(
    () => document.querySelector("iframe:not(.loading)") && performance.now(),
  );
  const seconds = Number(await shown.jsonValue()) / 1000;
  await page.close();
  return seconds;
});

const searching = await open(LONG_SEARCH);
await said(searching, /Working/);
await searching.evaluate("heard.longest = 0");
await searching.waitForTimeout(WATCH_MS);
await said(searching, /Working/);
const longestTask = Number(await searching.evaluate("heard.longest")) / 1000;
await searching.close();

const searches = [];
for (const puzzle of puzzles) {
  const page = await open("#puzzle=square(1)");
  await said(page, /^1 cell in/);
  await page.setInputFiles("#file", puzzle);
  await said(page, /cells in/);
  if (!(await page.innerText("#details")).includes("draws up to")) await drawn(page);
  /** @type {{seconds: number, filling?: number[]}} */
  let reply = { seconds: NaN };
  const seconds = await median(async () => {
    await page.evaluate("heard.reply = undefined; document.getElementById('solve').click()");
    reply = await (await page.waitForFunction("heard.reply", null, { polling: 200 })).jsonValue();
    await page.waitForFunction(() => !document.querySelector("iframe.loading"));
    return reply.seconds;
  });
  searches.push({ seconds, cells: reply.filling ?? null });
  await page.close();
}
await browser.close();

const servedBytes = gzipSync(readFileSync(file)).length;
console.log(JSON.stringify({ servedBytes, opening, longestTask, searches }));
