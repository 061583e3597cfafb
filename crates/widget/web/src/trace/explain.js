// What the last step of the replay did, and why.

import { added, total } from "#page/multiset.js";
import { boundOf, deadEndOf, rising } from "#page/trace/working.js";

/** @import { Evaluator } from "#page/model/evaluator.js" */
/** @import { Say } from "#page/text/messages.js" */
/** @import { Moment, Recording } from "#page/trace/search.js" */

const FATES = /** @type {const} */ (["passed", "small", "tried", "large", "crowded", "barred"]);

/** @param {number[]} numbers Ascending. */
const listed = (numbers) =>
  numbers.length > 4 ? `${numbers[0]}…${numbers.at(-1)}` : numbers.join(", ");

/**
 * @param {Say<Recording["messages"]>} say
 * @param {Recording} recording
 * @param {Evaluator} evaluator
 * @param {Moment} moment
 */
export function explain(say, recording, evaluator, moment) {
  const { step, values, free, takenBack } = moment;
  if (!step) return say("start");
  if (step.kind === "place") {
    const { floor } = rising(recording, values, step.cell);
    const above = free[0] < floor ? ` ${say("above", { floor })}` : "";
    return say("placed", { number: step.number }) + above;
  }
  if (step.kind === "undo") {
    const { clash, floor = 0, fates } = deadEndOf(recording, evaluator, moment);
    const number = takenBack ?? "";
    if (clash) return say("clash", { number, sum: clash[0], other: clash[1] });
    const account = FATES.flatMap((fate) =>
      fates?.[fate].length ? [say(fate, { numbers: listed(fates[fate]), floor })] : [],
    );
    const next = account.length > 0 ? ` ${say("nextCell", { fates: account.join("; ") })}` : "";
    return say("undone", { number }) + next;
  }
  const { terms, rises } = boundOf(recording, moment, step);
  const numbers = listed(free.filter((number) => step.from <= number && number <= step.to));
  const isSmall = step.kind === "too-small";
  const bound = isSmall ? "greatest" : rises ? "leastRising" : "least";
  const working =
    terms.length > 1 ? say(bound, { terms: added(terms), sum: total(terms) }) : say("lastBlank");
  return `${say(isSmall ? "cutSmall" : "cutLarge", { numbers, lacks: step.lacks })} ${working}`;
}
