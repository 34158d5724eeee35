import { h } from "../../lib/dom.js";
import { t } from "../../lib/say.js";
import { drawHeaps, ending, explainValues, finish, goal, nimSumTable, sequenceLink } from "./heaps.js";

/** @typedef {import("../games.js").Game} Game */

/** @param {string} value @returns {import("../games.js").Field} */
const pieces = (value) => ({
  name: "pieces",
  label: t("Pieces"),
  value,
  taste: true,
  choices: [
    ["matches", t("Matchsticks")],
    ["stones", t("Stones")],
  ],
});

/** @type {Pick<Game, "gesture" | "finish" | "draw" | "describe" | "panel">} */
const heapBoard = {
  gesture: t("Choose a piece to take it and all those after it."),
  finish,
  draw: ({ view }, setup) => drawHeaps(view.trail, setup.pieces),
  describe: ({ view }) =>
    view.trail
      .at(-1)
      .map((/** @type {number} */ size, /** @type {number} */ i) => t("Heap {n} has {size}.", { n: i + 1, size }))
      .join(" "),
  panel: t("Nim-sum"),
};

/** @param {import("../games.js").Setup} setup */
function strategy({ max, misere }) {
  const exception = max
    ? t("But if that would leave no value above 1, leave a nim-sum of 1.")
    : t("But if that would leave no heap above 1, leave a nim-sum of 1.");
  const sentences = [
    max && t("A heap's value is its remainder on dividing by {n}.", { n: Number(max) + 1 }),
    t("The nim-sum has a 1 under each column with an odd number of 1s. To win, leave a nim-sum of 0."),
    misere === "1" && exception,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {import("../games.js").Setup} setup */
const allowance = ({ max }) =>
  max ? t("Take up to {n} from one heap.", { n: Number(max) }) : t("Take as many as you like from one heap.");

/** @type {Game} */
export const nim = {
  ...heapBoard,
  name: "nim",
  title: t("Nim"),
  blurb: t(
    "Take as many as you like from one heap. Charles Bouton found the secret in 1901, and it is written in binary.",
  ),
  cover: { setup: { heaps: "5 7 9" }, moves: ["5,7,7"] },
  fields: [
    { name: "heaps", label: t("Heaps"), value: "3 4 5", examples: ["3 4 5", "1 3 5 7", "7 7", "21"] },
    ending,
    { name: "max", label: t("Most per move"), value: "", placeholder: t("No limit") },
    pieces("matches"),
  ],
  rules: (_, setup) => `${allowance(setup)} ${goal(setup)}`,
  explain: (detail, setup) => [nimSumTable(detail), h("p", { class: "muted" }, strategy(setup))],
};

/** @type {Game} */
export const subtraction = {
  ...heapBoard,
  name: "subtraction",
  title: t("Subtraction::a game"),
  blurb: t("Nim in which only some numbers may be taken. You choose which."),
  cover: { setup: { heaps: "6 5 7" }, moves: ["6,5,4"] },
  fields: [
    { name: "takes", label: t("A move takes"), value: "1 3 4", examples: ["1 3 4", "1 2 3", "2 5 7", "1 4 9"] },
    { name: "heaps", label: t("Heaps"), value: "8 10 11", examples: ["8 10 11", "20", "9 12"] },
    ending,
    pieces("stones"),
  ],
  rules: ({ view }, setup) => `${view.rules} ${goal(setup)}`,
  explain: (detail, setup) => [...explainValues(detail), sequenceLink(`sub:${setup.takes.match(/\d+/g)?.join()}`)],
};
