// Measures a page's script time for one frame: `node tools/frames.js FRAMES PAGE.html...`.
// Prints JSON, with one entry for each page and renderer.

import { DESKTOP, launch, openViewer } from "./browser.js";

const [frames, ...files] = process.argv.slice(2);
const browser = await launch();
const results = [];
for (const file of files) {
  for (const renderer of ["webgl2", "canvas"]) {
    const page = await browser.newPage(DESKTOP);
    page.setDefaultTimeout(120_000);
    const start = performance.now();
    await openViewer(page, file, `renderer=${renderer}`);
    const open = (performance.now() - start) / 1000;
    results.push({ file, open, ...(await page.evaluate(measure, Number(frames))) });
    await page.close();
  }
}
await browser.close();
console.log(JSON.stringify(results));

/**
 * Runs in the page. A frame's script is the gesture, the store's listeners and the painting.
 * @param {number} frames
 */
async function measure(frames) {
  const { board, pilot, stage, store } = (await import("#page/main.js")).viewer;

  /** @param {(frame: number) => void} gesture */
  const medianSeconds = async (gesture) => {
    // A large page gets fewer frames, as software WebGL needs long to show each.
    const count = Math.max(4, Math.min(frames, Math.round((frames * 5000) / board.size)));
    const times = [];
    for (let frame = 0; frame < count; frame++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      gesture(frame);
      stage.draw();
      times.push(performance.now() - start);
    }
    const warm = times.slice(count / 2).sort((a, b) => a - b);
    return warm[Math.floor(warm.length / 2)] / 1000;
  };

  const zoom = await medianSeconds((frame) => pilot.zoom(frame % 2 ? 1 / 1.02 : 1.02));
  store.update({ apart: false, parting: 0, drag: "4d" });
  const turn = await medianSeconds(() => pilot.drag(2, 1, false));
  return { nodes: board.size, renderer: stage.element.dataset.renderer, zoom, turn };
}
