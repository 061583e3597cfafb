// A short shower of paper for a finished puzzle.

import { prefersStillness } from "#page/motion.js";
import { element } from "#page/ui/dom.js";

const PIECES = 70;

/** @param {string[]} colors */
export function celebrate(colors) {
  if (prefersStillness()) return;
  for (let count = 0; count < PIECES; count++) {
    const style = `background:${colors[count % colors.length]};left:${100 * Math.random()}%`;
    const piece = element("i", { class: "confetti", style });
    const [drift, spin] = [200 * (Math.random() - 0.5), 4 * (Math.random() - 0.5)];
    document.body.append(piece);
    piece
      .animate(
        { transform: `translate(${drift}px, 105vh) rotate3d(1, 1, 1, ${spin}turn)` },
        { duration: 1400 + 1000 * Math.random(), delay: 600 * Math.random(), easing: "ease-in" },
      )
      .addEventListener("finish", () => piece.remove());
  }
}
