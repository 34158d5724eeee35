// The built-in patterns, by kind, with a field that searches them.
import { thumbnail } from "../board/thumbnail.js";
import { setup } from "../lib/api.js";
import { asciiDigits } from "../lib/digits.js";
import { fill, h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { t } from "../lib/say.js";

/** @import { Entry } from "../lib/api.js" */

// A kind shows one row of cards until the reader asks for all, so that every kind is near the top.
const CARDS_IN_ROW = 5;

/** Drops what nobody types exactly: case, accents, punctuation and invisible marks. @param {string} text */
const folded = (text) =>
  asciiDigits(text)
    .normalize("NFD")
    .toLowerCase()
    .replaceAll(/[\u0300-\u036f\p{P}\p{Cf}]/gu, "");

/** @param {Entry} entry */
const namesOf = ({ id, name, called, aliases = [] }) =>
  [id, name, called, ...aliases].map((text) => folded(text).replaceAll(" ", ""));

/**
 * Returns the entries that have every word of a query, and first those whose names have most. A number must match whole.
 * @param {Entry[]} entries
 * @param {string} query
 */
function matching(entries, query) {
  const words = folded(query).split(/\s+/);
  const matches = (/** @type {Entry} */ entry) => {
    const about = folded([...namesOf(entry), entry.kind, entry.description, entry.finder].join("\n"));
    const numbers = about.split(/\D+/);
    return words.every((word) => (/^\d+$/.test(word) ? numbers : about).includes(word));
  };
  const rank = (/** @type {Entry} */ entry) => {
    const names = namesOf(entry);
    if (names.includes(words.join(""))) return words.length + 1;
    return words.filter((word) => names.some((name) => name.includes(word))).length;
  };
  return entries.filter(matches).toSorted((a, b) => rank(b) - rank(a));
}

/** @param {Entry} entry @param {(id: string) => unknown} choose */
function card({ id, name, called, description, finder, rows }, choose) {
  const english = h("bdi", { lang: "en" }, name);
  const isTranslated = folded(called) !== folded(name);
  return h(
    "button",
    { type: "button", class: "tile", onclick: () => choose(id) },
    thumbnail(rows),
    h("strong", {}, isTranslated ? capitalised(called) : english),
    isTranslated && h("span", {}, english),
    h("span", { class: "muted" }, capitalised(description)),
    finder !== "" &&
      h("span", { class: "muted finder", title: t("Found by {finder}", { finder }) }, h("bdi", { lang: "en" }, finder)),
  );
}

/** @param {string} kind @param {Entry[]} entries @param {(id: string) => unknown} choose */
function shelf(kind, entries, choose) {
  const cards = (/** @type {Entry[]} */ some) => some.map((entry) => card(entry, choose));
  const shown = entries.length > CARDS_IN_ROW ? CARDS_IN_ROW - 1 : entries.length;
  const showRest = () => {
    const rest = cards(entries.slice(shown));
    more.replaceWith(...rest);
    rest[0].focus();
  };
  const more = h(
    "button",
    { type: "button", class: "tile more", onclick: showRest },
    t("Show {n, plural, one {# more} other {# more}}::patterns of one kind", { n: entries.length - shown }),
  );
  return h(
    "section",
    { class: "kind" },
    h("h3", {}, kind),
    h("div", { class: "catalogue" }, cards(entries.slice(0, shown)), shown < entries.length && more),
  );
}

/** @param {(id: string) => unknown} choose */
export async function catalogue(choose) {
  const entries = (await setup()).catalogue;
  const shelves = h("div", { class: "stack" });
  const nothing = h("p", { class: "muted", role: "status" });
  const show = () => {
    const kinds = Map.groupBy(matching(entries, search.value), (entry) => entry.kind);
    fill(shelves, ...[...kinds].map(([kind, members]) => shelf(kind, members, choose)));
    fill(nothing, kinds.size === 0 && t("No built-in pattern matches."));
  };
  const chooseBest = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [best] = matching(entries, search.value);
    return best && search.value.trim() !== "" && choose(best.id);
  };
  const search = h("input", {
    class: "field",
    type: "search",
    placeholder: t("Search {n, plural, one {# pattern} other {# patterns}}", { n: entries.length }),
    "aria-label": t("Search by name, kind, period or finder"),
    oninput: show,
  });
  show();
  return h(
    "div",
    { class: "stack browse" },
    h("form", { role: "search", onsubmit: chooseBest }, search),
    shelves,
    nothing,
  );
}
