// What is needed is in sight on a small screen, and within reach of the keyboard.

import assert from "node:assert/strict";

import { drawn, said } from "../tools/visit.js";
import { PHONE, TRIANGLE, inSight, link, pick, siteTest, typed, values } from "./support.js";

/** Whether an element of the frame lies wholly on the screen. */
async function isOnScreen(page, selector) {
  const { y, height } = await page.frameLocator("#frames iframe").locator(selector).boundingBox();
  return y > -1 && y + height < page.viewportSize().height + 1;
}

siteTest(
  "a phone's first screen says what this is, and starts a game",
  async (open) => {
    const page = await open();
    await said(page, /^풀었습니다/);
    await inSight(page, "#welcome");
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      true,
    );
    await page.click("#start-playing");
    await said(page, /^직접 풀어/);
    await drawn(page);
    assert.deepEqual(
      [await isOnScreen(page, "#stage"), await isOnScreen(page, "#tray")],
      [true, true],
    );
  },
  { ...PHONE, locale: "ko" },
);

siteTest(
  "a pupil's link fills a phone with the picture and the tray",
  async (open) => {
    const page = await open(link("shape: square(3)\nr1c1 = 2\nr1c2 = 7", "&run=play"));
    await pick(page, 2);
    assert.deepEqual(
      [await isOnScreen(page, "#stage"), await isOnScreen(page, "#dock")],
      [true, true],
    );
    await page.frameLocator("#frames iframe").locator("#tray :text-is('6')").click();
    await page.click("#leave-game");
    await said(page, /^9 cells/);
    assert.deepEqual((await values(page)).slice(0, 4), [2, 7, 6, null]);
  },
  PHONE,
);

siteTest(
  "on a phone the answer and the form for a cell come into view",
  async (open) => {
    const page = await open(link("hexagon(3)"));
    await said(page, /^19 cells/);
    await page.locator("#licences").scrollIntoViewIfNeeded();
    await page.keyboard.press("ControlOrMeta+Enter");
    await said(page, /^Solved/);
    await inSight(page, "#status");
    await pick(page, 3);
    await inSight(page, "#cell");
    assert.equal(await isOnScreen(page, "#stage"), true);
  },
  PHONE,
);

for (const [screen, options] of [
  ["a small laptop", {}],
  ["a phone", PHONE],
]) {
  siteTest(
    `on ${screen} nothing opens out of sight`,
    async (open) => {
      const page = await open(link("1 5 9\n2 6 7\n3 4 6\n"));
      for (const id of ["saves", "help", "settings"]) {
        await page.click(`[popovertarget=${id}]`);
        await inSight(page, `#${id}`);
        await page.keyboard.press("Escape");
      }
      await page.click("#verify");
      await said(page, /^Invalid/);
      await inSight(page, "#outcome");
      await page.click("#examples");
      await page.keyboard.press("Enter");
      await said(page, /^6 cells/);
      await inSight(page, "#status");
      await page.click("#worksheet");
      await inSight(page, "#paper");
    },
    options,
  );
}

siteTest("a cell is reached and given a number by keyboard alone", async (open) => {
  const page = await open(link("square(3)"));
  await drawn(page);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await inSight(page, "#keys");
  for (const key of ["ArrowRight", "ArrowRight", "7", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector(".cm-line:has-text('r1c2 = 7')");
  await page.waitForFunction(() => document.activeElement.matches("iframe"));
  await inSight(page, "#cell");
  for (const key of ["ArrowLeft", "2", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector(".cm-line:has-text('r1c1 = 2')");
  await page.keyboard.press("ControlOrMeta+Enter");
  await said(page, /^Solved/);
  assert.deepEqual(await values(page), [2, 7, 6, 9, 5, 1, 4, 3, 8]);
});

siteTest("Esc and Ctrl + Enter work wherever the focus is", async (open) => {
  const page = await open(link(TRIANGLE));
  const places = [".cm-content", "#fields input", "#count", "#gallery .card", "#stage"];
  const focus = (place) =>
    (place === "#stage" ? page.frameLocator("#frames iframe") : page)
      .locator(place)
      .first()
      .focus();
  for (const place of places) {
    await page.click("#verify");
    await said(page, /^No fault|^Valid/);
    await drawn(page);
    await focus(place);
    await page.keyboard.press("ControlOrMeta+Enter");
    await said(page, /^Solved/);
  }
  assert.equal(await typed(page), TRIANGLE);
  await page.evaluate(() => (location.hash = "puzzle=square(5)"));
  await said(page, /^25 cells/);
  for (const place of places) {
    await page.click("#count");
    await said(page, /^Working/);
    await focus(place);
    await page.keyboard.press("Escape");
    await said(page, /^Stopped/);
  }
});
