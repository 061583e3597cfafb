// Mouse, touch and keyboard, the table, the languages and the address.

import assert from "node:assert/strict";
import { PHONE, pageOf, pageTest } from "./support.js";

const turnedIn3d = ({ rotation }) => Math.abs(rotation[10] - 1) > 1e-3;
const turnedIn4d = ({ rotation }) => Math.abs(rotation[15] - 1) > 1e-3;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE })) {
  pageTest(`on a ${device}, searching for 500 shows its cluster and both sums`, async (open) => {
    const reader = await open(pageOf("pogun"), { ...options, reducedMotion: "no-preference" });
    await reader.page.locator("#query").pressSequentially("500");
    await reader.page.waitForSelector('#selected b:text-is("500")');

    const [, sum, total] = (await reader.text("#sums")).match(/✓?Cluster \d+?(.*) = (\d+) ✓Super/);
    const terms = await reader.page.locator("#sums .chip").allTextContents();
    assert.ok(sum.endsWith(terms.join(" + ")) && terms.includes("500"));
    assert.deepEqual([terms.reduce((a, b) => a + Number(b), 0), total], [2919, "2919"]);
    assert.match(await reader.text("#sums"), /7 × 2919 = 20433 ✓/);
    const { texts } = await reader.picture();
    assert.ok(terms.every((term) => texts.includes(term)));

    const overflow = await reader.page.evaluate(() => [
      document.documentElement.scrollWidth > innerWidth,
      document.querySelector("#sums").getBoundingClientRect().bottom > innerHeight,
    ]);
    assert.deepEqual(overflow, [false, false]);
  });
}

pageTest("search says when a number is not there, and forgives separators", async (open) => {
  const reader = await open(pageOf("pogun-595"));
  await reader.search("5000");
  assert.equal(await reader.text("#search-message"), "5000 is not in the picture");
  await reader.search(" ４,165");
  assert.equal(await reader.text("#selected b"), "4165");
  assert.equal(await reader.text("#search-message"), "");
});

pageTest("the mouse turns in 3D and 4D, slides, zooms and resets", async (open) => {
  const reader = await open(pageOf("pogun"));
  const { page } = reader;
  const home = await reader.view();
  const [x, y] = await reader.middle();
  const pull = (button) => reader.drag([x, y], [x + 80, y + 30], button);

  await pull();
  let view = await reader.view();
  assert.deepEqual([turnedIn3d(view), turnedIn4d(view), view.apart], [true, false, false]);
  await page.click("#reset");
  assert.deepEqual(await reader.view(), home);

  await page.keyboard.down("Shift");
  await pull();
  await page.keyboard.up("Shift");
  view = await reader.view();
  assert.deepEqual([turnedIn3d(view), turnedIn4d(view)], [false, true]);

  await page.click("#apart");
  const spot = await reader.spot(3);
  await pull("right");
  const moved = await reader.spot(3);
  assert.ok(distance(moved, [spot[0] + 80, spot[1] + 30]) < 1);
  await page.mouse.move(...moved);
  await page.mouse.wheel(0, -400);
  await page.waitForFunction(() => window.viewer.store.view.zoom > 2);
  assert.ok(distance(await reader.spot(3), moved) < 3, "what is under the pointer stays there");

  const { zoom } = await reader.view();
  await page.click("#zoom-in");
  assert.ok((await reader.view()).zoom > zoom);
  await page.click("#zoom-out");
  assert.ok(Math.abs((await reader.view()).zoom - zoom) < 1e-9);
});

pageTest("hover describes, a click selects, and the end of a drag does neither", async (open) => {
  const reader = await open(pageOf("pogun"));
  const [x, y] = await reader.spot(7);
  await reader.page.mouse.move(x, y);
  const card = await reader.page.locator("#hover > *").allTextContents();
  assert.deepEqual(card, ["2", "Centre", "Cluster 2 · Sum 2919", "Super-group 1"]);
  await reader.click(7);
  assert.deepEqual((await reader.view()).groups, [1]);

  // A flat picture follows the pointer, so this drag ends on the cell where it began.
  const flat = await open(pageOf("gakdeuk"));
  const start = await flat.spot(8);
  await flat.drag(start, [start[0] + 30, start[1]]);
  assert.equal((await flat.view()).cell, null);
  await flat.click(8);
  assert.equal((await flat.view()).cell, 8);
  await flat.page.click("#clear");
  assert.equal((await flat.view()).cell, null);
});

pageTest("a double click turns a cluster to the middle", async (open) => {
  for (const puzzle of ["pogun", "gaeryeon"]) {
    const reader = await open(pageOf(puzzle));
    await reader.doubleClick(28);
    const view = await reader.view();
    assert.ok(distance(await reader.spot(7 * view.groups[0]), await reader.middle()) < 1);
    assert.ok(puzzle === "pogun" ? turnedIn4d(view) : turnedIn3d(view));
  }
});

pageTest("each slider turns its own plane, and each projection differs", async (open) => {
  const reader = await open(pageOf("pogun"));
  await reader.page.click("#view-tab");
  for (const plane of ["xy", "xz", "yz", "xw", "yw", "zw"]) {
    await reader.page.fill(`#plane-${plane}`, "90");
    const { rotation } = await reader.view();
    assert.equal([..."xyzw"].filter((_, axis) => rotation[5 * axis] < 0.5).join(""), plane);
    await reader.page.fill(`#plane-${plane}`, "0");
  }
  const spots = new Set();
  for (const projection of ["perspective", "orthographic", "stereographic"]) {
    await reader.page.check(`[value="${projection}"]`);
    spots.add(String(await reader.spot(700)));
  }
  assert.equal(spots.size, 3);
});

pageTest("the spin is a double rotation, and at rest nothing is drawn", async (open) => {
  const before = () => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...area) {
      window.paints = (window.paints ?? 0) + 1;
      fillRect.apply(this, area);
    };
  };
  const reader = await open(pageOf("pogun"), { before, reducedMotion: "no-preference" });
  await reader.page.click("#spin");
  await reader.page.waitForFunction(() =>
    [0, 5, 10, 15].every((at) => window.viewer.store.view.rotation[at] < 0.9999),
  );
  await reader.page.click("#spin");
  const paints = await reader.ask(() => window.paints);
  await reader.page.evaluate(async () => {
    for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
  });
  assert.ok(paints > 1);
  assert.equal(await reader.ask(() => window.paints), paints);
});

pageTest("with reduced motion, nothing moves by itself", async (open) => {
  const reader = await open(pageOf("gaeryeon"), { hash: "renderer=canvas&spin=true&cell=30" });
  const moving = ({ pilot, store }) => (pilot.turnToSelection(), pilot.moving || store.view.spin);
  assert.equal((await reader.view()).spin, false);
  assert.equal(await reader.ask(moving), false);
  assert.ok(turnedIn3d(await reader.view()));
});

pageTest("fingers tap, turn, switch to 4D and pinch", async (open) => {
  const reader = await open(pageOf("pogun"), PHONE);
  const [x, y] = await reader.middle();
  await reader.tap(70);
  assert.deepEqual((await reader.view()).groups, [10]);

  await reader.swipe([
    [x, y],
    [x + 70, y],
  ]);
  let view = await reader.view();
  assert.deepEqual([turnedIn3d(view), turnedIn4d(view), view.groups], [true, false, [10]]);
  await reader.page.tap('[value="4d"]');
  await reader.swipe([
    [x, y],
    [x, y + 70],
  ]);
  view = await reader.view();
  assert.ok(turnedIn4d(view));

  await reader.swipe(
    [
      [x - 40, y],
      [x - 120, y],
    ],
    [
      [x + 40, y],
      [x + 120, y],
    ],
  );
  const pinched = await reader.view();
  assert.ok(Math.abs(pinched.zoom - 3) < 0.2, `zoom ${pinched.zoom}`);
  assert.deepEqual([pinched.rotation, pinched.groups], [view.rotation, [10]]);
});

pageTest("a tap straight after a flick of the picture is not lost", async (open) => {
  const reader = await open(pageOf("gaeryeon"), PHONE);
  const [[x, y], button] = [await reader.middle(), await reader.centreOf("#zoom-in")];
  await reader.swipe([
    [x, y],
    [x, y - 150],
  ]);
  await reader.page.touchscreen.tap(...button);
  await reader.page.waitForFunction(() => window.viewer.store.view.zoom > 1);
});

pageTest("the keyboard reaches everything", async (open) => {
  const reader = await open(pageOf("pogun"));
  const after = async (...keys) => (await reader.press(...keys), reader.view());
  assert.ok(turnedIn3d(await after("ArrowRight")));
  assert.ok(turnedIn4d(await after("Shift+ArrowUp")));
  assert.ok((await after("+", "+", "-")).zoom > 1);
  assert.equal((await after("s")).apart, true);
  assert.deepEqual((await after("]", "]", "]", "[")).groups, [1]);
  assert.equal((await after(".", ".", ".", ",")).cell, 8);
  await reader.press("Enter");
  assert.ok(distance(await reader.spot(7), await reader.middle()) < 1);
  assert.equal((await after("Escape")).cell, null);
  assert.equal((await after(" ")).spin, true);
  assert.equal(turnedIn4d(await after("r")), false);
  await reader.press("4", "2", "Enter");
  assert.equal(await reader.text("#selected b"), "42");
});

pageTest("the table and the picture share one selection", async (open) => {
  const reader = await open(pageOf("gaeryeon-5"));
  const { page } = reader;
  assert.equal(await page.getByRole("rowheader", { name: /^Cluster/ }).count(), 35);
  assert.deepEqual(await page.locator(".super td").allInnerTexts(), [
    "1225",
    "3626",
    "6027",
    "8428",
    "10829",
  ]);
  await page.click('#table [data-cell="9"]');
  assert.equal((await reader.view()).cell, 9);
  await reader.press("ArrowDown", "ArrowLeft");
  assert.equal((await reader.view()).cell, 15);
  await reader.search("245");
  const row = await page.locator("tr[aria-current]").boundingBox();
  assert.ok(row.y + row.height <= page.viewportSize().height, "its row has scrolled into sight");
  assert.equal(await reader.text("#table td [aria-current]"), "245");
});

pageTest("a shared number shows the sum of each of its groups", async (open) => {
  const reader = await open(pageOf("square(3)"));
  await reader.search("5");
  assert.deepEqual(await reader.page.locator("#sums .total b").allTextContents(), [
    "15",
    "15",
    "15",
    "15",
  ]);
});

pageTest("the page speaks Korean and English, and leaves no control unnamed", async (open) => {
  const reader = await open(pageOf("gakdeuk"), { locale: "ko-KR" });
  const unnamed = (elements) =>
    elements.filter((each) => !each.textContent && !each.ariaLabel).map((each) => each.id);
  assert.equal(await reader.text("#verdict"), "✓ 모든 합이 맞습니다");
  assert.deepEqual(await reader.page.$$eval("button, [data-text], [data-label]", unnamed), []);
  await reader.search("5");
  assert.equal(await reader.text("#selected"), "5 중심수");
  await reader.page.click("#language");
  assert.equal(await reader.text("#selected"), "5 Centre");
  assert.equal(await reader.page.getAttribute("html", "lang"), "en");
});

pageTest("the hash holds the view, and nonsense in it is ignored", async (open) => {
  const reader = await open(pageOf("pogun"));
  const home = await reader.view();
  await reader.press("ArrowLeft", "Shift+ArrowUp", "+", ".");
  await reader.page.uncheck("#show-superLinks");
  await reader.page.uncheck('[aria-label="Super-group 3"]');
  await reader.page.click("#language");
  await reader.page.waitForFunction(() => location.hash.includes("language=ko"));
  const rounded = (view) =>
    JSON.stringify(view, (_, value) =>
      typeof value === "number" ? Math.round(100 * value) + 0 : value,
    );
  const view = await reader.view();
  await reader.reload();
  assert.equal(rounded(await reader.view()), rounded(view));

  const hash = "renderer=canvas&rotation=1,2&zoom=-4&cell=833&groups=x&modulus=0&theme=%&pan=,,";
  assert.deepEqual(await (await open(pageOf("pogun"), { hash })).view(), home);
});
