// What can be read straight off a position: a group with one way left, or a number with one place.

import { admits } from "#page/play/hints/position.js";

/** @import { Homes, Position } from "#page/play/hints/position.js" */
/** @import { Hint, Place, Statement } from "#page/play/hints/types.js" */

/** A hint goes through this many places where a number does not fit, and sums up any more. */
const MOST_MISFITS = 4;

/**
 * The list, if it is short enough to read out.
 * @template T
 * @param {T[] | null} items
 * @param {number} most
 */
export const readable = (items, most = 6) => (items && items.length <= most ? items : null);

/**
 * @param {Position} position
 * @param {Homes} [homes] What claims have settled, where there are any.
 * @returns {Hint | null}
 */
export function glance(position, homes) {
  return onlySet(position, homes) ?? onlyPlace(position, homes);
}

/**
 * @param {Position} position
 * @param {Homes} [homes]
 * @returns {Hint | null}
 */
function onlySet(position, homes) {
  for (const group of position.openGroups()) {
    const ways = position.ways(group, homes);
    if (ways?.length !== 1) continue;
    const [need, entries] = [position.need(group), position.entries(group, ways[0])];
    const rule = need.blanks === 1 && need.least === need.most ? "lastBlank" : "onlySet";
    /** @type {Statement} */
    const statement = homes
      ? { say: "onlyWayLeft", need, ways: readable(position.ways(group)) }
      : { say: rule, need };
    return { rule, reason: [[statement]], entries };
  }
  return null;
}

/**
 * @param {Position} position
 * @param {Homes} [homes]
 * @returns {Hint | null}
 */
function onlyPlace(position, homes) {
  for (const [number, places] of position.survey(homes)) {
    const mine = homes?.has(number) ?? false;
    if (places.length !== 1 || (position.hasSpares && !mine)) continue;
    const [[cell]] = places;
    const before = homes && !mine ? (position.survey().get(number) ?? []) : position.places;
    const open = before.filter(
      ([at]) => admits(homes, at, number) && position.board.evaluator.allows(at, number),
    );
    const others = readable(
      open.filter((place) => place[0] !== cell),
      MOST_MISFITS,
    );
    /** @type {Statement} */
    const start = homes
      ? { say: "mustGoIn", number, places: readable(open), mine }
      : { say: "mustGo", number };
    /** @type {Statement[][]} */
    const reason = others
      ? [
          [start],
          ...others.map((place) => [misfit(position, place, number, homes)]),
          [{ say: "oneLeft" }],
        ]
      : [[start, { say: "allButOne", number, claimed: !!homes }]];
    return { rule: "onlyPlace", reason, entries: [{ cell, value: number }] };
  }
  return null;
}

/**
 * Why a number does not fit a place: what some group would then need, and could not have.
 * @param {Position} position
 * @param {Place} place
 * @param {number} number
 * @param {Homes} [homes]
 * @returns {Statement}
 */
function misfit(position, place, number, homes) {
  /** @param {Homes} [claims] */
  const refusing = (claims) =>
    position.board.groupsOf[place[0]].filter(
      (group) => position.offers(group, place, claims)?.has(number) === false,
    );
  const outright = refusing();
  const [group] = [...outright, ...refusing(homes)];
  const need = position.with([{ cell: place[0], value: number }]).need(group);
  return { say: "misfit", place, need, claimed: outright.length === 0 };
}
