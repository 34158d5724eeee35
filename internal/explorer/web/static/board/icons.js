// The pictures that a rule file gives its states.
import { h } from "../lib/dom.js";
import { slant } from "./lattice.js";
import { css, isLight } from "./palette.js";

/**
 * @import { Palette } from "./palette.js"
 *
 * @typedef {object} IconSet Go's package ruletable describes it.
 * @property {number} side
 * @property {string} pixels In base 64.
 * @property {boolean} tinted
 */

/** Icons in their own colours are drawn for a dark board, unless their file names another. */
const BACKING = "#20242e";

/** @type {WeakMap<IconSet, HTMLCanvasElement>} */
const strips = new WeakMap();

/** Returns a set's icons, one below the other. @param {IconSet} set */
function stripOf(set) {
  let strip = strips.get(set);
  if (strip) return strip;
  const pixels = Uint8ClampedArray.from(atob(set.pixels), (byte) => byte.charCodeAt(0));
  const image = new ImageData(pixels, set.side);
  strip = h("canvas", { width: image.width, height: image.height });
  strip.getContext("2d")?.putImageData(image, 0, 0);
  strips.set(set, strip);
  return strip;
}

/**
 * Makes a state's icon for a palette or a legend.
 * @param {import("./board.js").Board} board Its rule has icons.
 * @param {number} state From 1.
 * @param {number} side In pixels.
 */
export function iconSample({ palette, rule }, state, side) {
  const canvas = drawIcon(palette, state, Math.round(side * devicePixelRatio), rule.lattice);
  canvas.className = "icon-sample";
  Object.assign(canvas.style, { width: `${side}px`, height: `${side}px`, background: css(palette.background) });
  return canvas;
}

/**
 * Draws a state's icon in the middle of a new canvas. Icons are made for square cells, so a hexagonal board shears them.
 * @param {Palette} palette It has icons.
 * @param {number} state From 1.
 * @param {number} side The cell's, in the screen's pixels.
 * @param {import("./lattice.js").Lattice} lattice
 */
export function drawIcon(palette, state, side, lattice) {
  const hexagonal = lattice === "hexagons";
  const set = palette.icons.findLast((each) => each.side <= side * 1.25) ?? palette.icons[0];
  const strip = stripOf(set);
  const top = Math.min((state - 1) * set.side, strip.height - set.side);
  const extent = side + (hexagonal ? 2 * Math.ceil(side / 4) : 0);
  const canvas = h("canvas", { width: extent, height: extent });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // The grid's line takes the first row and column.
  context.setTransform(side - 1, 0, ...slant(lattice, 0, side - 1), (extent + 1) / 2, (extent + 1) / 2);
  context.imageSmoothingEnabled = hexagonal || side < 2 * set.side;
  context.drawImage(strip, 0, top, set.side, set.side, -0.5, -0.5, 1, 1);
  if (set.tinted || (isLight(palette.background) && !palette.ownBackground)) {
    context.globalCompositeOperation = set.tinted ? "source-in" : "destination-over";
    context.fillStyle = set.tinted ? css(palette.states[state] ?? palette.faint) : BACKING;
    context.fillRect(-0.5, -0.5, 1, 1);
  }
  return canvas;
}
