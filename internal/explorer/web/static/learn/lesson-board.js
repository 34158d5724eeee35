import { Board } from "../board/board.js";
import { askBeforeLeaving } from "../lib/leaving.js";

/** The requests that would take the drawing off the board. */
const LEAVING = new Set(["load", "advance", "goto"]);

/** A LessonBoard reads its cells back after each stroke, for the task that it shows. */
export class LessonBoard extends Board {
  /** @type {import("./task.js").Task | undefined} */
  task;
  /** @type {Promise<unknown>} Settles when every stroke so far has been read back. */
  #reading = Promise.resolve();

  /** @type {Board["ask"]} */
  async ask(op, args, extra) {
    if (LEAVING.has(op)) await this.#reading;
    return super.ask(op, args, extra);
  }

  /** @type {Board["edit"]} */
  edit(op, args, body) {
    const edited = super.edit(op, args, body);
    this.#readAfter(edited, "continued" in args && args.continued === true);
    return edited;
  }

  /** Only the pen calls this, to take back the start of a pinch. */
  undo() {
    const undone = super.undo();
    this.#readAfter(undone, true);
    return undone;
  }

  /** @param {Promise<unknown>} change @param {boolean} continued */
  #readAfter(change, continued) {
    if (!this.task) return;
    const drawn = Promise.allSettled([change, this.#reading]).then(() => this.rle());
    this.#reading = Promise.allSettled([drawn]);
    this.task.stroke(drawn, continued);
    askBeforeLeaving(this.task.settled());
  }
}
