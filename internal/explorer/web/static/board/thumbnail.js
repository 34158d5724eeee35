import { svg } from "../lib/icons.js";
import { cornersOf, slant } from "./lattice.js";

/** @import { Lattice } from "./lattice.js" */

/**
 * Draws a small pattern in which a space is a dead cell. Of triangles, the first place is one that points down.
 * @param {string[]} rows
 * @param {Lattice} lattice
 */
export function thumbnail(rows, leastSide = 7, lattice = "squares") {
  const [columns, lines] = [Math.max(0, ...rows.map((row) => row.length)), rows.length];
  const [shear, height] = slant(lattice, 0, lines);
  const overhang = lattice === "squares" ? 0 : 1;
  const [across, down] = [columns - shear, height].map((length) => Math.max(length + overhang, leastSide));
  const cells = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === " " ? [] : tile(lattice, x, y))));
  const viewBox = `${(columns + shear - across) / 2} ${(height - down) / 2} ${across} ${down}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...cells);
}

/** @param {Lattice} lattice @param {number} x @param {number} y */
function tile(lattice, x, y) {
  if (lattice === "squares") return svg("rect", { x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.2 });
  const inset = (/** @type {number} */ part) => 0.07 + 0.86 * part;
  const corners = cornersOf({ lattice, upturned: false }, { x: BigInt(x), y: BigInt(y) });
  return svg("polygon", { points: corners.map(([u, v]) => slant(lattice, x + inset(u), y + inset(v))).join(" ") });
}
