// Into and out of the page: opened and dropped files, saved files, and links.

import { all, byId, element } from "#page/ui/dom.js";

import { Engine } from "./engine.js";
import { address, showInAddressBar } from "./link.js";
import { settings } from "./settings.js";
import { message } from "./messages.js";

/** @import { Session } from "./session.js" */

const MOST_BYTES = 20e6;

/** An engine of their own lets these go on beside a search. */
const clerk = new Engine();

/** @param {Session} session */
export function setUpFiles(session) {
  const picker = byId("file", HTMLInputElement);
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await open(session, picker.files?.[0]);
    picker.value = "";
  });

  const cover = byId("drop");
  document.addEventListener("dragenter", ({ dataTransfer }) => {
    if (dataTransfer?.types.includes("Files")) cover.hidden = false;
  });
  cover.addEventListener("dragleave", () => (cover.hidden = true));
  cover.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    cover.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(session, event.dataTransfer.files[0]);
  });

  for (const button of all("#saves button")) {
    button.addEventListener("click", () => {
      byId("saves").hidePopover();
      save(session, button.dataset.form ?? "");
    });
  }
  byId("copy-link").addEventListener("click", () => copyLink(session));
}

/**
 * @param {Session} session
 * @param {File | undefined} chosen
 */
async function open(session, chosen) {
  if (!chosen) return;
  const { status } = session;
  if (chosen.size > MOST_BYTES) return status.notice(message("tooLarge"));
  const bytes = await chosen.arrayBuffer().catch(() => undefined);
  if (!bytes) return status.notice(message("unreadable"));
  const reply = await clerk.ask(
    { job: "open", name: chosen.name },
    { file: new Uint8Array(bytes) },
  );
  if (!reply) return;
  if (reply.text === undefined) {
    return session.searcher.isBusy ? status.notice(reply.words) : status.say(reply);
  }
  session.replace(reply.text);
  session.keep();
  await session.follow();
}

/**
 * Saves what the frame shows.
 * @param {Session} session
 * @param {string} form A file's extension.
 */
async function save(session, form) {
  const { status, frame, shown } = session;
  if (form === "png") {
    if (!frame.savePng()) status.notice(message("noPicture"));
    return;
  }
  // A game's hints, a repair's marks and a worksheet are in the page, and not in the puzzle.
  const page = form === "html" ? shown?.reply.page : undefined;
  const reply = await clerk.ask({ ...session.request("save"), form: page ? "json" : form });
  if (!reply) return;
  if (reply.text === undefined) return status.notice(reply.words);
  const name = `${reply.name}.${form}`;
  const href = URL.createObjectURL(new Blob([page ?? reply.text]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  status.notice(message("saved", { name }));
}

/** @param {Session} session */
async function copyLink(session) {
  const { status, shown } = session;
  const isGame = shown?.job === "generate" || shown?.job === "play";
  const isSolved = shown?.job === "solve" || shown?.job === "another";
  let puzzle = session.editor.text;
  if (isGame || settings.changeThePuzzle) {
    const request = session.request("write");
    const reply = await clerk.ask(isGame ? request : { ...request, shown: undefined });
    if (!reply) return;
    if (reply.text === undefined) return status.notice(reply.words);
    puzzle = reply.text;
  }
  const run = isGame ? "play" : isSolved ? "solve" : undefined;
  const link = { puzzle, run, seed: isSolved ? settings.seed : undefined };
  try {
    await navigator.clipboard.writeText(address(link));
    status.notice(message("copied"));
  } catch {
    showInAddressBar(link);
    status.notice(message("copyByHand"));
  }
}
