import { Camera } from "../board/camera.js";
import { SPACESHIP } from "../board/palette.js";
import { toBox } from "../board/universe.js";
import { Refusal } from "../lib/api.js";
import { button, toast } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { acrossSeams } from "./seams.js";

/**
 * @import { Board } from "../board/board.js"
 * @import { Box } from "../board/universe.js"
 */

/** A spaceship that has no cell within so many of where it should be is gone. */
const REACH = 10n;

/** A Follower keeps the camera on a spaceship, or the whole pattern in sight, for as long as there is one. */
export class Follower {
  button = button(t("Follow a spaceship"), () => this.toggle(), {
    icon: "follow",
    iconOnly: true,
    kind: "quiet",
    keys: "L",
  });
  /** @type {AbortController | null} */
  #following = null;
  /** @type {{box: Box, generation: bigint} | null} Where the spaceship was, and when. */
  #ship = null;
  #board;
  #editor;

  /**
   * @param {Board} board
   * @param {import("./editor.js").Editor} editor
   */
  constructor(board, editor) {
    this.#board = board;
    this.#editor = editor;
    board.on("camera load", () => this.stop());
    this.stop();
  }

  stop() {
    this.#following?.abort();
    if (this.#ship) this.#board.tracking = null;
    this.#following = this.#ship = null;
    this.button.ariaPressed = "false";
  }

  /** A zoom by hand ends the fitting of the whole pattern, but not the following of a spaceship. */
  zoomed() {
    if (!this.#ship) this.stop();
  }

  #begin() {
    this.#board.emit("camera"); // whatever else moves the view gives way
    this.#following = new AbortController();
    this.button.ariaPressed = "true";
    return this.#following.signal;
  }

  /** Follows the selection, or else the spaceship nearest the middle, or else the whole pattern. */
  async toggle() {
    if (this.#following) return this.stop();
    const { selection } = this.#editor;
    if (this.#board.population === 0n) throw new Refusal(t("The board is empty, so there is nothing to follow."));
    const ship = (selection ? null : await this.#nearestShip()) ?? (await this.#identify(selection));
    if (ship.box && (ship.dx || ship.dy)) return this.#followShip(ship);
    if (selection) throw new Refusal(t("The selection is not a spaceship."));
    return this.#followPattern();
  }

  async #nearestShip() {
    const board = this.#board;
    const frame = board.frame && (await board.look(board.frame, "shapes"));
    const index = frame?.nearest(board.camera.cellAt(0, 0), (i) => frame.marks?.[i] === SPACESHIP) ?? -1;
    if (index < 0 || !frame?.values) return null;
    const box = { ...frame.cellOf(index), width: 1n, height: 1n };
    return { ...frame.objects[frame.values[index] - 1], box, generation: frame.generation };
  }

  /** @param {Box | null} selection */
  async #identify(selection) {
    const whole = selection ?? this.#board.bounds;
    const { result } = await this.#board.ask("identify", { box: selection, seconds: 1 });
    const box = result.liveBox ? toBox(result.liveBox) : whole;
    return { ...result, box, generation: BigInt(result.generation) };
  }

  /** @param {{name: string, dx: number, dy: number, period: number, box: Box, generation: bigint}} ship */
  #followShip({ name, dx, dy, period, box, generation }) {
    const board = this.#board;
    const signal = this.#begin();
    board.tracking = { dx: BigInt(dx), dy: BigInt(dy), period: BigInt(period) };
    this.#ship = { box, generation };
    this.#editor.select(null);
    this.#centre(true);
    board.on("frame", () => this.#check(), signal);
    toast(
      name
        ? t("Following the {name}.::a kind of spaceship, such as a glider", { name })
        : t("Following the spaceship."),
      { signal },
    );
  }

  #followPattern() {
    const board = this.#board;
    const signal = this.#begin();
    board.on("change", () => (board.population > 0n ? board.fit() : this.stop()), signal);
    board.fit();
    toast(t("No spaceship is in view, so the whole pattern is kept in sight."), { signal });
  }

  /** Returns where the spaceship should be in the frame on screen. */
  #expected() {
    const { frame, tracking } = this.#board;
    if (!this.#ship || !tracking || !frame) return null;
    const { box, generation } = this.#ship;
    const gone = (/** @type {bigint} */ shift) => (shift * (frame.generation - generation)) / tracking.period;
    return { ...box, x: box.x + gone(tracking.dx), y: box.y + gone(tracking.dy) };
  }

  /** @param {boolean} glide */
  #centre(glide) {
    const box = this.#expected();
    if (box) this.#board.steer((camera) => Object.assign(camera, Camera.on(box, camera.zoom)), glide);
  }

  /** Goes with the spaceship across the seams of a grid, and stops when it is not where it should be. */
  #check() {
    const { frame } = this.#board;
    const box = this.#expected();
    if (!box || !frame) return;
    if (this.#crossSeams(box, frame.generation)) return;
    const around = {
      x: box.x - REACH,
      y: box.y - REACH,
      width: box.width + 2n * REACH,
      height: box.height + 2n * REACH,
    };
    // A dot of many cells may show a mark in place of a live one.
    const { marks, liveStates } = this.#board.rule;
    const isLive =
      marks?.suffix && frame.zoom === 0 ? (/** @type {number} */ state) => liveStates.includes(state) : Boolean;
    if (frame.hasCellsIn(around, isLive) || !this.#sees(box)) return;
    this.stop();
    toast(t("The spaceship has died or changed course, so it is no longer followed."));
  }

  /**
   * Reports whether the spaceship has gone over a seam, and if so goes with it.
   * @param {Box} box
   * @param {bigint} generation
   */
  #crossSeams(box, generation) {
    const { rule, tracking } = this.#board;
    if (!rule.grid?.joined || !tracking) return false;
    const middle = { x: box.x + box.width / 2n, y: box.y + box.height / 2n };
    const { x, y, reversesX, reversesY } = acrossSeams(rule.grid, middle);
    if (x === middle.x && y === middle.y) return false;
    if (reversesX) tracking.dx = -tracking.dx;
    if (reversesY) tracking.dy = -tracking.dy;
    this.#ship = { box: { ...box, x: box.x + x - middle.x, y: box.y + y - middle.y }, generation };
    this.#centre(false);
    return true;
  }

  /** @param {Box} box */
  #sees({ x, y, width, height }) {
    return [
      { x, y },
      { x: x + width, y: y + height },
    ].every((corner) => (this.#board.frame?.indexOf(corner) ?? -1) >= 0);
  }
}
