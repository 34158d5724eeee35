// What searches have found: a card for each kind of object, which opens a soup that makes it.
import { api, Refusal } from "../lib/api.js";
import { button, fill, h, loadStyles, segmented } from "../lib/dom.js";
import { capitalised, formatCount } from "../lib/format.js";
import { rich, t } from "../lib/say.js";
import { card, soupLink } from "./card.js";

await loadStyles(import.meta.resolve("./census.css"));

/**
 * @typedef {{rule: string, symmetry: string, seed: string}} Search An empty seed stands for all.
 * @typedef {object} Page
 * @property {number} soups
 * @property {number} objects
 * @property {number} kinds
 * @property {number} matches
 * @property {import("./card.js").Kind[]} cards
 * @property {{soup: string, lifespan: string}[]} longest
 */

const classes = {
  "": t("All"),
  xs: t("Still lifes"),
  xp: t("Oscillators"),
  xq: t("Spaceships"),
  unsettled: t("Unsettled"),
};

/** @param {HTMLElement} root @param {import("../sections.js").Visit} visit */
export async function mount(root, { query, signal }) {
  const content = await contentFor(query, signal).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return invitation(`${capitalised(error.message)}.`);
  });
  fill(root, h("div", { class: "page stack census" }, content));
}

/** @param {URLSearchParams} query @param {AbortSignal} signal */
async function contentFor(query, signal) {
  const { file, searches, rule } = await api("searches", { rule: query.get("rule") ?? "" }, signal);
  if (searches.length === 0) return invitation(t("There is no search in {file} yet.", { file }));
  const choices = choicesOf(searches);
  const wanted = { rule, symmetry: query.get("symmetry") ?? "", seed: query.get("seed") ?? "" };
  const fitting = choices.filter((search) => fits(search, wanted));
  const [first] = fitting;
  // The first of a rule and symmetry has all their seeds, and the bare address promises no search in particular.
  const ambiguous = fitting.some((search) => search.rule !== first.rule || search.symmetry !== first.symmetry);
  const named = titleOf(wanted);
  if (!first)
    return offer(t("{file} has no search that fits {search}. It has these:", { file, search: named }), choices, query);
  if (ambiguous && named)
    return offer(t("Several searches fit {search}. Choose one:", { search: named }), fitting, query);
  return browse(choices, first, query, signal);
}

/**
 * @param {Search} search
 * @param {Search} wanted What it leaves empty may be anything.
 */
function fits(search, { rule, symmetry, seed }) {
  const alike = (/** @type {string} */ a, /** @type {string} */ b) => !b || a.toLowerCase() === b.toLowerCase();
  return (!rule || rule === search.rule) && alike(search.symmetry, symmetry) && (!seed || seed === search.seed);
}

/** @param {Search} search */
const titleOf = ({ rule, symmetry, seed }) => [rule, symmetry, seed].filter(Boolean).join(" · ");

/** @param {Search} search */
const labelOf = (search) => titleOf({ ...search, seed: search.seed || t("all seeds") });

/**
 * @param {string} reason
 * @param {Search[]} choices
 * @param {URLSearchParams} query Its filters carry over.
 */
function offer(reason, choices, query) {
  const links = choices.map((search) => {
    const { rule, symmetry, seed } = search;
    const address = new URLSearchParams({ ...Object.fromEntries(query), rule, symmetry, seed });
    return h("li", {}, h("a", { href: `#/census?${address}` }, labelOf(search)));
  });
  return [h("h1", {}, t("Census")), h("p", {}, reason), h("ul", { class: "stack census-offers" }, links)];
}

/** @param {string} reason */
const invitation = (reason) => [
  h("h1", {}, t("Census")),
  h(
    "p",
    {},
    t("A search runs millions of random soups and counts what they leave. This page shows what it has found."),
  ),
  h(
    "div",
    { class: "card stack" },
    h("p", {}, reason, " ", t("Start a search in a terminal, and load this page again:")),
    h("code", {}, "conway search --seed k_mine --soups 1e6"),
    h(
      "p",
      { class: "muted" },
      rich("To show another file, start the explorer with {command}.", {
        command: h("code", {}, "conway serve --db FILE"),
      }),
    ),
  ),
];

/** Lists each rule and symmetry, and then its seeds if it has several. @param {Search[]} searches */
function choicesOf(searches) {
  const groups = Map.groupBy(searches, (s) => `${s.rule} ${s.symmetry}`);
  return [...groups.values()].flatMap((group) => (group.length > 1 ? [{ ...group[0], seed: "" }, ...group] : group));
}

/**
 * @param {Search[]} choices
 * @param {Search} search The one to show first.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function browse(choices, search, query, signal) {
  const filter = {
    class: query.get("class") ?? "",
    text: query.get("text") ?? "",
    rarestFirst: query.get("rarestFirst") === "true",
  };
  const figures = h("dl", { class: "census-figures" });
  const cards = h("ul", { class: "census-cards" });
  const status = h("p", { class: "muted", role: "status" });
  const more = button(t("Show more"), () => show({}, { skip: cards.children.length }));
  const longest = h("section", { class: "stack" });
  let asking = new AbortController();

  /**
   * @param {Partial<typeof filter>} change
   * @param {{skip?: number, count?: number}} [range] How many cards stay, and how many to add if more than a page.
   */
  async function show(change, { skip = 0, count = 0 } = {}) {
    Object.assign(filter, change);
    asking.abort();
    asking = new AbortController();
    const { rule, symmetry, seed } = search;
    const request = { rule, symmetry, seed, ...filter };
    // The address keeps the choices, so that Back returns to them from a soup.
    const address = `#/census?${new URLSearchParams({ ...request, rarestFirst: String(filter.rarestFirst) })}`;
    history.replaceState({ shown: skip + count }, "", address);
    /** @type {Page} */
    const result = await api("census", { ...request, skip, count }, AbortSignal.any([signal, asking.signal]));
    fill(
      figures,
      figure(t("Soups"), result.soups),
      figure(t("Objects"), result.objects),
      figure(t("Kinds"), result.kinds),
    );
    fill(
      cards,
      [...cards.children].slice(0, skip),
      result.cards.map((kind) => card(kind, rule, result.soups)),
    );
    history.replaceState({ shown: cards.children.length }, "");
    more.hidden = cards.children.length >= result.matches;
    fill(
      status,
      result.matches === 0
        ? t("No object matches.")
        : t("{shown, number} of {total, number} shown.", { shown: cards.children.length, total: result.matches }),
    );
    fill(
      longest,
      result.longest.length > 0 && [h("h2", {}, t("Longest-lived soups")), lifespans(result.longest, rule)],
    );
  }

  const picker = h(
    "select",
    {
      class: "field",
      "aria-label": t("Search to show"),
      onchange: () => {
        search = choices[picker.selectedIndex];
        return show({});
      },
    },
    choices.map((s) => h("option", { selected: s === search }, labelOf(s))),
  );
  const finder = h("input", {
    class: "field",
    type: "search",
    value: filter.text,
    placeholder: t("Name, class or apgcode"),
    "aria-label": t("Find an object"),
    oninput: () => show({ text: finder.value }),
  });
  await show({}, { count: history.state?.shown });
  return [
    h("header", { class: "row" }, h("h1", {}, t("Census")), picker),
    figures,
    h(
      "div",
      { class: "row census-filters" },
      segmented(t("Class of object"), /** @type {Record<string, string>} */ (classes), filter.class, (value) =>
        show({ class: value }),
      ),
      segmented(
        t("Order of objects"),
        { common: t("Commonest"), rare: t("Rarest") },
        filter.rarestFirst ? "rare" : "common",
        (order) => show({ rarestFirst: order === "rare" }),
      ),
      finder,
    ),
    cards,
    h("div", { class: "row" }, more, status),
    longest,
  ];
}

/** @param {string} label @param {number} count */
const figure = (label, count) =>
  h("div", {}, h("dt", { class: "eyebrow" }, label), h("dd", { class: "figure" }, formatCount(count)));

/** @param {Page["longest"]} lives @param {string} rule */
const lifespans = (lives, rule) =>
  h(
    "table",
    { class: "table" },
    h("thead", {}, h("tr", {}, h("th", {}, t("Soup")), h("th", { class: "number" }, t("Settles at generation")))),
    h(
      "tbody",
      {},
      lives.map(({ soup, lifespan }) =>
        h("tr", {}, h("td", {}, soupLink(soup, rule)), h("td", { class: "number" }, formatCount(lifespan))),
      ),
    ),
  );
