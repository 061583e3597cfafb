// The replay of a search, and the worksheets on paper.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../tools/browser.js";
import { PHONE, chilja } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "chilja-trace-"));
const browser = await launch();
const problems = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(problems, []);
});

/** Opens the page that `chilja ARGS -o FILE` writes. */
async function open(args, options = {}) {
  const file = join(mkdtempSync(join(folder, "page-")), "page.html");
  chilja(...args, "-o", file);
  const page = await browser.newPage({ locale: "en", ...options });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
  page.on("request", (sent) => /^(file|data):/.test(sent.url()) || problems.push(sent.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

const numbersIn = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map(Number);

test("a bound is explained, and what it prunes is struck out", async () => {
  const page = await open(["solve", "pi(3,2)", "--trace"]);
  await page.click("#next-cut");
  // Centre 1 lacks 14, and 4 with the largest number, 9, is only 13.
  assert.equal(await page.textContent("#sum"), "1 + □ + □ = 15");
  assert.match(await page.textContent("#why"), /^Too small: 4\. .* lacks 14\..* only 13\.$/);
  assert.deepEqual(await numbersIn(page, "#pool .too-small"), [4]);
  assert.deepEqual(await numbersIn(page, "#pool .used"), [1, 2, 3]);
  assert.equal(await page.textContent("#count-too-small"), "1");

  await page.click("#language");
  assert.match(await page.textContent("#why"), /^너무 작습니다: 4\./);
});

test("buttons, keys and the slider move through the steps", async () => {
  const page = await open(["solve", "gakdeuk", "--trace"]);
  const position = () => page.inputValue("#position");
  await page.keyboard.press("ArrowRight");
  await page.click("#forward");
  await page.click("#forward");
  await page.click("#back");
  assert.equal(await position(), "2");

  await page.keyboard.press("End");
  assert.match(await page.textContent("#end"), /solved/);
  const placed = (await numbersIn(page, "#board .number")).sort((a, b) => a - b);
  assert.deepEqual(
    placed,
    Array.from({ length: 30 }, (_, i) => 6 + i),
  );
  const [tried, undone] = await numbersIn(page, "#count-place, #count-undo");
  assert.equal(tried - undone, 30);

  await page.fill("#position", "0");
  assert.deepEqual(await numbersIn(page, "#board .number"), []);
});

test("a number that leads nowhere is taken back", async () => {
  const page = await open(["solve", "square(3)", "--trace"]);
  const undo = await page.evaluate(() => {
    const { trace } = JSON.parse(document.getElementById("recording").textContent);
    return trace.steps.findIndex((step) => step.kind === "undo");
  });
  await page.fill("#position", String(undo));
  const before = await numbersIn(page, "#board .number");
  await page.click("#forward");
  const [gone] = await numbersIn(page, "#board .taken-back");
  assert.ok(before.includes(gone));
  assert.deepEqual(
    await numbersIn(page, "#board .number"),
    before.filter((number) => number !== gone),
  );
});

test("it plays to the end on a phone, and a name stays text", async () => {
  const name = `</script><b>"it's"`;
  const file = join(folder, "named.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(chilja("show", "pi(3,2)", "--json")), name }));
  const page = await open(["solve", file, "--trace"], PHONE);
  assert.equal(await page.textContent("h1"), name);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.fill("#speed", "7");
  await page.tap("#play");
  await page.getByText("solved").waitFor();
  assert.equal(await page.textContent("#play"), "Play");
});

test("worksheets print one puzzle a page on A4 and on Letter", async () => {
  const page = await open(["generate", "gakdeuk", "--count", "5"]);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 5 + 2, format);
  }
});
