import { h } from "../../lib/dom.js";
import { svg } from "../../lib/icons.js";
import { list, t } from "../../lib/say.js";
import { ending, explainValues, finish, goal, sequenceLink } from "./heaps.js";

const STANDING = "|";
const OUTLINE =
  "M10 1c2.7 0 4 2.2 4 5 0 3.2-1.5 5-1.5 8 0 5 5.5 9 5.5 17 0 6-2 11-3.5 16h-9C4 42 2 37 2 31c0-8 5.5-12 5.5-17C7.5 11 6 9.2 6 6c0-2.8 1.3-5 4-5z";

const pinShape = () =>
  svg(
    "svg",
    { viewBox: "0 0 20 48", "aria-hidden": "true" },
    svg("path", { class: "pin-body", d: OUTLINE }),
    svg("path", { class: "pin-stripes", d: "M7.6 13h4.8M7.3 16.2h5.4" }),
  );

/**
 * A ball in front of a pin fells it, and one between two fells both.
 * @param {string} pins
 * @param {number} row Counted from 1.
 * @param {string} lastMove
 */
function drawRow(pins, row, lastMove) {
  const [lastRow, first, last] = lastMove.split(/[:-]/).map(Number);
  return h(
    "div",
    { class: "alley-row" },
    [...pins].flatMap((pin, i) => {
      const [n, stands] = [i + 1, pin === STANDING];
      const fate = stands ? "" : row === lastRow && n >= first && n <= last ? "gone just-gone" : "gone";
      return [
        h(
          "span",
          { class: `pin ${fate}`, "data-move": `${row}:${n}-${n}` },
          pinShape(),
          h("small", { class: "figure", "aria-hidden": "true" }, n),
        ),
        stands && pins[n] === STANDING && h("span", { class: "pin-pair", "data-move": `${row}:${n}-${n + 1}` }),
      ];
    }),
  );
}

/** @param {string} pins @param {number} index */
function describeRow(pins, index) {
  const values = { row: index + 1, pins: list([...pins].flatMap((pin, i) => (pin === STANDING ? [i + 1] : []))) };
  return values.pins ? t("Standing in row {row}: {pins}.", values) : t("Standing in row {row}: none.", values);
}

/** @type {import("../games.js").Game} */
export const kayles = {
  name: "kayles",
  title: t("Kayles"),
  blurb: t("Bowl down one pin or two neighbours, and split the row in two."),
  cover: { setup: { heaps: "7" }, moves: ["1:5-5"] },
  fields: [{ name: "heaps", label: t("Rows of pins"), value: "11", examples: ["11", "5 8", "4 7 10"] }, ending],
  rules: (_, setup) => `${t("Knock down one pin, or two that stand side by side.")} ${goal(setup)}`,
  gesture: t("Aim at a pin, or between two."),
  finish,
  draw({ view, played }) {
    const rows = /** @type {string[]} */ (view);
    return h(
      "div",
      { class: "heaps-frame" },
      h(
        "div",
        { class: "alley", style: { "--columns": Math.max(...rows.map((row) => row.length)), "--lines": rows.length } },
        rows.map((pins, i) => drawRow(pins, i + 1, played.at(-1)?.id ?? "")),
      ),
    );
  },
  describe: ({ view }) => view.map(describeRow).join(" "),
  panel: t("Analysis"),
  explain: (detail) => [
    ...explainValues({ ...detail, reason: `${t("Each unbroken run of pins is a heap.")} ${detail.reason}` }, (run) =>
      t("Run {n}::an unbroken run of pins", { n: run + 1 }),
    ),
    detail.values && sequenceLink("kayles"),
  ],
};
