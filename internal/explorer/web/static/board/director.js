import { button, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { Course } from "./course.js";
import { drawLabels } from "./labels.js";

/**
 * @import { Board } from "./board.js"
 * @import { Track, Waypoint } from "./course.js"
 *
 * @typedef {object} Script What a pattern's LifeViewer script asks for. Go's package staging describes it.
 * @property {Waypoint[]} waypoints
 * @property {boolean} autostart
 * @property {number} startFrom
 * @property {number} stop
 * @property {number} loop
 * @property {Track | null} track
 * @property {import("./labels.js").Label[]} labels
 *
 * @typedef {Record<"labels" | "loop" | "camera", boolean>} Parts Those of a script that the user can turn off.
 */

/** @type {Record<keyof Parts, string>} */
const PART_NAMES = {
  labels: t("Labels::texts that a pattern's script puts on the board"),
  loop: t("Loop::start again after some generations"),
  camera: t("Moving view::a pattern's script moves the view"),
};

/** These changes leave the pattern the one that the script was written for. */
const HARMLESS = ["load", "reset"];

/** A Director shows a pattern as its script asks, and gives way to the user. */
export class Director {
  /** @type {Script | null} */
  script = null;
  /** @type {Parts} Which are in force. */
  parts = { labels: false, loop: false, camera: false };
  /** The buttons for the parts that the script has. */
  switches = h("div", { class: "script-switches", role: "group", "aria-label": t("The pattern's script") });

  #buttons = /** @type {(keyof Parts)[]} */ (Object.keys(PART_NAMES)).map((part) => ({
    part,
    element: button(PART_NAMES[part], () => this.use({ [part]: !this.parts[part] })),
  }));
  #stopped = h("div", { class: "board-notice script-stop", role: "status", hidden: true });
  /** The generation from which the script counts. */
  #origin = 0n;
  #comments = "";
  /** @type {Course | null} */
  #course = null;
  /** @type {Waypoint | null} The one whose speed was last set. */
  #paced = null;
  #board;
  #setSpeed;

  /**
   * @param {Board} board
   * @param {(speed: number, stride: number) => void} setSpeed The speed is 0 if the script has none.
   */
  constructor(board, setSpeed) {
    this.#board = board;
    this.#setSpeed = setSpeed;
    this.switches.append(...this.#buttons.map(({ element }) => element));
    board.element.append(this.#stopped);
    board.on("load", () => this.#take());
    // Undo and Redo may bring another pattern.
    board.on("about", () => board.about.comments.join("\n") === this.#comments || this.#take());
    board.on("commit", () => HARMLESS.includes(board.lastChange.op) || this.#giveWay());
    board.on("change", () => this.#keepPace());
    board.on("change play", () => this.#showStop());
    board.on("paint", () => this.script && this.parts.labels && drawLabels(board, this.script.labels, this.#origin));
    this.#showParts();
  }

  #take() {
    const board = this.#board;
    this.#giveWay();
    this.script = board.about.script;
    this.#comments = board.about.comments.join("\n");
    this.#origin = board.earliest;
    this.#course = this.script && new Course(board, this.script, this.#origin, () => this.use({ camera: false }));
    this.#setSpeed(0, 1);
    this.use({ labels: true });
  }

  #giveWay() {
    this.#board.stopAt = this.#paced = null;
    this.use({ loop: false, camera: false });
  }

  /**
   * Sets the view, speed and generation of the pattern that has just been loaded. Reports whether it is to play.
   * @param {number | null} [zoom] Pixels for a cell, which replace the script's.
   */
  async begin(zoom = null) {
    const { script } = this;
    if (!script) return false;
    const unchanged = this.#board.untilChanged();
    this.#course?.open(zoom);
    this.resume({ labels: true, loop: true, camera: true });
    if (script.startFrom === 0) return script.autostart;
    const start = this.#origin + BigInt(script.startFrom);
    await this.#board.goTo(start);
    return script.autostart && this.#board.generation === start && !unchanged.aborted;
  }

  /** Goes on from wherever the board and its view stand. @param {Parts} parts */
  resume(parts) {
    if (!this.script) return;
    this.#board.stopAt = this.script.stop ? this.#origin + BigInt(this.script.stop) : null;
    this.#paced = this.script.waypoints[0];
    this.#setSpeed(this.#paced.speed, this.#paced.stride);
    this.#keepPace();
    this.use(parts);
  }

  /** @param {Partial<Parts>} change */
  use(change) {
    const board = this.#board;
    const { script } = this;
    const parts = Object.assign(this.parts, change);
    const loop = script?.loop && parts.loop ? script.loop : 0;
    board.loop = loop ? { from: this.#origin, to: this.#origin + BigInt(loop) } : null;
    if (parts.camera) this.#course?.follow();
    else this.#course?.leave();
    this.#showParts();
    board.redraw();
  }

  #showParts() {
    const has = { labels: this.script?.labels.length, loop: this.script?.loop, camera: this.#course?.moves };
    for (const { part, element } of this.#buttons) {
      element.hidden = !has[part];
      element.ariaPressed = String(this.parts[part]);
    }
    this.switches.hidden = !Object.values(has).some(Boolean);
  }

  /** A speed that the user sets lasts until the script names another. */
  #keepPace() {
    const [last, next] = [this.#paced, this.#course?.legAt(this.#board.generation + 1n).to];
    if (!last || !next) return;
    if (next.speed !== last.speed || next.stride !== last.stride) this.#setSpeed(next.speed, next.stride);
    this.#paced = next;
  }

  #showStop() {
    const { generation, stopAt, playing } = this.#board;
    const stopped = generation === stopAt && !playing;
    this.#stopped.textContent = stopped ? t("The pattern's script stops here. Press Play to go on.") : "";
    this.#stopped.hidden = !stopped;
  }
}
