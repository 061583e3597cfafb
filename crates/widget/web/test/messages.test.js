// The pages fill in a message as Rust does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { speaker } from "#page/text/messages.js";

const AREA = {
  faults: ["{count} {count|fault|faults} in {3,5}", "오류 {count}개"],
  by: ["by {value}", "{value}{value|으로|로}, {value}{value|이|가}"],
};

test("forms suit their values", () => {
  const [english, korean] = [speaker(AREA, "en"), speaker(AREA, "ko")];
  assert.equal(english("faults", { count: 1 }), "1 fault in {3,5}");
  assert.equal(english("faults", { count: 2n }), "2 faults in {3,5}");
  assert.deepEqual(
    [3, 7, 12, "칸", "줄", "수(2)"].map((value) => korean("by", { value })),
    ["3으로, 3이", "7로, 7이", "12로, 12가", "칸으로, 칸이", "줄로, 줄이", "수(2)로, 수(2)가"],
  );
});

test("a value stays text, and a missing one is an error", () => {
  const say = speaker(AREA, "en");
  assert.equal(say("by", { value: "{value} $&" }), "by {value} $&");
  assert.throws(() => say("by"), /needs value/);
});
