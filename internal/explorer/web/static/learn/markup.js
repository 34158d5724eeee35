import { h } from "../lib/dom.js";

const TERM = String.raw`(?:[−±]?(?:[\p{Script=Latin}\d∗↑↓¹²³⁰⁴-⁹]|(?<=\d)[.,](?=\d))+|\{[ -z|−±∗↑↓]+\})`;
/** Terms with operators between them, as in 3-4-5, B3/S23 and {0 | 1} = 1/2, or a term alone. */
const RUN = new RegExp(String.raw`${TERM}(?:(?:[-/:]|\s?[+−×÷=≠<>≤≥|^]\s?)${TERM})*`, "gu");
/** A word or a plain number finds its own direction, and so do words with a hyphen. */
const isFormula = (/** @type {string} */ run) => /[^\p{L}\d.,-]|\d-\d/u.test(run);

/**
 * Makes an element from a lesson's words. The server makes this HTML from Markdown, and lets no raw HTML through.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} html
 * @param {Record<string, any>} [attributes]
 */
export function markup(tag, html, attributes) {
  return setMarkup(h(tag, attributes), html);
}

/**
 * Replaces what an element says. What stands between ⟦ and ⟧ is a formula.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} html
 */
export function setMarkup(element, html) {
  // The tag has no quotes, so it cannot end an attribute in which it falls.
  element.innerHTML = html.replaceAll(/⟦([^⟦⟧]*)⟧/g, "<bdi dir=ltr>$1</bdi>");
  return keepFormulas(element);
}

/**
 * Makes each formula in an element run from left to right, whichever way the text around it runs.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function keepFormulas(element) {
  for (const parent of [element, ...element.querySelectorAll(":not(code, bdi, bdi *)")]) {
    for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
      const formulas = [...text.data.matchAll(RUN)].filter(([run]) => isFormula(run));
      for (const { 0: run, index } of formulas.toReversed()) {
        const formula = text.splitText(index);
        formula.splitText(run.length);
        formula.replaceWith(h("bdi", { dir: "ltr" }, run));
      }
    }
  }
  return element;
}

/** Makes a stretch of a lesson's text. @param {string} html */
export function prose(html) {
  const element = markup("div", html, { class: "prose" });
  // A table that is too wide scrolls by itself, also by the keys.
  for (const table of element.querySelectorAll("table")) {
    const frame = h("div", { class: "table-frame", tabindex: 0 });
    table.replaceWith(frame);
    frame.append(table);
  }
  return element;
}
