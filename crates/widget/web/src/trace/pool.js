// The puzzle's numbers in a row: which are used, and which each bound rules out for the cell.

import { rankOf } from "#page/trace/search.js";
import { element } from "#page/ui/dom.js";

/** @import { Moment } from "#page/trace/search.js" */

/** Of a larger pool, only this many numbers round the step's own are listed. */
const MOST_SHOWN = 140;

/**
 * @param {HTMLElement} list
 * @param {number[]} numbers
 * @param {Moment} moment
 */
export function showPool(list, numbers, moment) {
  const { step, used, pruned } = moment;
  const rank = rankOf(numbers, focusOf(moment) ?? numbers[0]);
  const around = Math.round((2 * rank) / MOST_SHOWN - 1) * (MOST_SHOWN / 2);
  const first = Math.max(0, Math.min(around, numbers.length - MOST_SHOWN));
  const chips = numbers.slice(first, first + MOST_SHOWN).map((number) => {
    const chosen = step?.kind === "place" && step.number === number;
    const state = chosen ? "chosen" : used.has(number) ? "used" : (pruned.get(number) ?? "free");
    return element("li", { class: state }, [String(number)]);
  });
  if (first > 0) chips.unshift(element("li", {}, ["…"]));
  if (first + MOST_SHOWN < numbers.length) chips.push(element("li", {}, ["…"]));
  list.replaceChildren(...chips);
}

/**
 * The number at which the step is decided.
 * @param {Moment} moment
 */
function focusOf({ step, takenBack }) {
  if (step?.kind === "place") return step.number;
  if (step?.kind === "too-small") return step.to;
  if (step?.kind === "too-large") return step.from;
  return takenBack;
}
