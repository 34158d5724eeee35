import { h } from "../../lib/dom.js";
import { svg } from "../../lib/icons.js";
import { list, t } from "../../lib/say.js";
import { boardDrawing, caption, cellOf, letter } from "./drawing.js";
import { upTo } from "./heaps.js";

/**
 * @typedef {{value: string, outcome: "L" | "R" | "N" | "P", mean: string, temperature: string}} Worth
 * @typedef {{rows: string[], worth: Worth | null}} Region
 */

const outcomes = { L: t("Left wins"), R: t("Right wins"), N: t("First to move wins"), P: t("First to move loses") };

/** The column and row of each dot in a drawing. @param {string[]} rows */
const openCells = (rows) =>
  rows.flatMap((text, row) => [...text].flatMap((cell, column) => (cell === "." ? [{ column, row }] : [])));

const tile = (/** @type {{column: number, row: number}} */ { column, row }, name = "square") =>
  svg("rect", { class: name, x: column + 0.03, y: row + 0.03, width: 0.94, height: 0.94, rx: 0.08 });

/** A single cell is worth 0 and gets no name. @param {Region[]} regions */
const named = (regions) =>
  regions
    .filter(({ rows }) => openCells(rows).length > 1)
    .map((region, i) => ({ ...region, name: letter(i % 26).toUpperCase() }));

/** @param {string} id Such as "b1-b2". */
function domino(id, kind = "") {
  const [first, second] = id.split("-").map(cellOf);
  const upright = first.column === second.column;
  const transform = `translate(${(first.column + second.column + 1) / 2} ${(first.row + second.row + 1) / 2}) rotate(${upright ? 90 : 0})`;
  return svg(
    "g",
    { transform },
    svg(
      "g",
      { class: `domino side-${upright ? "left" : "right"} ${kind}` },
      svg("rect", { x: -0.92, y: -0.42, width: 1.84, height: 0.84, rx: 0.14 }),
      svg("path", { d: "M0-.26v.52" }),
      ...(kind === "placed" ? [-0.47, 0.47].map((cx) => svg("circle", { cx, r: 0.08 })) : []),
    ),
  );
}

/** @param {import("../games.js").State} state */
function draw({ view, played, legal }) {
  const rows = /** @type {string[]} */ (view);
  const covered = played.flatMap(({ id }) => id.split("-").map(cellOf));
  return boardDrawing("domineering", [-0.45, -0.45, rows[0].length + 0.9, rows.length + 0.55], {
    art: [
      ...upTo(rows[0].length).map((column) => caption(letter(column), column + 0.5, -0.2)),
      ...rows.map((_, row) => caption(row + 1, -0.2, row + 0.5)),
      ...[...openCells(rows), ...covered].map((cell) => tile(cell)),
      ...played.map(({ id }, i) => domino(id, i === played.length - 1 ? "placed" : "")),
    ],
    spots: legal.map(({ id }) => svg("g", { "data-move": id }, domino(id, "ghost"))),
  });
}

/** Writes a region's name and, if it is short, its value on the cell nearest its middle. @param {Region & {name: string}} region */
function tag({ rows, worth, name }) {
  const cells = openCells(rows);
  const spread = (/** @type {typeof cells[0]} */ from) =>
    cells.reduce((sum, to) => sum + Math.hypot(to.column - from.column, to.row - from.row), 0);
  const { column, row } = cells.reduce((best, cell) => (spread(cell) < spread(best) - 1e-9 ? cell : best));
  const value = !worth ? "?" : worth.value.length > 9 ? "{…}" : worth.value;
  return svg(
    "g",
    {},
    ...cells.map((cell) => tile(cell, `region outcome-${worth?.outcome}`)),
    caption(name, column + 0.17, row + 0.19, "region-name"),
    caption(value, column + 0.5, row + 0.52, value.length > 4 ? "region-value long" : "region-value"),
  );
}

/** @param {Worth | null} worth */
function describeWorth(worth) {
  if (!worth) return t("Too large to value in time");
  const values = { ...worth, outcome: outcomes[worth.outcome] };
  const cold = /^(-|0$)/.test(worth.temperature);
  return cold ? values.outcome : t("{outcome}; mean {mean}, temperature {temperature}", values);
}

/** @param {string} title @param {Worth | null} worth */
function line(title, worth) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, title),
    h(
      "td",
      {},
      h("strong", { class: "mono", dir: "ltr" }, worth?.value ?? "?"),
      h("div", { class: "muted" }, describeWorth(worth)),
    ),
  );
}

/** @type {import("../games.js").Game} */
export const domineering = {
  name: "domineering",
  title: t("Domineering"),
  blurb: t("Upright dominoes against flat ones. The board breaks into regions, and each has a value."),
  cover: { setup: { board: "4x6" }, moves: ["b1-b2", "c3-d3", "e1-e2", "a4-b4", "f3-f4"] },
  fields: [
    {
      name: "board",
      label: t("Board"),
      value: "5x5",
      examples: ["4x4", "5x5", "6x6", "8x8"],
      placeholder: t("5x5, or ..#/..."),
    },
    {
      name: "opener",
      label: t("First side"),
      value: "left",
      choices: [
        ["left", t("Left::a player")],
        ["right", t("Right::a player")],
      ],
    },
  ],
  rules: () => t("Left places dominoes upright, and Right places them flat. Whoever has no room for one loses."),
  gesture: t("Aim between two empty cells."),
  finish: t("There is no room for a reply."),
  sides: (setup) => (setup.opener === "right" ? ["Right", "Left"] : ["Left", "Right"]),
  draw,
  describe({ view }) {
    const cells = openCells(view).map(({ column, row }) => letter(column) + (row + 1));
    return cells.length > 0 ? t("Empty cells: {cells}.", { cells: list(cells) }) : t("Empty cells: none.");
  },
  panel: t("Values"),
  explain: ({ regions, total }) => [
    h(
      "table",
      { class: "play-regions", "aria-label": t("The value of each region") },
      h(
        "tbody",
        {},
        named(regions).map(({ name, worth }) => line(name, worth)),
      ),
      named(regions).length !== 1 && h("tfoot", {}, line(t("Sum"), total)),
    ),
    h(
      "p",
      { class: "muted" },
      t(
        "Each region is a game of its own, and their values add up. A positive number is spare moves for Left, and a negative one for Right. " +
          "In {a|b}, Left can move to a and Right to b.",
      ),
    ),
  ],
  annotate: ({ regions }) => svg("g", {}, ...named(regions).map(tag)),
};
