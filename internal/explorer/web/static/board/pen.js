import { report, toast } from "../lib/dom.js";
import { t } from "../lib/say.js";

/**
 * @import { Board } from "./board.js"
 * @import { Point } from "./universe.js"
 *
 * @typedef {object} Tool What a press on the board does.
 * @property {string} name
 * @property {(cell: Point) => void} down
 * @property {(cell: Point) => void} [move]
 * @property {(cell: Point) => unknown} [up]
 * @property {() => void} [cancel] The press has become a pinch.
 * @property {() => unknown} [retract] The press was the start of a pinch, so what it did is to be taken back.
 */

const MAX_LINE = 20_000;

/** A Pen draws in the board's pen state, or erases if it is an eraser. A click on a cell in that state erases it. */
export class Pen {
  /** @type {Point | null} */
  #last = null;
  /** @type {Point[]} */
  #waiting = [];
  #state = 0;
  /** Whether the press is on a cell that has the pen's state, and has not moved. */
  #mayErase = false;
  #continued = false;
  #sending = false;
  /** Resolves to whether the board took the stroke's first cells. */
  #begun = Promise.resolve(false);
  #board;

  /** @param {Board} board @param {"draw" | "erase"} name */
  constructor(board, name) {
    this.#board = board;
    this.name = name;
  }

  /** @param {Point} cell */
  down(cell) {
    const board = this.#board;
    if (board.camera.zoom < 0) {
      toast(t("Zoom in to draw."));
      return;
    }
    this.#state = this.name === "erase" ? 0 : Math.min(board.pen, board.rule.states - 1);
    this.#mayErase = this.#state > 0 && board.stateAt(cell) === this.#state;
    this.#continued = false;
    this.#begun = Promise.resolve(false);
    this.#last = cell;
    board.held = true;
    if (!this.#mayErase) this.#paint([cell]);
  }

  /** @param {Point} cell */
  move(cell) {
    const from = this.#last;
    if (!from) return;
    const [dx, dy] = [Number(cell.x - from.x), Number(cell.y - from.y)];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    this.#last = cell;
    if (length === 0 || length > MAX_LINE) return;
    this.#mayErase = false;
    const along = (/** @type {number} */ distance, /** @type {number} */ i) =>
      BigInt(Math.round((distance * (i + 1)) / length));
    this.#paint(Array.from({ length }, (_, i) => ({ x: from.x + along(dx, i), y: from.y + along(dy, i) })));
  }

  up() {
    if (this.#last && this.#mayErase) {
      this.#state = 0;
      this.#paint([this.#last]);
    }
    this.cancel();
  }

  cancel() {
    this.#last = null;
    this.#board.held = false;
  }

  async retract() {
    this.#waiting = [];
    if (await this.#begun) await this.#board.undo();
  }

  /** Cells wait while the server is busy with the last ones. @param {Point[]} cells */
  async #paint(cells) {
    this.#waiting.push(...cells);
    while (this.#waiting.length > 0 && !(this.#sending && this.#continued)) {
      const batch = this.#waiting.splice(0);
      const [{ x, y }] = batch;
      const stroke = {
        x,
        y,
        offsets: batch.map((cell) => [Number(cell.x - x), Number(cell.y - y)]),
        state: this.#state,
        continued: this.#continued,
      };
      const sent = this.#board.edit("draw", stroke).then(() => true, report);
      if (!this.#continued) this.#begun = sent.then(Boolean);
      this.#continued = this.#sending = true;
      await sent;
      this.#sending = false;
    }
  }
}
