import { toBox } from "../board/universe.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { css } from "../board/palette.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Frame } from "./diagram.js"
 * @import { Region, Setup } from "./panel.js"
 *
 * @typedef {object} Gate
 * @property {string[]} inputs
 * @property {Region} output
 * @property {number} ready The generation from which an empty output square means 0.
 * @property {{text: string, at: [number, number]}[]} tags
 * @property {{inputs: boolean[], output: boolean, setup: Setup, picture?: Frame}[]} rows In binary order.
 */

/** @param {Gate} gate @param {boolean[]} inputs @param {number} i */
export const nameInput = (gate, inputs, i) => `${gate.inputs[i]} = ${Number(inputs[i])}`;

/** Returns a gate's tags, those of its inputs with their values. @param {Gate} gate @param {boolean[]} inputs */
export const tagsOf = (gate, inputs) =>
  gate.tags.map(({ text, at }) => ({
    at,
    text: gate.inputs.includes(text) ? nameInput(gate, inputs, gate.inputs.indexOf(text)) : text,
  }));

/** The switches of a gate that is on the board, and the lamp that reads its output from the board. */
export class GateControls {
  #lamp = h("output", { class: "lamp", "aria-label": t("Output") }, "?");
  #gate;
  #tags;

  /** @param {Gate} gate @param {Setup} setup @param {(setup: Setup) => unknown} onswitch */
  constructor(gate, setup, onswitch) {
    const row = gate.rows.findIndex((r) => r.setup === setup);
    const { inputs } = gate.rows[row];
    this.#gate = gate;
    this.#tags = tagsOf(gate, inputs);
    this.switches = inputs.map((on, i) =>
      h(
        "button",
        {
          type: "button",
          class: "button figure",
          dir: "ltr",
          "aria-pressed": on,
          "aria-label": t("Input {name}", { name: gate.inputs[i] }),
          onclick: () => onswitch(gate.rows[row ^ (1 << (inputs.length - 1 - i))].setup),
        },
        nameInput(gate, inputs, i),
      ),
    );
    this.element = h(
      "div",
      { class: "row gate" },
      h("span", { class: "eyebrow" }, t("Switch::the inputs of a gate")),
      this.switches,
      h("span", { class: "eyebrow" }, t("Output")),
      this.#lamp,
    );
  }

  /**
   * Reads the output from what the board has just drawn, and labels the parts.
   * @param {Board} board
   * @param {CanvasRenderingContext2D} context
   */
  paint(board, context) {
    const {
      output: [x, y, width, height],
      ready,
    } = this.#gate;
    const cells = Array.from({ length: width * height }, (_, i) => ({
      x: BigInt(x + (i % width)),
      y: BigInt(y + Math.floor(i / width)),
    }));
    const { frame } = board;
    const inView = frame?.zoom === 0 && cells.every((cell) => frame.indexOf(cell) >= 0);
    const lit = inView && cells.some((cell) => board.stateAt(cell) > 0);
    const reading = lit ? "1" : inView && frame.generation >= ready ? "0" : "?";
    if (this.#lamp.textContent !== reading) fill(this.#lamp, reading).classList.toggle("lit", lit);

    const colour = css(board.palette.focus);
    board.overlay.outline(toBox({ x, y, width, height }), colour, {
      fill: css(board.palette.focus, lit ? 0.25 : 0.06),
    });
    Object.assign(context, {
      fillStyle: colour,
      font: `600 12px ${getComputedStyle(board.element).fontFamily}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const { text, at } of this.#tags)
      context.fillText(text, ...board.placeOf({ x: BigInt(at[0]), y: BigInt(at[1]) }));
    context.textAlign = "right";
    context.fillText(
      t("output::a label on a gate"),
      ...board.placeOf({ x: BigInt(x - 2), y: BigInt(y + (height >> 1)) }),
    );
  }
}
