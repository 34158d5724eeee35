import { button, fill, h, report } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/say.js";
import { session } from "../lib/storage.js";
import { reducedMotion } from "../lib/theme.js";
import { CellStage } from "./cells.js";
import { dominoTable } from "./domineering.js";
import { GameStage } from "./game.js";
import { markup, setMarkup } from "./markup.js";
import { nimTable } from "./nim.js";
import { PAGE, tongueOf } from "./tongue.js";

/**
 * @import { Dominoes } from "./domineering.js"
 * @import { Gate } from "./gate.js"
 * @import { Summary } from "./learn.js"
 * @import { Position } from "./nim.js"
 * @import { Task } from "./task.js"
 *
 * @typedef {{gate?: Gate, task?: Task}} Extras What a setup is part of.
 * @typedef {[x: number, y: number, width: number, height: number]} Region
 *
 * @typedef {object} Setup What a button puts on the live board.
 * @property {string} label
 * @property {string} [note]
 * @property {string} [rle]
 * @property {import("../board/board.js").View} view
 * @property {number} speed
 * @property {boolean} play
 * @property {boolean} follow
 * @property {Region} box
 * @property {Position} [nim]
 * @property {Dominoes} [domineering]
 * @property {import("./tongue.js").Tongue} [tongue] Of its label and note, if it is not the lesson's.
 */

const wide = matchMedia("(min-width: 1000px)");

/**
 * A Panel is a lesson's one live board.
 * It stands beside the text or, on a narrow screen, under the button last pressed.
 */
export class Panel {
  side = h("aside", { "aria-label": t("Live board") });
  /** @type {Setup | undefined} */
  current;

  #element = h("div", {
    class: "card stack live",
    ...PAGE,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && this.#backToText(),
  });
  #keys = h(
    "div",
    { class: "row live-keys" },
    h("span", { class: "muted" }, t("Arrow keys point, Enter clicks, and Escape goes back to the text.")),
    button(t("Back to the text"), () => this.#backToText(), { kind: "quiet" }),
  );
  #title = h("h2");
  #note = h("p", { class: "live-note" });
  /** @type {Map<Setup, {element: HTMLElement} & Extras>} */
  #buttons = new Map();
  /** @type {CellStage | undefined} */
  #cells;
  #sessionKey;
  #signal;
  #tongue;

  /** @param {Summary} lesson @param {AbortSignal} signal */
  constructor(lesson, signal) {
    this.#sessionKey = `conway.learn.button/${lesson.id}`;
    this.#tongue = tongueOf(lesson);
    this.#signal = signal;
    wide.addEventListener("change", () => this.#place(), { signal });
  }

  /** The board of cells, which a lesson without any never opens. @returns {CellStage} */
  get cells() {
    return (this.#cells ??= new CellStage(this.#signal, (setup) => this.show(setup)));
  }

  /**
   * Makes a button that sets the board up. Pressed by a key, it takes the keys to the board.
   * @param {Setup} setup
   * @param {{label?: string} & Extras} [options]
   */
  button(setup, { label = setup.label, ...extras } = {}) {
    const onclick = async (/** @type {MouseEvent} */ event) => {
      const stage = await this.show(setup);
      if (event.detail === 0 && document.activeElement === element) stage.focus();
    };
    const element = h(
      "button",
      { type: "button", class: "button try-button", onclick },
      icon(extras.task ? "draw" : "play"),
      markup("span", label, label === setup.label ? setup.tongue : PAGE),
    );
    this.#buttons.set(setup, { element, ...extras });
    return element;
  }

  /** Puts on the board, paused, the setup that this tab last had in the lesson, or else the first. */
  async start() {
    const setups = [...this.#buttons.keys()];
    const first = setups[Number(session.get(this.#sessionKey))] ?? setups[0];
    if (first) await this.show(first, { asked: false }).catch(report);
  }

  /** @param {Setup} setup @returns {Promise<CellStage | GameStage>} */
  async show(setup, { asked = true } = {}) {
    this.current = setup;
    session.set(this.#sessionKey, String([...this.#buttons.keys()].indexOf(setup)));
    for (const [other, { element }] of this.#buttons) element.ariaCurrent = other === setup ? "true" : null;
    Object.assign(setMarkup(this.#title, setup.label), setup.tongue ?? this.#tongue);
    Object.assign(setMarkup(this.#note, setup.note ?? ""), setup.tongue ?? this.#tongue);
    this.#cells?.board.pause();
    const table = setup.nim ? nimTable(setup.nim) : setup.domineering && dominoTable(setup.domineering);
    const stage = table ? new GameStage(table, this.#signal) : this.cells;
    if (!this.#element.contains(stage.element))
      fill(this.#element, h("header", {}, this.#title, stage.action, this.#note), stage.element, this.#keys);
    this.#place();
    await (stage instanceof CellStage ? stage.show(setup, asked, this.#buttons.get(setup) ?? {}) : stage.ready);
    if (asked && !wide.matches)
      this.#element.scrollIntoView({ block: "nearest", behavior: reducedMotion() ? "instant" : "smooth" });
    return stage;
  }

  get #button() {
    return this.current && this.#buttons.get(this.current)?.element;
  }

  #backToText() {
    this.#button?.focus();
  }

  #place() {
    const pressed = this.#button;
    const anchor = pressed?.closest(".question .try, .cards > *, article > *");
    if (!pressed || (wide.matches ? this.side.contains(this.#element) : anchor?.nextSibling === this.#element)) return;
    const first = !this.#element.isConnected;
    const before = pressed.getBoundingClientRect().top;
    const focused = /** @type {HTMLElement | null} */ (this.#element.querySelector(":focus"));
    if (wide.matches) this.side.append(this.#element);
    else anchor?.after(this.#element);
    focused?.focus({ preventScroll: true });
    // Taking the panel from further up the page must not move what the reader has just pressed.
    if (!first) document.querySelector("main")?.scrollBy(0, pressed.getBoundingClientRect().top - before);
  }
}
