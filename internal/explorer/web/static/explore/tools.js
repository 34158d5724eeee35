// The tools that only the explorer has.
import { Frame } from "../board/frame.js";
import { landing } from "../board/lattice.js";
import { css } from "../board/palette.js";
import { toBox } from "../board/universe.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Box, Point } from "../board/universe.js"
 *
 * @typedef {{mirror: boolean, quarters: number, sixths: number}} Orientation Mirrored left to right, then turned
 *   clockwise: squares by quarters, and hexagons and triangles by sixths.
 */

/** @satisfies {Record<string, Orientation>} */
export const TURNS = {
  clockwise: { mirror: false, quarters: 1, sixths: 1 },
  anticlockwise: { mirror: false, quarters: 3, sixths: 5 },
  mirror: { mirror: true, quarters: 0, sixths: 0 },
  flip: { mirror: true, quarters: 2, sixths: 3 },
};
/** @type {Orientation} */
const UNTURNED = { mirror: false, quarters: 0, sixths: 0 };

/** @param {Point} a @param {Point} b @returns {Box} */
function spanning(a, b) {
  const [left, right] = a.x < b.x ? [a.x, b.x] : [b.x, a.x];
  const [top, bottom] = a.y < b.y ? [a.y, b.y] : [b.y, a.y];
  return { x: left, y: top, width: right - left + 1n, height: bottom - top + 1n };
}

/** A Selector drags out a box, or carries the one that is pressed. */
export class Selector {
  name = "select";
  /** @type {Point | null} */
  #anchor = null;
  /** @type {Point | null} How far the selection is carried. */
  #carried = null;
  #dragged = false;
  #board;
  #editor;

  /** @param {Board} board @param {import("./editor.js").Editor} editor */
  constructor(board, editor) {
    this.#board = board;
    this.#editor = editor;
  }

  /** @param {Point} cell */
  down(cell) {
    const box = this.#editor.selection;
    const inside =
      box && cell.x >= box.x && cell.y >= box.y && cell.x < box.x + box.width && cell.y < box.y + box.height;
    this.#anchor = cell;
    this.#dragged = false;
    this.#carried = inside ? { x: 0n, y: 0n } : null;
    this.#board.held = Boolean(inside);
  }

  /** @param {Point} cell */
  move(cell) {
    if (!this.#anchor) return;
    this.#dragged ||= cell.x !== this.#anchor.x || cell.y !== this.#anchor.y;
    if (this.#carried) this.#carried = { x: cell.x - this.#anchor.x, y: cell.y - this.#anchor.y };
    else if (this.#dragged) this.#editor.select(spanning(this.#anchor, cell));
  }

  async up() {
    const carried = this.#carried;
    this.cancel();
    if (carried && (carried.x || carried.y)) await this.#editor.carry(carried);
    else if (!carried && !this.#dragged) this.#editor.select(null);
  }

  cancel() {
    this.#anchor = this.#carried = null;
    this.#board.held = false;
  }

  paint() {
    const { frame, overlay, palette, rule } = this.#board;
    const [box, carried] = [this.#editor.selection, this.#carried];
    if (!frame || !box || !carried || !(carried.x || carried.y)) return;
    const target = { ...box, ...landing(rule, box, { x: box.x + carried.x, y: box.y + carried.y }) };
    const by = { x: target.x - box.x, y: target.y - box.y };
    overlay.outline(box, "transparent", { fill: css(palette.background, 0.75) });
    overlay.ghost(frame, by, target);
    overlay.outline(target, css(palette.focus));
  }
}

/** A Stamp lays down a pattern wherever it is pressed. */
export class Stamp {
  name = "stamp";
  title = "";
  /** @type {string[]} About its file. */
  warnings = [];
  /** @type {{text: string, name: string} | null} Its own rule, if the board's lacks some of its states. */
  foreignRule = null;
  #orientation = UNTURNED;
  /** @type {{frame: Frame, box: Box} | null} */
  #preview = null;
  #board;

  /** @param {Board} board @param {string} pattern */
  constructor(board, pattern) {
    this.#board = board;
    this.pattern = pattern;
  }

  /** Reads the pattern, turned further. @param {Orientation} [turn] */
  async prepare(turn = UNTURNED) {
    const before = this.#orientation;
    const { mirror, quarters, sixths } = before;
    const orientation = {
      mirror: mirror !== turn.mirror,
      quarters: (turn.quarters + (turn.mirror ? 4 - quarters : quarters)) % 4,
      sixths: (turn.sixths + (turn.mirror ? 6 - sixths : sixths)) % 6,
    };
    this.#orientation = orientation;
    const { result, body } = await this.#board
      .ask("preview", { ...orientation, near: this.#board.near }, { body: this.pattern })
      .catch((error) => {
        if (orientation === this.#orientation) this.#orientation = before;
        throw error;
      });
    if (orientation !== this.#orientation) return;
    this.#preview = { frame: new Frame(result.frame, body), box: toBox(result.box) };
    this.title = result.name;
    this.warnings = result.warnings;
    this.foreignRule = result.foreignRule ?? null;
    this.#board.redraw();
  }

  /** @param {Point} cell @param {Box} box */
  #around(cell, box) {
    const { rule, generation } = this.#board;
    // The preview is of generation 0, and blocks shift with each one.
    const shift = rule.inBlocks ? generation : 0n;
    const corner = { x: cell.x - box.width / 2n, y: cell.y - box.height / 2n };
    return { ...box, ...landing(rule, { x: box.x + shift, y: box.y + shift }, corner) };
  }

  down() {}

  /** @param {Point} cell */
  async up(cell) {
    if (!this.#preview) return;
    const { x, y } = this.#around(cell, this.#preview.box);
    await this.#board.edit("stamp", { x, y, ...this.#orientation, near: this.#board.near }, this.pattern);
  }

  paint() {
    const { pointed, camera, overlay, palette } = this.#board;
    if (!this.#preview) return;
    const { frame, box } = this.#preview;
    const target = this.#around(pointed ?? camera.cellAt(0, 0), box);
    overlay.ghost(frame, { x: target.x - box.x, y: target.y - box.y }, target);
    overlay.outline(target, css(palette.focus), { dashed: true });
  }
}
