// Sentences in the reader's language. The English is the catalogue's key, so it must be a literal.
import { catalogue, language, rightToLeft } from "./language.js";
import { Formatter, isolate } from "./messages.js";

/** @import { Value, Values } from "./messages.js" */

const formatter = new Formatter(language);

/**
 * Returns a sentence with elements in it, as children for `h`. A value may be a node, or a function for a tag:
 * `rich("Press {key} to <b>play</b>.", { key: h("kbd", {}, "Enter"), b: (...words) => h("b", {}, words) })`.
 * @param {string} key
 * @param {Values} values
 */
export function rich(key, values) {
  const translation = Object.hasOwn(catalogue, key) && catalogue[key];
  return formatter.format(translation || key.split("::")[0], values);
}

/**
 * Returns a whole sentence or label: `t("Saved {name}.", { name })`.
 * @param {string} key
 * @param {Record<string, Value>} [values]
 */
export function t(key, values = {}) {
  const text = rich(key, values).join("");
  return rightToLeft && !catalogue[key] ? isolate(text) : text;
}

/** "2, 3 and 4" @param {Value[]} items */
export const and = (items) => formatter.list(items, "and");

/** "2, 3 or 4" @param {Value[]} items */
export const or = (items) => formatter.list(items, "or");

/** "2, 3, 4" @param {Value[]} items */
export const list = (items) => formatter.list(items, "comma");

/** Writes a number, or a decimal numeral such as `toFixed` gives, with the language's separators. @param {Value} n */
export const formatNumber = (n) => formatter.number(n);

/** Keeps the direction of a formula, a rule or a user's text that stands outside any sentence. @param {string} text */
export const verbatim = (text) => formatter.keepDirection(text);
