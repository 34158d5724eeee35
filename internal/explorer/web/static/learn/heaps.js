// Pictures of Nim positions, and the test of Bouton's claims.
import { api, Refusal } from "../lib/api.js";
import { asciiDigits } from "../lib/digits.js";
import { capitalised } from "../lib/format.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { markup } from "./markup.js";
import { PAGE } from "./tongue.js";

/**
 * @import { Context } from "./lesson.js"
 *
 * @typedef {{heap: number, take: number}} Move
 * @typedef {{label: string, heaps: number[], move?: Move, sum: number}} Step
 * @typedef {{heaps: number[], sum: number, after: number[][]}} Survey
 */

/** @param {number} count @param {string} [look] */
export const stones = (count, look = "") => Array.from({ length: count }, () => h("i", { class: `dot ${look}` }));

/** Returns the powers of two that some heap needs, from the largest down. @param {number[]} heaps */
const powersFor = (heaps) => Array.from(Math.max(...heaps).toString(2), (_, i) => 2 ** i).toReversed();

/** @param {Step} step @param {string} sums @param {number[]} powers */
function heapTable({ heaps, move, sum }, sums, powers) {
  /** @param {number} size @param {boolean} isSum */
  const columns = (size, isSum) =>
    (sums ? powers : []).map((power) => {
      const [has, odd] = [(size & power) > 0, (sum & power) > 0];
      const text = sums === "binary" ? Number(has) : has && power;
      return h(
        "td",
        { class: `digit ${has && odd ? "odd" : has ? "paired" : "absent"}` },
        sums === "powers" && has && !odd && !isSum ? h("s", {}, text) : text,
      );
    });
  return h(
    "table",
    { class: "heap-table figure", dir: "ltr" },
    sums === "binary" &&
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td", { colspan: 2 }),
          powers.map((power) => h("th", {}, power)),
        ),
      ),
    h(
      "tbody",
      {},
      heaps.map((size, i) =>
        h(
          "tr",
          {},
          h("td", {}, h("span", { class: "dots" }, stones(size), stones(move?.heap === i ? move.take : 0, "taken"))),
          h("th", {}, size),
          columns(size, false),
        ),
      ),
    ),
    Boolean(sums) &&
      h(
        "tfoot",
        {},
        h(
          "tr",
          { class: sum ? "" : "zero" },
          h("td", {}, h("span", PAGE, t("nim-sum"))),
          h("th", {}, sum),
          columns(sum, true),
        ),
      ),
  );
}

/** @param {{caption: string, sums: string, steps: Step[]}} data */
export function heapDiagram({ caption, sums, steps }) {
  const powers = powersFor(steps[0].heaps);
  const game = steps.length > 1;
  return h(
    "figure",
    { class: "plate" },
    h(
      "div",
      {
        class: `heap-steps ${sums} ${game ? "game" : ""}`,
        style: { "--longest": Math.min(12, Math.max(...steps[0].heaps)) },
      },
      steps.map((step, i) =>
        h(
          "div",
          {},
          game && h("b", PAGE, i ? `${i}. ${step.label}` : t("Start::the first position of a game")),
          heapTable(step, sums, powers),
        ),
      ),
    ),
    Boolean(caption) && markup("figcaption", caption),
  );
}

/** @param {Survey} survey */
export function surveyed({ heaps, sum, after }) {
  const zeros = after.flat().filter((left) => left === 0).length;
  const { length: moves } = after.flat();
  const claim = sum === 0 ? 1 : 2;
  const holds = (sum === 0) === (zeros === 0);
  return [
    h(
      "p",
      { role: "status" },
      t("The nim-sum is {sum}. Moves that leave 0: {zeros, plural, =0 {none} one {#} other {#}} of {moves}.", {
        sum,
        zeros,
        moves,
      }),
      " ",
      h("strong", {}, holds ? t("Claim {claim} holds.", { claim }) : t("Claim {claim} is broken.", { claim })),
    ),
    h(
      "div",
      { class: "survey figure" },
      heaps.flatMap((size, heap) =>
        size === 0
          ? []
          : [
              h("b", {}, t("From {size}::a heap of that size", { size })),
              h(
                "div",
                {},
                after[heap].map((left, i) =>
                  h("span", { class: left ? "" : "zero" }, h("small", {}, t("take {stones}", { stones: i + 1 })), left),
                ),
              ),
            ],
      ),
    ),
  ];
}

/** @param {Survey} first @param {Context} context */
export function claims(first, { signal }) {
  const field = h("input", {
    class: "field",
    value: first.heaps.join(" "),
    dir: "ltr",
    "aria-label": t("Heaps"),
    autocomplete: "off",
    maxlength: 60,
  });
  const result = h("div", { class: "stack" }, surveyed(first));
  const ask = async () => {
    const sizes = asciiDigits(field.value)
      .split(/[\s,;–־-]+/)
      .filter(Boolean);
    try {
      if (!sizes.every((size) => /^\d{1,9}$/.test(size)))
        throw new Refusal(t("type the heaps as whole numbers, such as {example}", { example: "3 4 5" }));
      fill(result, surveyed(await api("lessons/moves", { heaps: sizes.map(Number) }, signal)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(result, h("p", { class: "error", role: "alert" }, `${capitalised(error.message)}.`));
    }
  };
  const random = () => {
    field.value = Array.from({ length: 3 }, () => 1 + Math.floor(Math.random() * 9)).join(" ");
    return ask();
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return ask();
  };
  return h(
    "form",
    { class: "card stack claims", onsubmit, ...PAGE },
    h(
      "div",
      { class: "row" },
      field,
      h("button", { class: "button primary" }, t("Try every move")),
      button(t("Random heaps"), random),
    ),
    result,
    h("p", { class: "muted" }, t("Each box gives the nim-sum that a move leaves.")),
  );
}
