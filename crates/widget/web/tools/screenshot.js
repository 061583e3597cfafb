// Saves a PNG of one of the product's pages, for `cargo xtask pictures`.
//
// Usage: node screenshot.js viewer|phone|replay|worksheet PAGE.html PICTURE.png [STATE]
// STATE is the viewer's hash, or the replay's step.

import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, launch, openViewer } from "./browser.js";

const [kind, file, path, state = ""] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await browser.newPage(
    kind === "phone" ? { ...PHONE, deviceScaleFactor: 2 } : DESKTOP,
  );
  if (kind === "viewer" || kind === "phone") await openViewer(page, file, state);
  else await page.goto(pathToFileURL(file).href);
  if (kind === "replay") await page.locator("#position").fill(state);
  await (kind === "worksheet" ? page.locator(".page").first() : page).screenshot({ path });
} finally {
  await browser.close();
}
