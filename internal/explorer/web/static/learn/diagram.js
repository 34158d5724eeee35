import { legendEntry } from "../board/controls.js";
import { BORN, GLYPHS, MARKS, SURVIVES } from "../board/palette.js";
import { h } from "../lib/dom.js";
import { svg } from "../lib/icons.js";
import { list, t } from "../lib/say.js";
import { ARROW, arrowOf, hasArrows } from "./arrows.js";
import { markup } from "./markup.js";
import { PAGE } from "./tongue.js";

/**
 * @typedef {object} Frame Each row has a character for each cell: its state after "0", or a space for no cell.
 * @property {string} [label]
 * @property {string[]} rows
 * @property {string[]} [counts]
 * @property {string[]} [next]
 * @property {string[]} [outline]
 * @property {boolean} [tiles] Whether it is a board for dominoes.
 * @property {string} [rule]
 * @property {string[]} [colours] Of each state, if there are more than two.
 *
 * @typedef {{caption: string, strips: {label?: string, frames: Frame[]}[]}} Diagram
 * @typedef {{x: number, y: number, state: number}} Cell
 */

const DIES = 3;
/** Sizes in pixels. */
const COLUMN = 590;
const GAP = 10;

/** @param {string[]} rows @returns {Cell[]} */
const cellsOf = (rows) =>
  rows.flatMap((row, y) => Array.from(row, (mark, x) => ({ x, y, state: mark.charCodeAt(0) - 48 })));

/** @param {Cell[]} cells @param {number} inset */
const squares = (cells, inset) =>
  cells.map(({ x, y }) => `M${x + inset} ${y + inset}h${1 - 2 * inset}v${1 - 2 * inset}h${2 * inset - 1}z`).join("");

/** Returns the sides of marked cells that face unmarked ones. @param {string[]} rows */
function border(rows) {
  const side = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ path) =>
    (rows[y]?.[x] ?? "0") === "0" ? path : "";
  return cellsOf(rows)
    .filter(({ state }) => state > 0)
    .map(
      ({ x, y }) =>
        side(x, y - 1, `M${x} ${y}h1`) +
        side(x, y + 1, `M${x} ${y + 1}h1`) +
        side(x - 1, y, `M${x} ${y}v1`) +
        side(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join("");
}

/** @param {Cell} cell @param {(typeof MARKS)[number]} mark */
function glyph({ x, y }, mark) {
  const path = svg("path", {
    d: GLYPHS[mark.glyph],
    class: mark.token,
    transform: `translate(${x + 0.08} ${y + 0.08}) scale(0.0084)`,
  });
  path.style.fill = `var(--${mark.token})`;
  return path;
}

/** @param {Cell[]} cells @param {string[]} counts @param {string[]} next */
function drawCounts(cells, counts, next) {
  return cells.flatMap((cell) => {
    const lives = next[cell.y][cell.x] !== "0";
    const mark = cell.state ? MARKS[lives ? SURVIVES : DIES] : lives && MARKS[BORN];
    const count = svg(
      "text",
      { x: cell.x + 0.5, y: cell.y + 0.68, class: mark ? `on-${mark.token}` : "" },
      counts[cell.y][cell.x],
    );
    return mark ? [glyph(cell, mark), count] : [count];
  });
}

/** @param {Cell[]} cells @param {string[]} colours @param {boolean} withArrows */
function drawStates(cells, colours, withArrows) {
  return cells.flatMap((cell) => {
    const square = svg("rect", {
      x: cell.x + 0.05,
      y: cell.y + 0.05,
      width: 0.9,
      height: 0.9,
      rx: 0.18,
      fill: colours[cell.state],
    });
    const arrow = withArrows && arrowOf(cell.state);
    const transform = arrow ? `translate(${cell.x + 0.5} ${cell.y + 0.5}) rotate(${arrow.degrees})` : "";
    return arrow ? [square, svg("path", { d: ARROW, class: "arrow", stroke: arrow.colour, transform })] : [square];
  });
}

/**
 * @param {Frame} frame
 * @param {object} [look]
 * @param {boolean} [look.bare] Leaves out the board.
 * @param {boolean} [look.ruled] Shows the grid however large the board is.
 * @param {(typeof MARKS)[number]} [look.mark] How live cells look.
 */
export function drawFrame(
  { rows, counts, next, outline, colours, tiles, rule = "" },
  { bare = false, ruled = false, mark = MARKS[0] } = {},
) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = cellsOf(rows).filter(({ state }) => state >= 0);
  const live = cells.filter(({ state }) => state > 0);
  const small = ruled || Math.max(width, height) <= 24;
  const board = small
    ? [svg("path", { d: squares(cells, 0), class: "ground ruled" })]
    : [svg("rect", { width, height, class: "ground" })];
  const drawn = tiles
    ? [svg("path", { d: squares(cells, 0), class: "ground tiles" })]
    : counts && next
      ? drawCounts(cells, counts, next)
      : colours
        ? drawStates(live, colours, hasArrows(rule))
        : small
          ? live.map((cell) => glyph(cell, mark))
          : [svg("path", { d: squares(live, 0), class: "mass" })];
  return svg(
    "svg",
    {
      class: "frame",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": describe(rows, tiles ? cells : live, Boolean(tiles)),
    },
    ...(bare ? [] : board),
    ...drawn,
    ...(outline ? [svg("path", { d: border(outline), class: "outline" })] : []),
  );
}

/**
 * Spells out a small picture for a screen reader.
 * @param {string[]} rows
 * @param {Cell[]} live
 * @param {boolean} tiles
 */
function describe(rows, live, tiles) {
  const sizes = { count: live.length, width: rows[0].length, height: rows.length };
  const summary = tiles
    ? t("{count, plural, one {# free square} other {# free squares}} on a grid {width} wide and {height} high.", sizes)
    : t("{count, plural, one {# live cell} other {# live cells}} on a grid {width} wide and {height} high.", sizes);
  if (live.length === 0 || live.length > 12) return summary;
  const details = rows.flatMap((_, row) => {
    const columns = live.filter(({ y }) => y === row).map(({ x }) => x + 1);
    return columns.length > 0 ? t("Row {row}: column {columns}.", { row: row + 1, columns: list(columns) }) : [];
  });
  return [summary, ...details].join(" ");
}

/**
 * Lays frames side by side, as large as suits their cells, and wraps them where they would be too small to read.
 * @param {Frame[]} frames
 * @param {number} room In pixels.
 * @param {(typeof MARKS)[number]} [mark]
 */
export function strip(frames, room, mark) {
  const [{ rows, counts, colours, tiles }] = frames;
  const { length: across } = rows[0];
  const [least, most] =
    counts || tiles ? [24, 38] : colours ? [across > 8 ? 13 : 18, 22] : across <= 3 ? [16, 20] : [1.6, mark ? 28 : 20];
  const natural = frames.length * (across * most + GAP) - GAP;
  return h(
    "div",
    { class: "frames", dir: "ltr", style: { width: `${Math.min(natural, room)}px`, "--least": `${across * least}px` } },
    frames.map((frame) =>
      h("div", {}, drawFrame(frame, { mark }), frame.label && h("span", { class: "figure", ...PAGE }, frame.label)),
    ),
  );
}

/** @param {Diagram} data */
export function diagram({ caption, strips }) {
  const gallery = strips.every(({ frames }) => frames.length === 1);
  const counted = strips.some(({ frames }) => frames[0].counts);
  const room = gallery ? (COLUMN - 2 * GAP * (strips.length - 1)) / strips.length : COLUMN;
  return h(
    "figure",
    { class: "plate" },
    h(
      "div",
      { class: gallery && strips.length <= 3 ? "strips abreast" : "strips" },
      strips.map(({ label, frames }) => h("div", { class: "strip" }, label && markup("b", label), strip(frames, room))),
    ),
    counted &&
      h(
        "ul",
        { class: "legend", ...PAGE },
        [BORN, SURVIVES, DIES].map((i) => legendEntry(MARKS[i])),
      ),
    Boolean(caption) && markup("figcaption", caption),
  );
}
