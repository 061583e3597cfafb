// The game's buttons, its message, its keys and its field for typing.

import { ARROWS, letterOf } from "#page/input/keyboard.js";
import { cellToward } from "#page/play/arrows.js";
import { onSingleTap } from "#page/play/taps.js";
import { labels } from "#page/text/messages.js";
import { byId, element, isTyping, parseWhole, translate } from "#page/ui/dom.js";

/** @import { Player } from "#page/play/player.js" */

/** @param {Player} player */
export function setUpDock(player) {
  const { game, viewer } = player;
  /** @param {string} id */
  const button = (id) => byId(id, HTMLButtonElement);
  button("pencil").addEventListener("click", () => player.togglePencil());
  button("undo").addEventListener("click", () => game.undo());
  button("redo").addEventListener("click", () => game.redo());
  button("restart").addEventListener("click", () => game.restart());
  onSingleTap(button("hint"), () => player.askForHint());
  onSingleTap(button("erase"), () => player.erase());

  const refresh = () => {
    const { say, hint } = player;
    // The space keeps sentences apart in the message's plain text.
    const lines = player.status.flatMap((line) => [" ", element("p", {}, [line])]);
    byId("message").replaceChildren(...lines.slice(1));
    byId("dock").classList.toggle("won", game.won);
    byId("dock").classList.toggle("hinting", hint !== null);
    button("pencil").setAttribute("aria-pressed", String(player.pencil));
    button("undo").disabled = !game.canUndo;
    button("redo").disabled = !game.canRedo;
    button("restart").disabled = game.touchedCells().length === 0;
    button("hint").disabled = game.won || player.hints.verdict !== "unique";
    button("hint").textContent = say(
      hint ? (hint.rule === "wrong" ? "takeOut" : "showMe") : "hint",
    );
    if (hint) uncoverStage();
    else byId("stage").style.removeProperty("--dock-height");
  };
  player.addEventListener("change", refresh);
  viewer.store.watch(["language"], ({ language }) => {
    translate(labels(viewer.board.scene.messages.play, language));
    refresh();
  });
  listenToKeys(player, setUpEntry(player));
}

/** On a phone the dock lies over the page. The picture makes way for a hint, however long. */
function uncoverStage() {
  const [stage, dock] = [byId("stage"), byId("dock")];
  if (getComputedStyle(dock).position !== "sticky") return;
  stage.style.setProperty("--dock-height", `${dock.offsetHeight}px`);
  const { top, bottom } = stage.getBoundingClientRect();
  scrollBy(
    0,
    top < 0 ? top : Math.min(top, Math.max(0, bottom - dock.getBoundingClientRect().top)),
  );
}

/**
 * @param {Player} player
 * @returns {() => void} Moves the focus to the field, until its number has been entered.
 */
function setUpEntry(player) {
  const entry = byId("entry", HTMLInputElement);
  /** @type {Element | null} */
  let cameFrom = null;
  /** @type {number | null} The cell for which the typing began. */
  let cell = null;

  const commit = () => {
    const text = entry.value.trim();
    const number = parseWhole(text);
    entry.value = "";
    if (text === "") return;
    if (number === null || !player.game.isInPool(number))
      player.tell(() => player.say("notANumber", { text }));
    else player.enter(number, cell);
  };
  const leave = () => {
    if (!(cameFrom instanceof HTMLElement)) return;
    cameFrom.focus({ preventScroll: true });
    // It may have gone, or be the chip of a number that is now used up.
    if (document.activeElement === entry) byId("stage").focus({ preventScroll: true });
  };

  // A phone's keypad has no minus sign.
  if (player.viewer.board.lowest < 0) entry.inputMode = "text";
  entry.addEventListener("input", () => (cell = player.target));
  entry.addEventListener("blur", () => {
    cameFrom = null;
    commit();
  });
  byId("entry-form").addEventListener("submit", (event) => {
    event.preventDefault();
    commit();
    leave();
  });
  entry.addEventListener("keydown", (event) => {
    if (event.key === "Escape") entry.value = "";
    if (event.key === "Escape") leave();
    const arrow = ARROWS[event.key];
    if (!arrow || !cameFrom) return;
    event.preventDefault();
    leave();
    player.pick(cellToward(player.viewer, arrow));
  });
  return () => {
    cameFrom = document.activeElement === document.body ? byId("stage") : document.activeElement;
    entry.focus({ preventScroll: true });
  };
}

/**
 * @param {Player} player
 * @param {() => void} beginTyping
 */
function listenToKeys(player, beginTyping) {
  const { game, viewer } = player;

  /** @param {KeyboardEvent} event */
  const actionOf = (event) => {
    const key = letterOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) return () => game.redo();
      return key === "z" ? () => game.undo() : undefined;
    }
    const arrow = ARROWS[event.key];
    const isInPicture = event.target === viewer.stage.element || event.target === document.body;
    // With Shift or Alt, the arrows still move the picture.
    if (arrow && isInPicture && !event.shiftKey)
      return () => player.pick(cellToward(viewer, arrow));
    return {
      n: () => player.selectNextBlank(event.shiftKey ? -1 : 1),
      p: () => player.togglePencil(),
      h: () => event.repeat || player.askForHint(),
      Delete: () => player.erase(),
      Backspace: () => player.erase(),
    }[key];
  };

  // Captured, so that a digit meant for a blank does not begin a search.
  addEventListener(
    "keydown",
    (event) => {
      if (isTyping(event) || event.altKey) return;
      const action = actionOf(event);
      const beginsNumber = /^\d$/.test(event.key) || (event.key === "-" && viewer.board.lowest < 0);
      if (action) {
        event.preventDefault();
        action();
      } else if (beginsNumber && player.target !== null && !event.ctrlKey && !event.metaKey) {
        event.stopPropagation();
        beginTyping();
      }
    },
    { capture: true },
  );
}
