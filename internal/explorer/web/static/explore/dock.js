import { playButton } from "../board/controls.js";
import { plainNumber } from "../lib/digits.js";
import { button, fill, h } from "../lib/dom.js";
import { formatCount, superscript } from "../lib/format.js";
import { or, t } from "../lib/say.js";

/** Steps a second, and the power of two generations in each. */
const SPEEDS = [
  ...[1, 2, 4, 8, 15, 30, 60].map((speed) => ({ speed, power: 0 })),
  ...[1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64, 96].map((power) => ({ speed: 60, power })),
];
const USUAL = 3;
/** Work that takes longer than this many milliseconds shows its progress. */
const PATIENCE = 600;

/** The Dock holds the controls of time. */
export class Dock {
  /** Asks for a generation, or shows progress towards one. */
  bar = h("div", { class: "float bar", hidden: true });
  #slider = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    "aria-label": t("Speed"),
    oninput: () => (this.pace = this.#slider.valueAsNumber),
  });
  #label = h("output", { class: "figure", dir: "auto" });
  #meter = h("progress", { "aria-label": t("Progress") });
  #reached = h("span", { class: "figure" });
  /** @type {number | null} The user's pace, while a script's speed has its place. */
  #ownPace = null;
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    const quiet = { iconOnly: true, kind: "quiet" };
    const back = button(t("Step back"), () => this.step(-1n), { ...quiet, icon: "back", keys: "B" });
    board.on("change", () => (back.disabled = !board.canStepBack));
    this.element = h(
      "div",
      { class: "float dock", role: "group", dir: "ltr", "aria-label": t("Time") },
      button(t("Reset"), () => this.reset(), { ...quiet, icon: "reset", keys: "Home" }),
      back,
      playButton(board),
      button(t("Step::go one step on"), () => this.step(1n), { ...quiet, icon: "step", keys: "N" }),
      h("div", { class: "speed" }, this.#label, this.#slider),
      button(t("Go to::a generation"), () => this.askGeneration(), { icon: "skip", kind: "quiet go-to", keys: "G" }),
    );
    board.on("run", () => this.#watch());
    this.pace = USUAL;
  }

  /** The place in the list of speeds, from 0 for one generation a second. */
  get pace() {
    return this.#slider.valueAsNumber;
  }

  set pace(pace) {
    this.#slider.valueAsNumber = pace;
    this.#ownPace = null;
    const { speed, power } = SPEEDS[this.pace];
    this.#setSpeed(speed, 1n << BigInt(power), power > 16 ? `2${superscript(power)}` : formatCount(2 ** power));
  }

  /**
   * Runs at the speed of a pattern's script, or with 0 at the user's own again.
   * @param {number} speed
   * @param {number} stride
   */
  lend(speed, stride) {
    if (speed === 0) {
      if (this.#ownPace !== null) this.pace = this.#ownPace;
      return;
    }
    this.#ownPace ??= this.pace;
    this.#slider.valueAsNumber = SPEEDS.findLastIndex((each) => each.speed * 2 ** each.power <= speed * stride);
    this.#setSpeed(speed, BigInt(stride), formatCount(stride));
  }

  /** @param {number} speed @param {bigint} stride @param {string} strideText */
  #setSpeed(speed, stride, strideText) {
    const board = this.#board;
    Object.assign(board, { speed, stride });
    if (board.playing) board.interrupt();
    this.#slider.ariaValueText = this.#label.textContent =
      stride > 1n
        ? t("Steps of {generations}", { generations: strideText })
        : t("{n, plural, one {# generation} other {# generations}} a second", { n: speed });
  }

  reset() {
    this.#board.pause();
    return this.#board.reset();
  }

  /** @param {bigint} steps */
  step(steps) {
    this.#board.pause();
    return this.#board.step(steps * this.#board.stride);
  }

  askGeneration() {
    const field = h("input", {
      class: "field",
      "aria-label": t("Generation to go to"),
      placeholder: or(["1000", "1e9", "2^40"]),
      required: true,
      autocomplete: "off",
    });
    const go = async (/** @type {Event} */ event) => {
      event.preventDefault();
      this.cancel();
      await this.#board.goTo(plainNumber(field.value));
      this.dismiss();
    };
    this.#show(
      h(
        "form",
        { class: "row", onsubmit: go },
        h("span", {}, t("Generation")),
        field,
        h("button", { class: "button primary" }, t("Go")),
        button(t("Close"), () => this.dismiss(), { icon: "close", iconOnly: true, kind: "quiet" }),
      ),
    );
    field.focus();
  }

  dismiss() {
    if (this.bar.contains(document.activeElement)) this.#board.stage.focus({ preventScroll: true });
    this.bar.hidden = true;
  }

  /** @param {Element} content */
  #show(content) {
    fill(this.bar, content).hidden = false;
  }

  /** Shows the progress of the engine's work, if that lasts. */
  #watch() {
    const board = this.#board;
    /** @type {HTMLElement | undefined} */
    let content;
    let finished = false;
    const poll = async () => {
      const reply = await board.ask("progress").catch(() => null);
      if (!reply || finished) return;
      if (!content)
        this.#show(
          (content = h(
            "div",
            { class: "row" },
            this.#meter,
            this.#reached,
            button(t("Cancel"), () => this.cancel()),
          )),
        );
      this.#meter.value = reply.result.share;
      this.#reached.textContent = t("Generation {generation}", { generation: formatCount(reply.result.generation) });
      timer = setTimeout(poll, PATIENCE / 4);
    };
    let timer = setTimeout(poll, PATIENCE);
    board.addEventListener(
      "ran",
      () => {
        finished = true;
        clearTimeout(timer);
        if (content?.isConnected) this.dismiss();
      },
      { once: true },
    );
  }

  /** Stops the engine where it has come to. */
  cancel() {
    this.#board.pause();
    this.#board.interrupt();
  }
}
