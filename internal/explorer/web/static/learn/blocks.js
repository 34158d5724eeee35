import { legendEntry } from "../board/controls.js";
import { MARKS } from "../board/palette.js";
import { api } from "../lib/api.js";
import { fill, h, report } from "../lib/dom.js";
import { explorerLink } from "../lib/links.js";
import { t } from "../lib/say.js";
import { strip } from "./diagram.js";
import { markup } from "./markup.js";
import { PAGE } from "./tongue.js";

/**
 * @import { Frame } from "./diagram.js"
 * @import { Gate } from "./gate.js"
 * @import { Context } from "./lesson.js"
 * @import { Setup } from "./panel.js"
 *
 * @typedef {object} Card
 * @property {string} title
 * @property {string} text
 * @property {"still-life" | "oscillator" | "spaceship"} kind
 * @property {number} period
 * @property {string} movement
 * @property {string} cells
 * @property {boolean} smallest
 * @property {Frame[]} frames
 * @property {Setup} setup
 */

const COLOURS = { "still-life": t("green"), oscillator: t("orange"), spaceship: t("blue") };

/** @param {Card} card */
const smallest = ({ kind, cells }) =>
  ({
    "still-life": t("With {cells, plural, one {# cell} other {# cells}}, it is as small as a still life can be.", {
      cells,
    }),
    oscillator: t("With {cells, plural, one {# cell} other {# cells}}, it is as small as an oscillator can be.", {
      cells,
    }),
    spaceship: t("With {cells, plural, one {# cell} other {# cells}}, it is as small as a spaceship can be.", {
      cells,
    }),
  })[kind];

/** @param {Card[]} list @param {Partial<Context>} context On paper it is empty. */
export function cards(list, { panel }) {
  return h(
    "div",
    { class: "cards" },
    list.map((card) => {
      const mark = MARKS.find(({ token }) => card.kind.startsWith(token)) ?? MARKS[0];
      const wide = card.frames.length > 1;
      const facts = [
        [t("Period"), card.period],
        [t("Movement"), card.movement],
        [t("Cells"), card.cells],
        ...(wide ? [[t("In Shapes::the colour that a pattern has in the Shapes view"), COLOURS[card.kind]]] : []),
      ];
      return h(
        "section",
        { class: wide ? "card stack wide" : "card stack" },
        h("header", {}, markup("h3", card.title), h("ul", { class: "legend" }, legendEntry(mark))),
        h(
          "div",
          { class: "specimen" },
          strip(wide ? card.frames : card.frames.map(({ rows }) => ({ rows })), wide ? 380 : 150, mark),
        ),
        h(
          "dl",
          PAGE,
          facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
        ),
        h("p", {}, markup("span", card.text), card.smallest && [" ", h("span", PAGE, smallest(card))]),
        panel && h("div", { class: "row" }, panel.button(card.setup, { label: t("Try it") })),
      );
    }),
  );
}

/** @param {Gate} gate @param {Partial<Context>} context On paper it is empty. */
export function truthTable(gate, { panel }) {
  return h(
    "table",
    { class: "table truth", dir: "ltr" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        gate.inputs.map((name) => h("th", {}, name)),
        h("th", PAGE, t("Output")),
        panel && h("td"),
      ),
    ),
    h(
      "tbody",
      {},
      gate.rows.map(({ inputs, output, setup }) =>
        h(
          "tr",
          {},
          inputs.map((on) => h("td", {}, Number(on))),
          h("td", {}, h("b", { class: output ? "lamp lit" : "lamp" }, Number(output))),
          panel && h("td", {}, panel.button(setup, { label: t("Try it"), gate })),
        ),
      ),
    ),
  );
}

/** @typedef {{title: string, text: string, words: string[] | null}} Giant */

/** @param {Giant[]} list @param {Partial<Context>} context On paper it is empty. */
export function giants(list, { signal, loading }) {
  const offers = list.map(() => h("div", { class: "row offers" }));
  const offerFiles = async () => {
    const { paths } = await api("folder", {}, signal);
    list.forEach((giant, i) => fill(offers[i], linksTo(giant, paths)));
  };
  loading?.push(offerFiles().catch(report));
  return h(
    "div",
    { class: "cards" },
    list.map(({ title, text }, i) =>
      h("section", { class: "card stack" }, markup("h3", title), markup("p", text), offers[i]),
    ),
  );
}

/** @param {Giant} giant @param {string[]} paths The files of the pattern folder. */
function linksTo({ words }, paths) {
  return paths
    .map((path) => ({ path, name: path.split("/").at(-1) ?? "" }))
    .filter(({ name }) => words?.some((word) => name.toLowerCase().includes(word.toLowerCase())))
    .slice(0, 3)
    .map(({ path, name }) =>
      h("a", { class: "button primary", href: explorerLink({ path }), ...PAGE }, t("Open {name}", { name })),
    );
}
