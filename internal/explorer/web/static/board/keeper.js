/**
 * @typedef {object} Sketch What a list shows of a pattern.
 * @property {string} population
 * @property {string} generation
 * @property {string} rule Its name, or else its text.
 * @property {string[]} picture Rows for `thumbnail`.
 * @property {import("./lattice.js").Lattice} [lattice]
 */

/**
 * @typedef {object} Kept All that it takes to set a board up again.
 * @property {Uint8Array} file The pattern as last opened or edited, to which Reset returns.
 * @property {bigint} generation That of the file.
 * @property {Sketch} sketch That of the file.
 * @property {Uint8Array | null} base The board when its rule last changed, unless that is the same.
 * @property {number} revision
 */

/** A Keeper fetches a copy of a universe after its changes, since the server forgets it with the socket. */
export class Keeper {
  /** @type {Kept | null} It is null if the pattern is too large. */
  kept = null;
  /** Whether `kept` lacks a change. */
  behind = false;
  /** Counts the beginnings and ends of changes. A copy that was made across one is of no known state. */
  #moment = 0;
  #changing = false;
  #busy = false;
  #fetching = Promise.resolve();
  #universe;

  /** @param {import("./universe.js").Universe} universe */
  constructor(universe) {
    this.#universe = universe;
  }

  /** Call it before a change is sent. */
  begin() {
    this.#moment++;
    this.#changing = true;
  }

  /** Call it when a change has been made or refused. */
  end() {
    this.#moment++;
    this.#changing = false;
  }

  /** Settles when `kept` has caught up, or cannot for now. */
  catchUp() {
    if (this.behind && !this.#changing && !this.#busy) this.#fetching = this.#fetch();
    return this.#fetching;
  }

  async #fetch() {
    const universe = this.#universe;
    this.#busy = true;
    while (this.behind && !this.#changing) {
      const moment = this.#moment;
      const kept = await this.#copy().catch(() => null);
      if (universe.trouble) break;
      if (moment !== this.#moment) continue;
      this.kept = kept;
      this.behind = false;
      universe.emit("kept");
    }
    this.#busy = false;
  }

  /** @returns {Promise<Kept>} */
  async #copy() {
    const { revision } = this.#universe;
    const [start, sketch, base] = await Promise.all(["keep", "sketch", "base"].map((op) => this.#universe.ask(op)));
    return {
      file: start.body.slice(),
      generation: BigInt(start.result),
      sketch: sketch.result,
      base: base.body.length > 0 ? base.body.slice() : null,
      revision,
    };
  }
}
