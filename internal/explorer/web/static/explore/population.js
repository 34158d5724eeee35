import { log2, shrink } from "../board/camera.js";
import { h } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { svg } from "../lib/icons.js";
import { t, verbatim } from "../lib/say.js";

const MAX_SAMPLES = 400;
/** The chart has room for so many samples from the start, so that it is drawn from left to right. */
const LEAST_SAMPLES = 24;
/** What the population counts, for each kind of background, and in a rule with marks. */
const COUNTED = {
  dead: { label: t("Live cells"), hint: "" },
  marked: { label: t("Cells and marks"), hint: t("Every cell that is not in state 0.") },
  alive: { label: t("Dead cells"), hint: t("The background is alive.") },
  flashing: { label: t("Cells shown"), hint: t("Those unlike the background, which is alive in odd generations.") },
};

/**
 * Shows the generation and the population, with a chart of the latest steps.
 * @param {import("../board/board.js").Board} board
 */
export function populationPanel(board) {
  const [generation, population] = [h("dd", { id: "generation" }, "0"), h("dd", { id: "population" }, "0")];
  const counted = h("dt", { class: "eyebrow" }, COUNTED.dead.label);
  const [area, line] = [svg("path", { class: "area" }), svg("path", { class: "line" })];
  const [from, peak] = [h("span", { dir: "auto" }), h("span", { dir: "auto" })];
  /** @type {{generation: bigint, population: bigint}[]} */
  let samples = [];
  const show = () => {
    samples = [
      ...samples.filter((s) => s.generation < board.generation).slice(1 - MAX_SAMPLES),
      { generation: board.generation, population: board.population },
    ];
    for (const [element, number] of /** @type {const} */ ([
      [generation, board.generation],
      [population, board.population],
    ])) {
      const text = formatCount(number, 12);
      element.textContent = verbatim(text);
      element.title = String(number);
      element.classList.toggle("long", text.length > 9);
    }
    const { label, hint } = COUNTED[board.rule.marks?.suffix ? "marked" : board.rule.background];
    counted.textContent = label;
    counted.title = hint;
    const most = samples.reduce((m, s) => (s.population > m ? s.population : m), 0n);
    const scale = -log2(most || 1n);
    const across = 100 / (Math.max(samples.length, LEAST_SAMPLES) - 1);
    const points = samples
      .map((s, i) => `${(i * across).toFixed(2)} ${(100 - 96 * shrink(s.population, scale)).toFixed(1)}`)
      .join("L");
    line.setAttribute("d", `M${points}`);
    area.setAttribute("d", `M0 100L${points}V100z`);
    from.textContent = t("Since generation {generation}", { generation: formatCount(samples[0].generation, 9) });
    peak.textContent = t("Peak {population}", { population: formatCount(most, 9) });
  };
  board.on("change", show);
  board.on("load", () => {
    samples = [];
    show();
  });
  return h(
    "section",
    { class: "population" },
    h(
      "dl",
      { class: "figures figure" },
      h("div", {}, h("dt", { class: "eyebrow" }, t("Generation")), generation),
      h("div", {}, counted, population),
    ),
    svg(
      "svg",
      {
        class: "chart",
        viewBox: "0 0 100 100",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": t("Chart of the population"),
      },
      area,
      line,
    ),
    h("div", { class: "row spread caption figure", dir: "ltr" }, from, peak),
  );
}
