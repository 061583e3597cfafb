// A game that a release saved is found again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "#page/model/board.js";
import { Game } from "#page/play/game.js";
import { SavedProgress } from "#page/play/storage.js";
import { pageOf, sceneOf } from "./support.js";

/** Puzzles, with the keys under which their released pages save. Never change these. */
const RELEASED = [
  [
    "chilja:1:63f1e08db4bd1e77",
    {
      chilja: 1,
      numbers: { from: 1, to: 6 },
      cells: [1, null, null, null, null, null],
      groups: [
        { cells: [0, 1], sum: 7 },
        { cells: [2, 3], sum: 7 },
        { cells: [4, 5], sum: 7 },
      ],
    },
  ],
  [
    "chilja:1:fcdb459cb88dbbd",
    {
      chilja: 1,
      numbers: [9, 1, 5, 3],
      cells: [null, null, null, null],
      groups: [{ cells: [0, 1] }, { cells: [2, 3] }],
    },
  ],
  [
    "chilja:1:519ab0ecaa2e0cb8",
    {
      chilja: 2,
      numbers: [-2, 0, 2, 2, 3, 4, 5, 8, 9],
      cells: [-2, 2, null, null, null, null, null, null],
      allowed: [
        [4, { from: 3, to: 5 }],
        [5, [8, -2, 3, 4]],
      ],
      groups: [
        { cells: [0, 1], sum: "합" },
        { cells: [2, 3], sum: "합" },
        { cells: [4, 5], sum: { from: 9, to: 11 }, residues: { mod: 2, from: 1, to: 1 } },
        { cells: [6, 7], sum: { from: 9, to: 9 } },
        { cells: [5, 6], sum: "T" },
        { cells: [1, 7], sum: 0 },
      ],
    },
  ],
];

test("a puzzle keeps the key that its released page gave it", () => {
  for (const [key, puzzle] of RELEASED) {
    assert.equal(new SavedProgress(new Game(new Board(sceneOf(pageOf(puzzle))))).key, key);
  }
});
