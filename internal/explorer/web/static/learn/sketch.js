// Small pictures of the reader's drawings.
import { h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { drawFrame } from "./diagram.js";

/** @typedef {{cells: number, rows: string[]}} Sketch Rows are as in a Frame, and show only the top-left corner. */

const MAX_SIDE = 48;
const MIN_SIDE = 6;

/**
 * @param {string} rle As the server writes it.
 * @returns {Sketch}
 */
export function sketchOf(rle) {
  const runs = rle.replaceAll(/^(#|x\s*=).*|\s/gm, "").matchAll(/(\d*)([p-y]?\D)/g);
  const rows = [""];
  let cells = 0;
  let y = 0;
  for (const [, digits, tag] of runs) {
    const count = Number(digits || 1);
    if (tag === "!") break;
    if (tag === "$") {
      y += count;
      continue;
    }
    const live = tag !== "b" && tag !== ".";
    if (live) cells += count;
    if (y < MAX_SIDE) rows[y] = (rows[y] ?? "") + String(Number(live)).repeat(Math.min(count, MAX_SIDE));
  }
  return { cells, rows: Array.from(rows, (row = "") => row.slice(0, MAX_SIDE)) };
}

/** @param {Sketch} sketch */
export function drawSketch({ rows }) {
  const width = Math.max(...rows.map((row) => row.length));
  const side = Math.max(MIN_SIDE, width, rows.length);
  const [left, top] = [(side - width) >> 1, (side - rows.length) >> 1];
  const square = Array.from({ length: side }, (_, y) => ("0".repeat(left) + (rows[y - top] ?? "")).padEnd(side, "0"));
  return h("span", { class: "sketch", "aria-hidden": true }, drawFrame({ rows: square }, { bare: true }));
}

/** @param {Sketch} sketch */
export const describeSketch = ({ cells }) => t("{cells, plural, one {# live cell} other {# live cells}}", { cells });
