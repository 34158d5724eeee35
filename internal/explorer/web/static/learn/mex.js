// The mex rule: a picture of where a pile can move, and a game that shows why it equals a Nim heap.
import { button, fill, h, segmented } from "../lib/dom.js";
import { or, t } from "../lib/say.js";
import { stones } from "./heaps.js";
import { markup } from "./markup.js";
import { PAGE } from "./tongue.js";

/**
 * @typedef {object} Pile
 * @property {number[]} takes What a move may take.
 * @property {number[]} nimbers Of each size, from none to the whole pile.
 * @property {string} caption
 *
 * @typedef {{pile: number, heap: number}} Pair The stones of the pile, and of the Nim heap beside it.
 * @typedef {{from: keyof Pair, take: number, left: Pair}} Move
 */

/** @param {number} n */
const star = (n) => `∗${n}`;
/** @param {number} n */
const nimber = (n) => h("bdi", { dir: "ltr" }, star(n));
/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);
/** @param {number} size */
const pileName = (size) => t("Pile of {size}::a heap in a game that is not Nim", { size });
/** @param {number} size */
const heapName = (size) => t("Nim heap of {size}", { size });

/** Sets the nimbers that a pile can move to over those of its Nim heap. @param {Pile} pile */
export function mexDiagram({ takes, nimbers, caption }) {
  const size = nimbers.length - 1;
  const mex = nimbers[size];
  const reached = takes.map((take) => size - take).filter((left) => left >= 0);
  const columns = upTo(Math.max(mex, ...reached.map((left) => nimbers[left])) + 1);
  /** @param {number} value @param {number[]} sizes Those with that value which a move can leave. */
  const cell = (value, sizes) => {
    if (value === mex) return h("td", { class: "missing" }, t("missing::said of a nimber that no move reaches"));
    if (sizes.length === 0) return h("td");
    return h("td", { class: value > mex ? "up" : "down" }, t("leave {stones}::so many stones", { stones: or(sizes) }));
  };
  /** @param {string} name @param {(value: number) => number[]} sizesWorth */
  const row = (name, sizesWorth) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      columns.map((value) => cell(value, sizesWorth(value))),
    );
  const heads = [t("Can move to::a row of nimbers follows"), ...columns.map(nimber)];
  const table = h(
    "table",
    { class: "mex", ...PAGE },
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h(
      "tbody",
      {},
      row(pileName(size), (value) => reached.filter((left) => nimbers[left] === value)),
      row(heapName(mex), (value) => (value < mex ? [value] : [])),
    ),
  );
  return h(
    "figure",
    { class: "plate" },
    h("div", { class: "table-frame", tabindex: 0 }, table),
    Boolean(caption) && markup("figcaption", caption),
  );
}

/** A Mirror plays a pile beside a Nim heap. The reader starts, and it makes their nimbers match whenever it can. */
class Mirror {
  #table = h("div", { class: "mirror-table" });
  #said = h("p", { class: "nim-status", role: "status" });
  #again = button(t("Start again"), () => this.#start(), { icon: "reset" });
  #takes;
  #nimbers;
  #heap;

  /** @param {Pile} pile */
  constructor({ takes, nimbers }) {
    this.#takes = takes;
    this.#nimbers = nimbers;
    this.#heap = nimbers[nimbers.length - 1];
    const sizes = upTo(3).map((i) => String(Math.max(this.#heap - 1, 0) + i));
    const label = t("Nim heap at the start");
    const choose = (/** @type {string} */ size) => {
      this.#heap = Number(size);
      this.#start();
    };
    const choice = segmented(label, Object.fromEntries(sizes.map((size) => [size, size])), String(this.#heap), choose);
    const controls = h("div", { class: "row" }, h("span", { class: "muted" }, label), choice, this.#again);
    this.element = h("div", { class: "card stack mirror", ...PAGE }, this.#table, this.#said, controls);
    this.#start();
  }

  #start() {
    const pair = { pile: this.#nimbers.length - 1, heap: this.#heap };
    this.#show(pair, pair);
    fill(this.#said, h("strong", {}, t("Your turn.")));
  }

  /** @param {Pair} pair @returns {Move[]} */
  #moves({ pile, heap }) {
    const takes = this.#takes.filter((take) => take <= pile);
    return [
      ...takes.map((take) => /** @type {const} */ ({ from: "pile", take, left: { pile: pile - take, heap } })),
      ...upTo(heap).map(
        (i) => /** @type {const} */ ({ from: "heap", take: i + 1, left: { pile, heap: heap - i - 1 } }),
      ),
    ];
  }

  /** @param {Pair} pair @param {keyof Pair} part */
  #worth = (pair, part) => (part === "pile" ? this.#nimbers[pair.pile] : pair.heap);

  /** @param {Pair} pair */
  #matches = (pair) => this.#worth(pair, "pile") === pair.heap;

  /** @param {Pair} before @param {Move} move */
  #play(before, move) {
    const replies = this.#moves(move.left);
    // The proof matches in the Nim heap where it can, and otherwise in the pile.
    const matching = replies.filter(({ left }) => this.#matches(left));
    const reply = matching.find(({ from }) => from === "heap") ?? matching[0] ?? replies[0];
    const now = reply?.left ?? move.left;
    const goesOn = this.#moves(now).length > 0;
    const ending = reply ? t("You have no move, so the mirror wins.") : t("The mirror has no move, so you win.");
    const focused = this.#table.contains(document.activeElement);
    this.#show(before, now);
    fill(
      this.#said,
      `${this.#yours(before, move)} `,
      reply && `${this.#theirs(reply)} `,
      h("strong", {}, goesOn ? t("Your turn.") : ending),
    );
    if (focused) (this.#table.querySelector("button") ?? this.#again).focus({ preventScroll: true });
  }

  /** @param {Pair} before @param {Move} move */
  #yours(before, { from, left }) {
    const [old, now] = [this.#worth(before, from), this.#worth(left, from)];
    const values = { old: star(old), now: star(now) };
    if (from === "heap") return t("You moved the Nim heap down from {old} to {now}.", values);
    return now > old
      ? t("You moved the pile up from {old} to {now}.", values)
      : t("You moved the pile down from {old} to {now}.", values);
  }

  /** @param {Move} move */
  #theirs({ from, take, left }) {
    const values = { take, nimber: star(this.#worth(left, from)) };
    const taken =
      from === "pile"
        ? t("The mirror took {take} from the pile, which is now worth {nimber}.", values)
        : t("The mirror took {take} from the Nim heap, which is now worth {nimber}.", values);
    return `${taken} ${this.#matches(left) ? t("The two match.") : t("It could not make the two match.")}`;
  }

  /** @param {Pair} before @param {Pair} now */
  #show(before, now) {
    /** @param {Move} move */
    const offer = (move) => {
      const values = { take: move.take, nimber: star(this.#worth(move.left, move.from)) };
      return button(t("Take {take}, to {nimber}::a move, and the nimber that it leaves", values), () =>
        this.#play(now, move),
      );
    };
    /** @param {keyof Pair} part @param {string} name */
    const side = (part, name) =>
      h(
        "div",
        { class: "stack", role: "group", "aria-label": name, "data-part": part },
        h("header", {}, h("b", {}, name), nimber(this.#worth(now, part))),
        h("span", { class: "dots", dir: "ltr" }, stones(now[part]), stones(before[part] - now[part], "taken")),
        h(
          "div",
          { class: "row" },
          this.#moves(now)
            .filter(({ from }) => from === part)
            .map(offer),
        ),
      );
    fill(this.#table, side("pile", pileName(now.pile)), side("heap", heapName(now.heap)));
  }
}

/** @param {Pile} pile */
export const mirror = (pile) =>
  h("div", { class: "stack" }, new Mirror(pile).element, Boolean(pile.caption) && markup("p", pile.caption));

/** @param {Pile} pile */
export function printedMirror({ takes, nimbers }) {
  const size = nimbers.length - 1;
  const advice = t(
    "Play it with a partner: lay a pile of {pile} counters beside a Nim heap of {heap}. A move in the pile takes {takes}.",
    { pile: size, heap: nimbers[size], takes: or(takes) },
  );
  return h("p", { class: "card", ...PAGE }, advice);
}
