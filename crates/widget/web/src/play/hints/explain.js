// Puts a hint into words: first its reason, and only then its answer.

import { added } from "#page/multiset.js";
import { Names } from "#page/play/hints/names.js";
import { needsOf } from "#page/play/hints/next.js";

/** @import { Position } from "#page/play/hints/position.js" */
/** @import { Entry, Hint, Need, Place, Statement } from "#page/play/hints/types.js" */
/** @import { Wording } from "#page/text/wording.js" */

const HEADINGS = /** @type {const} */ ({
  wrong: "ruleWrong",
  lastBlank: "ruleLastBlank",
  onlySet: "ruleOnlySet",
  onlyPlace: "ruleOnlyPlace",
  needed: "ruleNeeded",
  claim: "ruleClaim",
  contradiction: "ruleContradiction",
  search: "ruleSearch",
});

export class Explanation {
  /**
   * @param {{position: Position, hint: Hint}} lesson
   * @param {Wording} wording
   */
  constructor({ position, hint }, wording) {
    this.position = position;
    this.hint = hint;
    this.wording = wording;
    this.say = wording.speaker("hints");
    this.names = new Names(position, wording);
    // Korean has no capitals, and may begin with a cell's name.
    /** @param {string} text */
    const sentence = (text) => (wording.side ? text : text[0].toUpperCase() + text.slice(1));
    const [first, ...rest] = hint.reason.map((paragraph) =>
      paragraph.map((statement) => sentence(this.#word(statement))).join(" "),
    );
    const { key, labels } = this.names;
    /** The reason, in paragraphs. */
    this.reason = [`${this.say(HEADINGS[hint.rule])} ${first}`, ...rest];
    if (key.length > 0) this.reason.push(`(${key.join("; ")})`);
    /** The groups to light meanwhile: those that the reason speaks of. */
    this.groups = [...new Set(needsOf(hint).map(({ group }) => group))];
    this.labels = labels;
  }

  get answer() {
    const { hint, names, say } = this;
    if (hint.rule === "wrong") return say("removed");
    return say("answer", {
      entries: this.#entries(hint.entries, (cells) => names.describe(cells)),
    });
  }

  /** @param {Statement} statement */
  #word(statement) {
    const { names, wording, say } = this;
    const { evaluator } = this.position.board;
    const it = statement;
    /** @param {Place} place */
    const name = ([cell]) => names.place(cell);
    /** @param {(string | number)[]} items */
    const all = (items) => names.list("and", items);
    /** @param {(string | number)[]} items */
    const either = (items) => names.list("or", items);
    /** @param {Need} need */
    const lacks = (need) => say("lacks", this.#values(need));
    const unclaimed = "claimed" in it && it.claimed ? say("unclaimed") : "";
    const conditioned = evaluator.constraints.some(({ kind }) => kind !== "sum");
    switch (it.say) {
      case "wrong": {
        const place = names.describe([it.cell]);
        return say(it.surplus ? "surplus" : "misplaced", { number: it.value, place });
      }
      case "sum": {
        const sumName = evaluator.sumName(it.group);
        return say(it.shown ? "sumShown" : "sumSearched", {
          group: wording.groupName(it.group),
          name: sumName ? say("namedSum", { name: sumName }) : say("commonSum"),
          sum: it.sum,
        });
      }
      case "residues": {
        const { modulus = 0, from = 0, to = 0 } = evaluator.residuesOf(it.group) ?? {};
        const group = wording.groupName(it.group);
        return say("residues", { group, modulus, times: this.#span(from, to), most: to });
      }
      case "allowed": {
        const numbers = it.numbers ? all(it.numbers) : say("some");
        return say("allowed", { place: name(it.place), numbers });
      }
      case "lastBlank":
        return say("lastBlank", this.#values(it.need));
      case "onlySet": {
        const unordered = it.need.blanks > 1 ? "oneSetFits" : "oneNumberFits";
        const only = say(it.need.places.length > 1 ? "oneOrderFits" : unordered);
        return say("onlySet", { ...this.#values(it.need), only });
      }
      case "onlyWayLeft":
        if (!it.ways) return say("onlyWayLeft", { lacks: lacks(it.need) });
        return say("onlyWayLeftOf", { lacks: lacks(it.need), ways: this.#ways(it.need, it.ways) });
      case "mustGo":
        return say(evaluator.domains.size > 0 ? "mustGoWhereAllowed" : "mustGo", {
          number: it.number,
        });
      case "mustGoIn": {
        const [number, places] = [it.number, it.places?.map(name)];
        if (it.mine)
          return say("mustGoIn", { number, places: places ? either(places) : say("claimants") });
        if (!places) return say("mustGoToo", { number });
        return say("mustGoTooIn", { number, places: all(places) });
      }
      case "misfit": {
        const place = name(it.place);
        return say("misfit", { place, failure: this.#failure(it.need, unclaimed, place) });
      }
      case "allButOne": {
        const conditions = conditioned ? say("withinConditions") : "";
        return say("allButOne", { number: it.number, unclaimed, conditions });
      }
      case "sets":
        if (!it.sets) return say("severalSets", { lacks: lacks(it.need), unclaimed });
        return say("onlySets", {
          lacks: lacks(it.need),
          unclaimed,
          sets: either(it.sets.map(added)),
        });
      case "everySet":
        return say(it.alone ? "soClaims" : "everySet", {
          group: wording.groupName(it.group),
          numbers: all(it.numbers),
          count: it.numbers.length,
        });
      case "inEverySet":
        return it.count > 1 ? say("inEverySet", { count: it.count }) : say("oneInEverySet");
      case "marks": {
        const marks = it.marks.map(({ place, numbers }) =>
          say(place.length > 1 ? "markOfBlanks" : "mark", {
            place: name(place),
            count: place.length,
            numbers: either(numbers),
          }),
        );
        const conditions = conditioned ? say("andKeepConditions") : "";
        return say("marks", { marks: marks.join("; "), unclaimed, conditions });
      }
      case "together":
        return say("together", { numbers: all(it.numbers), count: it.numbers.length });
      case "reserved": {
        const [numbers, places] = [all(it.numbers), all(it.places.map(name))];
        return say("reserved", { numbers, places, count: it.numbers.length, unclaimed });
      }
      case "offers": {
        const values = { lacks: lacks(it.need), place: name(it.place) };
        if (!it.numbers) return say("limits", values);
        return say("offers", { ...values, numbers: either(it.numbers), unclaimed });
      }
      case "onlyNumber": {
        const [place, count] = [name(it.place), it.place.length];
        const conditions = conditioned ? say("andCondition") : "";
        return say(count > 1 ? "onlyNumbers" : "onlyNumber", {
          place,
          count,
          unclaimed,
          conditions,
        });
      }
      case "ways":
        return say("ways", { lacks: lacks(it.need), ways: this.#ways(it.need, it.ways) });
      case "places":
        return say("places", { number: it.number, places: all(it.places.map(name)) });
      case "suppose":
        return say("suppose", { entries: this.#entries(it.entries, name) });
      case "forced": {
        const numbers = it.entries.map(({ value }) => value);
        const isPlain = it.need.places.length === 1;
        const way = isPlain ? added(numbers) : this.#ways(it.need, [numbers]);
        return say("forced", { lacks: lacks(it.need), way });
      }
      case "deadEnd":
        return say("deadEnd", { failure: this.#failure(it.need) });
      case "oneLeft":
        return say("oneLeft");
      case "search":
        return say("search", { place: name(it.place) });
    }
  }

  /**
   * What a message may say of a group's need.
   * @param {Need} need
   */
  #values({ group, blanks, has, least, most }) {
    return {
      group: this.wording.groupName(group),
      blanks: blanks === 1 ? this.say("oneBlank") : this.say("blanks", { count: blanks }),
      has,
      goal: this.#span(has + least, has + most),
      need: this.#span(least, most),
    };
  }

  /**
   * Why a need cannot be met.
   * @param {Need} need
   * @param {string} unclaimed
   * @param {string} [place] What was just named, and is "it" if it is the group.
   */
  #failure(need, unclaimed = "", place) {
    const values = { ...this.#values(need), unclaimed };
    if (values.group === place) values.group = this.say("it");
    if (need.blanks > 0) return this.say(need.blanks > 1 ? "noSetFits" : "noNumberFits", values);
    return this.say(need.least <= 0 && need.most >= 0 ? "wrongRemainders" : "wrongSum", values);
  }

  /**
   * @param {bigint | number} low
   * @param {bigint | number} high
   */
  #span(low, high) {
    return low === high ? `${low}` : this.say("span", { low, high });
  }

  /**
   * Such as "3 + 9 or 5 + 7", or where the order matters, "A + B = 3 + 9 or 9 + 3".
   * @param {Need} need
   * @param {number[][]} ways
   */
  #ways({ places }, ways) {
    const sums = this.names.list("or", ways.map(added));
    if (places.length === 1) return sums;
    const blanks = places.flat().map((cell) => this.names.label(cell));
    return `${blanks.join(" + ")} = ${sums}`;
  }

  /**
   * Such as "4 and 9 in cluster 3".
   * @param {Entry[]} entries
   * @param {(cells: number[]) => string} name
   */
  #entries(entries, name) {
    const places = this.position.placesOf(entries.map(({ cell }) => cell));
    const parts = places.map((place) => {
      const here = entries.filter(({ cell }) => place.includes(cell));
      const [cells, numbers] = [here.map(({ cell }) => cell), here.map(({ value }) => value)];
      return this.say("inPlace", { numbers: this.names.list("and", numbers), place: name(cells) });
    });
    return parts.join(", ");
  }
}
