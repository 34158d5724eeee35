import { Refusal } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { asciiDigits } from "../lib/digits.js";
import { button, dialog, h, report, toast } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { t } from "../lib/say.js";
import { hasServer } from "../lib/transport.js";
import { caseToggles } from "./cases.js";
import { marksSwitch } from "./marks.js";

const PRESETS = ["Life", "HighLife", "Seeds", "Maze"];
/** This leaves out bounded grids, and any rule file's name that a shell would read as more than a word. */
const SEARCHABLE = /^[\w/+.,-]+$/;

/**
 * The rules of each group, by the text to parse or as [label, text].
 * @type {[group: string, rules: (string | [string, string])[]][]}
 */
const MORE = [
  [
    t("Two states"),
    [
      "Day & Night",
      "Diamoeba",
      "2x2",
      "Morley",
      "Anneal",
      "Coral",
      "Replicator",
      "Life without Death",
      "tlife",
      "Just Friends",
    ],
  ],
  [t("Fading cells"), ["Brian's Brain", "Star Wars", "Frogs", "Fireworks", "Lava"]],
  [
    t("Other neighbours"),
    [
      [t("Hexagonal"), "B2/S34H"],
      [t("Von Neumann"), "B13/S012V"],
      "Bosco's Rule",
      "Majority",
      [t("Rule {number}", { number: 30 }), "W30"],
      [t("Rule {number}", { number: 110 }), "W110"],
    ],
  ],
  [t("Machines"), ["WireWorld", "LifeHistory", "Langtons-Ant", "JvN29"]],
  [
    t("Bounded grids"),
    [
      [t("Life on a torus"), "B3/S23:T44,36"],
      [t("Life on a Klein bottle"), "B3/S23:K44*,36"],
      [t("Life in a box"), "B3/S23:P44,36"],
    ],
  ],
];

/**
 * Changes the rule of the running board, and says what that rule does.
 * @param {import("../board/board.js").Board} board
 */
export function rulePanel(board) {
  const field = h("input", {
    class: "field mono",
    id: "rule",
    dir: "ltr",
    "aria-label": t("Rule"),
    "aria-describedby": "rule-note",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    onchange: () => apply(asciiDigits(field.value)),
  });
  const [name, description, note] = [
    h("span", { class: "rule-name", dir: "auto" }),
    h("p", { class: "note muted description" }),
    h("p", { class: "note", id: "rule-note", role: "status" }),
  ];
  let behaviour = "";
  const say = (/** @type {string} */ text, wrong = false) => {
    field.ariaInvalid = String(wrong);
    note.classList.toggle("error", wrong);
    note.textContent = text;
  };
  const apply = (/** @type {string} */ text) =>
    board.setRule(text).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      say(capitalised(error.message), true);
    });

  const counts = countToggles(board, apply);
  const cases = caseToggles((number) => apply(board.rule.text.replace(/\d+/, String(number))));
  cases.toggles[7].disabled = true; // it would fill the infinite board
  const presets = PRESETS.map((preset) => button(preset, () => apply(preset), { kind: "chip" }));
  const more = h(
    "select",
    { class: "button chip", "aria-label": t("More rules"), onchange: () => apply(more.value) },
    h("option", { value: "", hidden: true }, t("More")),
    MORE.map(([label, rules]) =>
      h(
        "optgroup",
        { label },
        rules.map((rule) =>
          typeof rule === "string" ? h("option", {}, rule) : h("option", { value: rule[1] }, rule[0]),
        ),
      ),
    ),
  );

  const search = h(
    "div",
    {},
    button(t("Search this rule…"), () => showSearch(board.rule.text), { kind: "chip" }),
  );

  board.on("commit", () => warnOfDroppedCells(board));

  let asking = new AbortController();
  let described = "";
  board.on("about", () => {
    const { rule } = board;
    const wolfram = /^W(\d+)(:|$)/.exec(rule.text);
    field.value = rule.text;
    more.value = "";
    name.textContent = rule.name === rule.text ? "" : rule.name;
    presets.forEach((preset, i) => (preset.ariaPressed = String(PRESETS[i] === rule.name)));
    counts.show();
    search.hidden = !hasServer || rule.states > 2 || Boolean(wolfram) || !SEARCHABLE.test(rule.text);
    cases.hidden = !wolfram;
    cases.show(Number(wolfram?.[1]));
    description.textContent = rule.description;
    description.hidden =
      Boolean(wolfram) || (rule.counts !== null && rule.states === 2 && (rule.lattice !== "squares" || !rule.grid));
    say(rule.text === described ? behaviour : (behaviour = t("Trying the rule on some soups…")));
    if (rule.text === described) return;
    described = rule.text;
    asking.abort();
    const { signal } = (asking = new AbortController());
    board
      .ask("behaviour", {}, { signal })
      .then(
        ({ result }) => result,
        (error) => (error instanceof Refusal ? "" : report(error)),
      )
      .then((text) => signal.aborted || field.ariaInvalid === "true" || say((behaviour = text ?? "")));
  });
  return h(
    "section",
    { class: "rule" },
    h("h2", { class: "eyebrow" }, t("Rule")),
    h("div", { class: "chips" }, presets, more),
    counts,
    cases,
    h("div", { class: "rule-field" }, field, name),
    marksSwitch(board, apply),
    note,
    description,
    search,
  );
}

/** @param {import("../board/board.js").Board} board */
function warnOfDroppedCells(board) {
  const { op, result } = board.lastChange;
  if (op !== "rule" || (result.dropped === "0" && !result.conversion)) return;
  const dropped = t(
    "{n, plural, one {# cell was dropped, as the new rule has no state or room for it.} other {# cells were dropped, as the new rule has no states or room for them.}}",
    { n: BigInt(result.dropped) },
  );
  const text = `${result.conversion} ${result.dropped === "0" ? "" : dropped}`.trim();
  toast(text, { action: [t("Undo the change"), () => board.undo()], signal: board.untilChanged() });
}

/** The server writes no file, so a search starts in a terminal. @param {string} rule */
function showSearch(rule) {
  const command = `conway search --rule ${rule} --seed k_mine --soups 1e5`;
  const copy = async () => {
    if (await copyText(command, t("Copy the command"))) toast(t("The command is copied."));
  };
  dialog(
    t("Search this rule"),
    h(
      "p",
      {},
      t(
        "A search runs random soups and counts the objects that they leave. Run this in a terminal, in the folder where you started the explorer:",
      ),
    ),
    h("code", {}, command),
    h("p", {}, t("The Census section then shows what it has found.")),
    h("div", {}, button(t("Copy the command"), copy, { icon: "copy" })),
  );
}

/** @type {{kind: "birth" | "survival", label: string, labelOf: (n: number) => string}[]} */
const COUNT_ROWS = [
  {
    kind: "birth",
    label: t("Born with::heading over numbers of neighbours"),
    labelOf: (n) => t("Born with {n}::so many neighbours", { n }),
  },
  {
    kind: "survival",
    label: t("Survives with::heading over numbers of neighbours"),
    labelOf: (n) => t("Survives with {n}::so many neighbours", { n }),
  },
];

/** @param {import("../board/board.js").Board} board @param {(text: string) => unknown} apply */
function countToggles(board, apply) {
  const all = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const flip = (/** @type {"birth" | "survival"} */ kind, /** @type {number} */ n) => {
    if (!board.rule.counts) return null;
    const counts = { ...board.rule.counts, [kind]: board.rule.counts[kind] ^ (1 << n) };
    const digits = (/** @type {number} */ set) => all.filter((i) => (set >> i) & 1).join("");
    return apply(`B${digits(counts.birth)}/S${digits(counts.survival)}${counts.suffix}`);
  };
  const rows = COUNT_ROWS.map(({ kind, label, labelOf }) => {
    const toggles = all.map((n) =>
      h("button", { type: "button", class: "button", "aria-label": labelOf(n), onclick: () => flip(kind, n) }, n),
    );
    return {
      kind,
      toggles,
      element: h(
        "div",
        { class: "counts", role: "group", "aria-label": label },
        h("span", {}, label),
        h("div", { dir: "ltr" }, toggles),
      ),
    };
  });
  const element = h(
    "div",
    { class: "count-rows" },
    rows.map((row) => row.element),
  );
  const show = () => {
    const { counts } = board.rule;
    element.hidden = !counts;
    for (const { kind, toggles } of rows) {
      toggles.forEach((toggle, n) =>
        Object.assign(toggle, {
          ariaPressed: String(Boolean(counts && (counts[kind] >> n) & 1)),
          disabled: n > (counts?.neighbours ?? 0),
        }),
      );
    }
  };
  return Object.assign(element, { show });
}
