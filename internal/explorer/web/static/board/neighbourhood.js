import { css, DIES } from "./palette.js";

/** @typedef {{dx: number, dy: number, weight: number}} Neighbour */

/** A Neighbourhood shades the cells that the one under the pointer counts, where those are not simply the nearest. */
export class Neighbourhood {
  /** @type {Map<string, Neighbour[]>} By the parities of the cell and the generation. */
  #known = new Map();
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.on("about", () => (this.#known = new Map()));
  }

  draw() {
    const { frame, pointed, rule, overlay, palette } = this.#board;
    const isPlain = rule.range === 1 && rule.counts !== null && rule.lattice !== "triangles";
    if (isPlain || !pointed || frame?.view !== "neighbours" || !frame.marks) return;
    const neighbours = this.#ask([pointed.x, pointed.y, frame.generation].map((n) => Number(n & 1n)));
    const heaviest = neighbours.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 1);
    for (const [weight, alike] of Map.groupBy(neighbours, (each) => each.weight)) {
      const cells = alike.map(({ dx, dy }) => ({ x: pointed.x + BigInt(dx), y: pointed.y + BigInt(dy) }));
      const colour = weight > 0 ? palette.focus : palette.marks[DIES];
      overlay.shade(cells, css(colour, 0.1 + (0.18 * Math.abs(weight)) / heaviest));
    }
    overlay.outline({ ...pointed, width: 1n, height: 1n }, css(palette.focus));
  }

  /** Returns none until the server has answered. @param {number[]} parities */
  #ask([x, y, generation]) {
    const [known, key] = [this.#known, [x, y, generation].join()];
    const learn = (/** @type {import("./socket.js").Reply} */ { result }) => {
      known.set(key, result);
      this.#board.redraw();
    };
    if (!known.has(key)) {
      known.set(key, []);
      this.#board.ask("neighbourhood", { x, y, generation }).then(learn, () => known.delete(key));
    }
    return known.get(key) ?? [];
  }
}
