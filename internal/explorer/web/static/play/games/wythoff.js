// Two heaps are drawn as one queen, whose column is the first heap and whose row is the second.
import { h } from "../../lib/dom.js";
import { svg } from "../../lib/icons.js";
import { and, t } from "../../lib/say.js";
import { boardDrawing, caption } from "./drawing.js";
import { ending, finish, goal, heapName, upTo } from "./heaps.js";

/** @typedef {[number, number]} Pair */

const CROWN = "M-.25.16-.33-.17-.14-.02 0-.29.14-.02.33-.17.25.16zM-.25.21h.5v.08h-.5z";

const place = (/** @type {Pair} */ [a, b]) => `translate(${a} ${-b})`;
const square = (/** @type {string} */ name) => svg("rect", { class: name, x: -0.5, y: -0.5, width: 1, height: 1 });
const queen = () =>
  svg("g", { class: "queen" }, svg("circle", { r: 0.46 }), svg("path", { d: CROWN, transform: "scale(.9)" }));

/** @param {import("../games.js").State} state */
function draw({ view, legal }) {
  const trail = /** @type {Pair[]} */ (view.trail);
  const [columns, rows] = trail[0].map((size) => size + 1);
  const now = trail[trail.length - 1];
  const squares = upTo(rows)
    .toReversed()
    .flatMap((b) => upTo(columns).map((a) => /** @type {Pair} */ ([a, b])));
  const reachable = new Set(legal.map((move) => move.id));
  const [fromA, fromB] = trail.at(-2) ?? now;
  const slider = svg("g", { class: "slider" }, queen());
  slider.style.setProperty("--from", `${fromA - now[0]}px ${now[1] - fromB}px`);
  return boardDrawing("wythoff", [-1.9, 0.4 - rows, columns + 1.9, rows + 1.5], {
    art: [
      ...squares.map((at) =>
        svg(
          "g",
          { transform: place(at) },
          square(`square ${(at[0] + at[1]) % 2 ? "" : "shaded"} ${reachable.has(at.join()) ? "reachable" : ""}`),
        ),
      ),
      svg("rect", { class: "rim", x: -0.5, y: 0.5 - rows, width: columns, height: rows }),
      ...upTo(columns).map((a) => caption(a, a, 0.9)),
      ...upTo(rows).map((b) => caption(b, -0.9, -b)),
      caption(heapName(0), (columns - 1) / 2, 1.55),
      svg("g", { transform: `translate(-1.55 ${(1 - rows) / 2}) rotate(-90)` }, caption(heapName(1), 0, 0)),
      svg("polyline", { class: "trail", points: trail.map(([a, b]) => `${a},${-b}`).join(" ") }),
    ],
    spots: [
      ...squares.map((at) =>
        svg(
          "g",
          { "data-move": at.join(), transform: place(at) },
          square("spot"),
          ...(reachable.has(at.join()) ? [queen()] : []),
        ),
      ),
      svg("g", { transform: place(now), "aria-hidden": "true" }, slider),
    ],
  });
}

/** @type {import("../games.js").Game} */
export const wythoff = {
  name: "wythoff",
  title: t("Wythoff's game"),
  blurb: t("Race a queen to the corner. The safe squares follow the golden ratio."),
  cover: { setup: { heaps: "9 5" }, moves: ["7,3"] },
  fields: [{ name: "heaps", label: t("Two heaps"), value: "14 10", examples: ["14 10", "7 7", "24 17"] }, ending],
  rules: (_, setup) =>
    `${t("Take any number from one heap, or the same number from both: the queen moves left, down or diagonally.")} ${goal(setup)}`,
  gesture: t("Choose a tinted square for the queen."),
  finish,
  draw,
  describe: ({ view }) => t("The heaps are {sizes}.", { sizes: and(view.trail.at(-1)) }),
  panel: t("Safe squares"),
  explain: ({ reason, heaps, lost }) => [
    h("p", { class: "muted" }, `${t("Move to a square with a diamond, and the other player is lost.")} ${reason}`),
    h(
      "p",
      { class: "play-pairs figure", dir: "ltr" },
      /** @type {Pair[]} */ (lost)
        .filter(([a, b]) => a <= b && a <= Math.min(...heaps) && b <= Math.max(...heaps))
        .map((pair) => h("span", {}, pair.join(", "))),
    ),
  ],
  annotate: (
    { lost },
    {
      view: {
        trail: [start],
      },
    },
  ) =>
    svg(
      "g",
      {},
      .../** @type {Pair[]} */ (lost)
        .filter(([a, b]) => a <= start[0] && b <= start[1])
        .map((at) => svg("path", { class: "safe", d: "M0-.24.24 0 0 .24-.24 0z", transform: place(at) })),
    ),
};
