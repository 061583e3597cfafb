// The legend under the picture, whose entries are also its switches.

import { toggled } from "#page/lists.js";
import { LAYERS } from "#page/model/store.js";
import { parseColor } from "#page/picture/colors.js";
import { swatch, tint } from "#page/ui/chips.js";
import { all, byId, element } from "#page/ui/dom.js";

/** @import { Viewer } from "#page/viewer.js" */

/** Switches for super-groups are made this many at a time. */
const BATCH = 200;

/** @param {Viewer} viewer */
export function setUpLegend(viewer) {
  setUpLayers(viewer);
  setUpSuperGroups(viewer);
  viewer.store.watch(["coloring", "modulus", "language"], () => {
    byId("color-key").replaceChildren(...colorKey(viewer));
  });
}

/** @param {Viewer} viewer */
function setUpLayers({ board, store }) {
  const { links, edges, origins } = board.scene;
  const present = {
    centers: board.isCenter.includes(1),
    peripherals: true,
    clusterLinks: links.cluster.length > 0 || board.groups.some(({ shape }) => shape !== "star"),
    superLinks: links.super.length > 0,
    edges: edges.length > 0,
  };
  if (links.cluster.length === 0) all("#show-clusterLinks ~ span")[0].dataset.text = "outlines";
  if (!present.centers) all("#show-peripherals ~ span")[0].dataset.text = "allNumbers";
  byId("origin-key").hidden = origins.length === 0;
  for (const layer of LAYERS) {
    const box = byId(`show-${layer}`, HTMLInputElement);
    box.parentElement?.toggleAttribute("hidden", !present[layer]);
    box.addEventListener("change", () => {
      store.update({ hiddenLayers: toggled(store.view.hiddenLayers, layer, !box.checked) });
    });
    store.watch(
      ["hiddenLayers"],
      ({ hiddenLayers }) => (box.checked = !hiddenLayers.includes(layer)),
    );
  }
}

/** @param {Viewer} viewer */
function setUpSuperGroups({ board, store, composer, wording }) {
  const list = byId("super-switches");
  const everything = byId("show-all", HTMLInputElement);
  byId("supers").hidden = board.superCount === 0;

  const refresh = () => {
    const { hiddenSupers, coloring } = store.view;
    const hidden = new Set(hiddenSupers);
    all("input", list).forEach((box, index) => {
      Object.assign(box, { checked: !hidden.has(index) });
      box.setAttribute("aria-label", wording.words.tier(0, index + 1));
    });
    list.classList.toggle("plain", coloring !== "super-group");
    everything.checked = hidden.size === 0;
    everything.indeterminate = hidden.size > 0 && hidden.size < board.superCount;
  };
  const addBatch = () => {
    const end = Math.min(board.superCount, list.childElementCount + BATCH);
    for (let index = list.childElementCount; index < end; index++) {
      const box = element("input", { type: "checkbox" });
      box.addEventListener("change", () => {
        store.update({ hiddenSupers: toggled(store.view.hiddenSupers, index, !box.checked) });
      });
      const style = tint(composer.colors().at(index));
      list.append(element("label", { style }, [box, element("span", {}, [String(index + 1)])]));
    }
    byId("more-supers").hidden = end === board.superCount;
    refresh();
  };

  everything.addEventListener("change", () => {
    store.update({ hiddenSupers: everything.checked ? [] : [...Array(board.superCount).keys()] });
  });
  byId("more-supers").addEventListener("click", addBatch);
  addBatch();
  store.watch(["hiddenSupers", "coloring", "language"], refresh);
}

/**
 * What the colours mean, when they do not stand for groups.
 * @param {Viewer} viewer
 */
function colorKey({ board, store, composer }) {
  const { coloring, modulus } = store.view;
  const { ramp, palette } = board.scene;
  if (coloring === "value") {
    const steps = ramp.map(([fill]) => swatch(parseColor(fill)));
    return [`${board.lowest}`, element("span", { class: "ramp" }, steps), `${board.highest}`];
  }
  if (coloring !== "residue") return [];
  const classes = Array.from({ length: Math.min(modulus, palette.length) }, (_, rest) => {
    const name = rest + palette.length < modulus ? `${rest}, ${rest + palette.length}…` : `${rest}`;
    return element("span", { class: "chip", style: tint(composer.colors().at(rest)) }, [name]);
  });
  return [`mod ${modulus}`, ...classes];
}
