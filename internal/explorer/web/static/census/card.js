import { button, dialog, h } from "../lib/dom.js";
import { capitalised, formatCount } from "../lib/format.js";
import { explorerLink } from "../lib/links.js";
import { t } from "../lib/say.js";

/**
 * @typedef {object} Kind
 * @property {string} apgcode
 * @property {string} [name]
 * @property {number} count
 * @property {string[]} samples
 * @property {number} width
 * @property {number} height
 * @property {string} path Draws its cells in SVG.
 */

/** @param {string} soup @param {string} rule */
export const soupLink = (soup, rule) =>
  h("a", { class: "mono", dir: "ltr", href: explorerLink({ pattern: soup, rule }) }, soup);

/** @param {string} code */
function classOf(code) {
  const [, letter, number] = /^(?:x|ov_)([spq])(\d+)/.exec(code) ?? [];
  const n = Number(number);
  if (letter === "s")
    return { tone: "still", words: t("Still life of {n, plural, one {# cell} other {# cells}}", { n }) };
  if (letter === "p") return { tone: "oscillator", words: t("Oscillator of period {period}", { period: n }) };
  if (letter === "q") return { tone: "spaceship", words: t("Spaceship of period {period}", { period: n }) };
  return { tone: "unsettled", words: t("Unsettled soup") };
}

/** @param {number} count @param {number} soups */
function frequency(count, soups) {
  const rounded = (/** @type {number} */ n) => Number(n.toPrecision(n < 10 ? 2 : 3));
  return 2 * count > soups
    ? t("{n, number} per soup", { n: rounded(count / soups) })
    : t("1 in {n, plural, one {# soup} other {# soups}}", { n: rounded(soups / count) });
}

/** @param {Kind} kind */
function picture({ width, height, path }) {
  if (!path) return h("span", { "aria-hidden": true }, "∞");
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const side = Math.max(width, height, 6) + 1; // small objects share one scale
  svg.setAttribute("viewBox", `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`);
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  svg.ariaHidden = "true";
  return svg;
}

/** @param {Kind} kind @param {string} rule @param {number} soups */
export function card(kind, rule, soups) {
  const { tone, words } = classOf(kind.apgcode);
  const title = kind.name ? capitalised(kind.name) : words;
  const showSamples = () => {
    dialog(
      title,
      h("code", { class: "census-code" }, kind.apgcode),
      kind.path !== "" && h("a", { href: explorerLink({ pattern: kind.apgcode, rule }) }, t("Open it alone")),
      h("h3", {}, t("Sample soups")),
      h(
        "div",
        { class: "row" },
        kind.samples.map((soup) => soupLink(soup, rule)),
      ),
    );
  };
  return h(
    "li",
    { class: "card census-card" },
    h(
      "a",
      {
        href: explorerLink({ pattern: kind.samples[0], rule }),
        title: t("Open the soup {soup}", { soup: kind.samples[0] }),
      },
      h("div", { class: "census-picture", style: { color: `var(--${tone})` } }, picture(kind)),
      h("strong", {}, title),
      h("code", { class: "muted" }, kind.apgcode),
      h(
        "span",
        { class: "figure" },
        h("b", {}, formatCount(kind.count)),
        " ",
        h("span", { class: "muted" }, frequency(kind.count, soups)),
      ),
    ),
    button(t("More on {name}", { name: title }), showSamples, { icon: "info", iconOnly: true, kind: "quiet" }),
  );
}
