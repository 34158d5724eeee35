// What the heap games share: the drawing of heaps, the binary table and the choice of ending.
// The drawings need boards.css.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/say.js";

/** @type {import("../games.js").Field} */
export const ending = {
  name: "misere",
  label: t("Last move::who makes it wins or loses"),
  value: "0",
  choices: [
    ["0", t("Wins::the last move")],
    ["1", t("Loses (misère)")],
  ],
};

/** @param {import("../games.js").Setup} setup */
export const goal = (setup) =>
  setup.misere === "1" ? t("Whoever makes the last move loses.") : t("Whoever makes the last move wins.");

export const finish = t("That was the last move.");

/** @param {number} heap Counted from 0. */
export const heapName = (heap) => t("Heap {n}", { n: heap + 1 });

/** @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, i) => i);

/**
 * Draws heaps, with a trace of each piece that has gone. A piece's data-move is the heaps left if it is taken
 * with all those after it.
 * @param {number[][]} trail The heaps at the start and after each move.
 * @param {string} [pieces] "matches" or "stones".
 */
export function drawHeaps(trail, pieces = "matches") {
  const [start, heaps, before] = [trail[0], trail[trail.length - 1], trail.at(-2) ?? trail[0]];
  const longest = Math.max(...start, 1);
  const linesOf = (/** @type {number} */ width) =>
    start.reduce((sum, size) => sum + Math.max(Math.ceil(size / width), 1), 0);
  const columns = longest <= 12 ? longest : Math.min(longest, linesOf(10) <= 5 ? 10 : 20);
  const piece = (/** @type {number} */ heap, /** @type {number} */ i) =>
    i < heaps[heap]
      ? h(
          "span",
          { class: "piece", "data-move": heaps.with(heap, i).join() },
          h("small", { "aria-hidden": "true" }, heaps[heap] - i),
        )
      : h("span", { class: i < before[heap] ? "piece gone just-gone" : "piece gone" });
  return h(
    "div",
    { class: "heaps-frame" },
    h(
      "div",
      {
        class: `heaps ${pieces} ${longest > columns ? "wrapped" : ""}`,
        style: { "--columns": columns, "--lines": linesOf(columns) },
      },
      start.map((size, heap) =>
        h(
          "div",
          { class: "heap" },
          h(
            "div",
            { class: "heap-name", "aria-hidden": "true" },
            h("span", { class: "eyebrow" }, heapName(heap)),
            h("strong", { class: "figure" }, heaps[heap]),
          ),
          h(
            "div",
            { class: "heap-pieces" },
            upTo(size).map((i) => piece(heap, i)),
          ),
        ),
      ),
    ),
  );
}

/**
 * @typedef {{reason: string, heaps: number[], values: number[] | null, sum: number}} HeapDetail
 *
 * Sets out the solver's values and their nim-sum in binary.
 * @param {HeapDetail} detail
 * @param {(heap: number) => string} [name]
 */
export function nimSumTable({ heaps, values, sum }, name = heapName) {
  if (!values) return undefined;
  const powers = upTo(Math.max(3, Math.max(0, ...values).toString(2).length))
    .map((bit) => 2 ** bit)
    .toReversed();
  const sized = values.some((value, i) => value !== heaps[i]);
  const row = (/** @type {string} */ title, /** @type {number | undefined} */ size, /** @type {number} */ value) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      sized && h("td", { class: "muted" }, size),
      h("td", { class: "decimal" }, value),
      powers.map((power) =>
        h(
          "td",
          { class: `bit ${value & power ? "one" : ""} ${sum & power ? "odd" : ""}` },
          h("span", {}, value & power ? 1 : 0),
        ),
      ),
    );
  return h(
    "table",
    { class: "nim-sum figure", dir: "ltr", "aria-label": t("The nim-sum in binary") },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        [
          sized && t("Size"),
          sized ? t("Value") : t("Size"),
          ...powers.map((power) => t("{power}s::the heading of a binary column, such as the 4s", { power })),
        ].map((title) => title && h("th", { scope: "col" }, title)),
      ),
    ),
    h(
      "tbody",
      {},
      values.map((value, i) => row(name(i), heaps[i], value)),
    ),
    h("tfoot", {}, row(t("Nim-sum"), undefined, sum)),
  );
}

/** @param {HeapDetail} detail @param {(heap: number) => string} [name] */
export const explainValues = (detail, name) => [nimSumTable(detail, name), h("p", { class: "muted" }, detail.reason)];

/** @param {string} game As the sequence page takes it. */
export const sequenceLink = (game) =>
  h("a", { href: `#/play/sequence?${new URLSearchParams({ game })}` }, t("See the value of every size"));
