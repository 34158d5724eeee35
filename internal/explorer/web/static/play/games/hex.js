import { h } from "../../lib/dom.js";
import { svg } from "../../lib/icons.js";
import { list, t } from "../../lib/say.js";
import { boardDrawing, caption, cellOf, letter } from "./drawing.js";
import { upTo } from "./heaps.js";

const ROW_HEIGHT = Math.sqrt(3) / 2;
const HEXAGON = upTo(6)
  .map((i) => [Math.sin, Math.cos].map((part) => part((i * Math.PI) / 3) / Math.sqrt(3)))
  .join(" ");
/** How many cells the coloured edges reach beyond the centres of the outermost ones. */
const RIM = 1.42;
const sides = ["Black", "White"];

/** @param {number} column @param {number} row @returns {[number, number]} */
const point = (column, row) => [column + row / 2, row * ROW_HEIGHT];

/** @param {string} name */
const centre = (name) => point(cellOf(name).column, cellOf(name).row);

/** Each edge is a wedge from the middle, with the board's sharp corners cut off. @param {number} size */
function edges(size) {
  const [near, middle] = [-RIM, (size - 1) / 2];
  const top = [
    [middle, middle],
    [near + 0.45, near + 0.45],
    [near + 0.9, near],
    [size - 1 + RIM, near],
  ];
  const opposite = top.map((at) => at.map((n) => size - 1 - n));
  const wedge = (/** @type {number[][]} */ corners, /** @type {string} */ side) =>
    svg("polygon", {
      class: `edge side-${side}`,
      points: corners.map(([column, row]) => point(column, row)).join(" "),
    });
  return [top, opposite].flatMap((corners) => [
    wedge(corners, "black"),
    wedge(
      corners.map((at) => at.toReversed()),
      "white",
    ),
  ]);
}

/** @param {import("../games.js").State} state */
function draw({ view: { size, stones, chain }, played }) {
  const names = upTo(size).flatMap((row) => upTo(size).map((column) => letter(column) + (row + 1)));
  const latest = played.at(-1)?.id === "swap" ? Object.keys(stones)[0] : played.at(-1)?.id;
  const at = (/** @type {string} */ name) => `translate(${centre(name)})`;
  const stone = (/** @type {string} */ side, kind = "") =>
    svg("circle", { class: `stone side-${side.toLowerCase()} ${kind}`, r: 0.39 });
  const [left, top] = point(-RIM + 0.35, -RIM - 0.1);
  return boardDrawing("hex", [left, top, 1.5 * (size - 1) - 2 * left, ROW_HEIGHT * (size - 1) - 2 * top], {
    art: [
      ...edges(size),
      ...upTo(size).flatMap((i) =>
        [-0.95, size - 0.05].flatMap((out) => [
          caption(letter(i), ...point(i, out), "coordinate on-black"),
          caption(i + 1, ...point(out, i), "coordinate on-white"),
        ]),
      ),
      ...names.map((name) => svg("polygon", { class: "cell", points: HEXAGON, transform: at(name) })),
      ...names
        .filter((name) => stones[name])
        .map((name) =>
          svg(
            "g",
            { transform: at(name) },
            stone(stones[name], name === latest ? "placed" : ""),
            ...(name === latest ? [svg("circle", { class: "latest", r: 0.1 })] : []),
          ),
        ),
      svg("polyline", { class: "chain", points: chain.map(centre).join(" "), pathLength: 1 }),
    ],
    spots: names.map((name) =>
      svg(
        "g",
        { "data-move": name, transform: at(name) },
        svg("polygon", { class: "spot", points: HEXAGON }),
        stone(sides[played.length % 2], "ghost"),
      ),
    ),
  });
}

/** @type {import("../games.js").Game} */
export const hex = {
  name: "hex",
  title: t("Hex"),
  blurb: t("Join your two edges. Piet Hein invented it, and so did John Nash, who proved that the first player wins."),
  cover: { setup: { size: "5" }, moves: ["c3", "c2", "d2", "b4", "c4", "d3", "e1"] },
  fields: [
    {
      name: "size",
      label: t("Board"),
      value: "7",
      choices: upTo(10).map((i) => [String(i + 2), `${i + 2} × ${i + 2}`]),
    },
    {
      name: "swap",
      label: t("Swap rule"),
      value: "0",
      choices: [
        ["0", t("Off")],
        ["1", t("On")],
      ],
    },
  ],
  rules(_, setup) {
    const goal = t(
      "Take turns to place a stone. Black wins with a chain from top to bottom, and White with one from left to right.",
    );
    const swap = t("White's first move may be to swap: Black's stone turns white, with its row and column exchanged.");
    return setup.swap === "1" ? `${goal} ${swap}` : goal;
  },
  gesture: t("Choose an empty cell."),
  finish: t("That joins the edges."),
  sides: () => sides,
  draw,
  describe({ view: { size, stones } }) {
    const [black, white] = sides.map((side) => list(Object.keys(stones).filter((name) => stones[name] === side)));
    return [
      t("{size} by {size}.::the size of a board", { size }),
      black ? t("Black: {cells}.", { cells: black }) : t("Black: no stones."),
      white ? t("White: {cells}.", { cells: white }) : t("White: no stones."),
    ].join(" ");
  },
  offBoard: { swap: t("Swap::a move in Hex") },
  panel: t("Verdict"),
  explain: () => [
    h(
      "p",
      { class: "muted" },
      t(
        "A proved verdict comes from the exact solver, and holds against any defence. " +
          "Where that runs out of time, the computer samples games by Monte Carlo tree search, and can be wrong even at its perfect level.",
      ),
    ),
  ],
};
