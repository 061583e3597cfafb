// Everything that the replay says, in English and Korean.

/** @import { Moment, Pruned, TooLarge, TooSmall } from "#page/trace/search.js" */

/** @param {Pruned} step */
const range = ({ from, to }) => (from === to ? `${from}` : `${from}…${to}`);

export const en = {
  other: "한국어",
  heading: "Backtracking, step by step",
  first: "First step",
  back: "Step back",
  forward: "Step forward",
  nextCut: "Next cut",
  last: "Last step",
  play: "Play",
  pause: "Pause",
  position: "Step",
  speed: "Speed",
  pool: "The numbers, for this cell",
  place: "tried",
  undo: "taken back",
  "too-small": "cut as too small",
  "too-large": "cut as too large",
  start:
    "The search fills one cell at a time. Before it tries a number, two bounds ask whether " +
    "the group could still reach its sum.",
  solved: "Every group has its sum: solved.",
  impossible: "Every branch is tried or cut, so there is no solution.",
  "cut-short": "The recording stops here, before the search does.",
  /** @param {number} number */
  placed: (number) => `Try ${number} here.`,
  /** @param {number | null} number */
  undone: (number) => `Nothing fits after ${number}. Take it back.`,
  /** @param {TooSmall} step */
  tooSmall: (step) =>
    `Too small: ${range(step)}. The group lacks ${step.lacks}. With ${step.to} here, even the ` +
    `largest free numbers bring only ${step.greatest}.`,
  /** @param {TooLarge} step */
  tooLarge: (step) =>
    `Too large: ${range(step)}. The group lacks ${step.lacks}. With ${step.from} here, even the ` +
    `smallest numbers allowed bring ${step.least}.`,
};

/** @type {typeof en} */
export const ko = {
  other: "English",
  heading: "백트래킹, 한 단계씩",
  first: "처음으로",
  back: "이전 단계",
  forward: "다음 단계",
  nextCut: "다음 가지치기",
  last: "끝으로",
  play: "재생",
  pause: "멈춤",
  position: "단계",
  speed: "속도",
  pool: "이 칸에 넣을 수 있는 수",
  place: "시도",
  undo: "되돌림",
  "too-small": "너무 작아 제외",
  "too-large": "너무 커서 제외",
  start:
    "탐색은 한 칸씩 채웁니다. 수를 넣기 전에, 묶음이 아직 합에 이를 수 있는지 " +
    "두 가지 한계로 확인합니다.",
  solved: "모든 묶음의 합이 맞습니다. 풀렸습니다.",
  impossible: "모든 가지를 시도하거나 잘라 냈으므로 해가 없습니다.",
  "cut-short": "탐색은 끝나지 않았지만 기록은 여기까지입니다.",
  placed: (number) => `이 칸에 넣어 봅니다: ${number}`,
  undone: (number) => `${number} 다음에는 맞는 수가 없어 되돌립니다.`,
  tooSmall: (step) =>
    `너무 작습니다: ${range(step)}. 묶음에 ${step.lacks}만큼 모자란데, 이 칸이 ${step.to}일 때 ` +
    `남은 가장 큰 수들을 더해도 ${step.greatest}뿐입니다.`,
  tooLarge: (step) =>
    `너무 큽니다: ${range(step)}. 묶음에 ${step.lacks}만큼 모자란데, 이 칸이 ${step.from}일 때 ` +
    `쓸 수 있는 가장 작은 수들만 더해도 ${step.least}입니다.`,
};

/**
 * What the last step did, and why.
 * @param {typeof en} words
 * @param {Moment} moment
 */
export function explain(words, { step, takenBack }) {
  switch (step?.kind) {
    case "place":
      return words.placed(step.number);
    case "undo":
      return words.undone(takenBack);
    case "too-small":
      return words.tooSmall(step);
    case "too-large":
      return words.tooLarge(step);
    default:
      return words.start;
  }
}
