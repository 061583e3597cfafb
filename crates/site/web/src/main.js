// Starts the page: with the address's puzzle, or the visitor's last text, or else `pogun`.

import { all, byId } from "#page/ui/dom.js";

import { setUpFiles } from "./files.js";
import { Gallery } from "./gallery.js";
import { readLink } from "./link.js";
import { Session } from "./session.js";
import { settings } from "./settings.js";

/** The time limit of the work that a link starts. */
const LINK_SECONDS = 60;

const session = new Session();

for (const button of all("#jobs button")) {
  button.addEventListener("click", () => session.run(button.id));
}
byId("stop").addEventListener("click", () => session.stop());
addEventListener("keydown", ({ key, isComposing, defaultPrevented }) => {
  // An Esc that closes something must not end a long search as well.
  const isTaken = isComposing || defaultPrevented || byId("saves").matches(":popover-open");
  if (key === "Escape" && !isTaken) session.stop();
});
addEventListener("hashchange", followLink);
settings.watch(() => session.follow());
setUpFiles(session);
new Gallery(session, readLink() ? followLink() : resume());

async function followLink() {
  const link = readLink();
  if (!link) return;
  session.replace(link.puzzle);
  settings.seed = link.seed ?? 0;
  if ((await session.follow()) && link.run) {
    const { seconds = LINK_SECONDS, ...rest } = settings.read();
    session.run(link.run, { settings: { ...rest, seconds: Math.min(seconds, LINK_SECONDS) } });
  }
}

async function resume() {
  const draft = session.drafts.last();
  session.replace(draft?.text ?? "pogun", draft?.id);
  if (draft) return session.follow();
  await session.run("solve");
  if (session.shown) session.spin();
}
