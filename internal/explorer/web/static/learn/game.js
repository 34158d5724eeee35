// A game inside a lesson, on the table of the Play section and by its routes.
import { api } from "../lib/api.js";
import { button, fill, h, loadStyles, report } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { Surface } from "../play/surface.js";

/**
 * @import { Game, Setup, State } from "../play/games.js"
 *
 * @typedef {object} Table A position of one of Play's games.
 * @property {Game} game
 * @property {Setup} setup As the routes take it.
 * @property {Setup} link As Play's address takes it.
 * @property {0 | 1} reader Player 0 moves first.
 * @property {(state: State) => Element} draw
 * @property {string} hint Goes with the mark on a winning move.
 * @property {(state: State, byReader: boolean) => string} tell Says what the last move was.
 */

await Promise.all(["../play/play.css", "../play/boards.css"].map((sheet) => loadStyles(import.meta.resolve(sheet))));

/** How long the reader sees their own move before the reply, in milliseconds. */
const PAUSE = 700;

/** @param {string} route @param {Table} table @param {string[]} moves @param {AbortSignal} signal */
export const ask = (route, { game, setup }, moves, signal) =>
  api(`play/${route}`, { game: game.name, setup, moves }, signal);

/** @param {Surface} surface @param {Table} table @param {State} state @param {boolean} mayMove */
export function draw(surface, table, state, mayMove) {
  surface.show(table.draw(state), {
    legal: mayMove ? state.legal : [],
    description: table.game.describe(state),
    gesture: mayMove ? table.game.gesture : "",
  });
}

/** A GameStage is a short game against the perfect player. */
export class GameStage {
  #surface = new Surface((id) => this.#show([...this.#moves, id]));
  #status = h("p", { class: "nim-status", role: "status" });
  #undo = button(t("Undo"), () => this.#show(this.#moves.slice(0, this.#isReadersTurn ? -2 : -1)), { icon: "undo" });
  #hint = button(t("Hint"), () => this.#advise());
  /** @type {string[]} The moves that are on the table. */
  #moves = [];
  /** @type {string[]} The moves last asked for. An answer about any others comes too late. */
  #wanted = [];
  #table;
  #signal;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.#table = table;
    this.#signal = signal;
    const href = `#/play/${table.game.name}?${new URLSearchParams(table.link)}`;
    const again = button(t("Start again"), () => this.#show([]), { icon: "reset" });
    this.action = h("a", { class: "button quiet", href }, t("Open in Play"));
    this.element = h(
      "div",
      { class: "stack nim-stage" },
      this.#surface.element,
      this.#surface.caption,
      this.#status,
      h("div", { class: "row" }, this.#hint, this.#undo, again),
    );
    this.ready = this.#show([]).catch(report);
  }

  get #isReadersTurn() {
    return this.#moves.length % 2 === this.#table.reader;
  }

  get #readerHasMoved() {
    return this.#moves.length > this.#table.reader;
  }

  /** Gives the keys to the pieces. */
  focus() {
    const first = /** @type {HTMLElement | null} */ (this.#surface.element.querySelector("[tabindex='0']"));
    first?.focus({ preventScroll: true });
  }

  async #advise() {
    const moves = this.#moves;
    const { wins, move } = await ask("advise", this.#table, moves, this.#signal);
    if (moves !== this.#wanted) return;
    if (wins) this.#surface.mark(move, "hinted");
    const lost = this.#readerHasMoved
      ? t("No move wins from here. Undo, and try another.")
      : t("No move wins from here.");
    fill(this.#status, wins ? this.#table.hint : lost);
  }

  /** Shows the game after some moves, and replies if it is the computer's turn. @param {string[]} moves */
  async #show(moves) {
    const table = this.#table;
    this.#wanted = moves;
    /** @type {State} */
    const state = await ask("state", table, moves, this.#signal);
    if (moves !== this.#wanted) return;
    this.#moves = moves;
    const readersTurn = this.#isReadersTurn;
    const over = state.winner !== null;
    draw(this.#surface, table, state, readersTurn && !over);
    this.#undo.disabled = !this.#readerHasMoved;
    this.#hint.disabled = over || !readersTurn;
    const result = state.winner === table.reader ? t("You win.") : t("The computer wins.");
    fill(
      this.#status,
      moves.length > 0 && `${table.tell(state, !readersTurn)} `,
      h("strong", {}, over ? result : readersTurn && t("Your turn.")),
    );
    if (over || readersTurn) return;
    const [{ move }] = await Promise.all([
      ask("advise", table, moves, this.#signal),
      new Promise((resolve) => setTimeout(resolve, PAUSE)),
    ]);
    if (moves === this.#wanted) await this.#show([...moves, move || state.legal[0].id]);
  }
}
