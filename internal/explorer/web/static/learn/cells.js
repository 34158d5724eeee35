import { fingerSwitch, legend, transport } from "../board/controls.js";
import { button, fill, guarded, h, segmented } from "../lib/dom.js";
import { explorerLink } from "../lib/links.js";
import { t } from "../lib/say.js";
import { ARROW, arrowOf, hasArrows } from "./arrows.js";
import { GateControls } from "./gate.js";
import { LessonBoard } from "./lesson-board.js";
import { taskControls } from "./task-controls.js";

/**
 * @import { Tool } from "../board/pen.js"
 * @import { Extras, Setup } from "./panel.js"
 * @import { Task } from "./task.js"
 */

const LIFE = "B3/S23";
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000];
const FRAMES_A_SECOND = 60;

/** A CellStage is a board of cells with its controls. */
export class CellStage {
  #speed = h("select", {
    class: "field",
    "aria-label": t("Speed"),
    onchange: () => this.#setSpeed(Number(this.#speed.value)),
  });
  #switches = h("div");
  #taskControls = h("div");
  #notice = h("p", { class: "task-notice", role: "status" });
  #rule = h("span", { class: "rule mono", dir: "ltr" });
  /** @type {GateControls | undefined} */
  #gate;
  /** @type {Setup | undefined} */
  #setup;
  /** Aborts when the board gets another setup. */
  #showing = new AbortController();
  /** How many loads and runs the board is waiting for. */
  #busy = 0;
  /** Whether the last load failed, so that the board has other cells than it should. */
  #stale = false;
  /** @type {Tool} Stands in for the pen while a task's board does not show the drawing itself. */
  #backToDrawing = { name: "back", down: () => {}, up: () => this.showDrawing() };
  #onswitch;

  /**
   * @param {AbortSignal} signal
   * @param {(setup: Setup) => unknown} onswitch Called when a gate's input is switched.
   */
  constructor(signal, onswitch) {
    const board = (this.board = new LessonBoard({
      signal,
      tool: "draw",
      label: t("Live board. Arrow keys move the cursor, and Enter changes a cell."),
    }));
    const views = segmented(
      t("View"),
      { cells: t("Cells"), neighbours: t("Neighbours"), shapes: t("Shapes") },
      "cells",
      (view) => (board.view = view),
    );
    const key = legend(board);
    const explore = button(
      t("Open in Explore"),
      async () => (location.hash = explorerLink({ pattern: await board.rle() })),
      { kind: "quiet" },
    );
    board.element.append(this.#rule, this.#notice);
    this.#onswitch = onswitch;
    this.action = explore;
    this.element = h(
      "div",
      { class: "stack cell-stage" },
      board.element,
      h(
        "div",
        { class: "stack cell-controls" },
        this.#switches,
        transport(board),
        this.#taskControls,
        h("div", { class: "row options" }, views, fingerSwitch(board), this.#speed),
        key,
      ),
    );
    board.on("view about", () => {
      views.show(board.view);
      this.#rule.textContent = board.rule.text === LIFE ? "" : board.rule.text;
      key.hidden = board.view === "cells";
    });
    board.on("paint", () => this.#annotate());
    board.on("change", () => this.#follow());
    board.on("run", () => this.#wait(1));
    board.on("ran", () => this.#wait(-1));
    board.on("change play", () => this.#chooseTool());
  }

  /** @param {Setup} setup @param {boolean} mayPlay @param {Extras} extras */
  async show(setup, mayPlay, { gate, task }) {
    const { board } = this;
    const [x, y, width, height] = setup.box;
    const focused = this.#gate?.switches.findIndex((element) => element === document.activeElement) ?? -1;
    const controls = gate && new GateControls(gate, setup, this.#onswitch);
    fill(this.#switches, controls?.element);
    controls?.switches[focused]?.focus({ preventScroll: true });
    // Switching an input keeps the speed that the reader chose.
    if (!gate?.rows.some((row) => row.setup === this.#setup)) this.#setSpeed(setup.speed);
    this.#gate = undefined;
    this.#setup = setup;
    board.area = { x, y, width, height };
    board.view = setup.view;
    board.capturesSwipes = false;
    board.point(null);
    this.#attach(task);
    await this.#load(setup);
    if (this.#setup !== setup) return;
    this.#gate = controls;
    if (mayPlay && setup.play) board.play();
  }

  /** Gives the keys to the board, with its cursor in the middle. */
  focus() {
    this.board.stage.focus({ preventScroll: true });
    this.board.point(this.board.camera.cellAt(0, 0));
  }

  /** Takes a task's board back to the drawing, however far it has been run. */
  async showDrawing() {
    this.board.pause();
    if (this.#stale && this.#setup) await this.#load(this.#setup);
    else await this.board.reset();
  }

  /** @param {Task | undefined} task */
  #attach(task) {
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const reload = () => {
      this.board.pause();
      return this.#setup && this.#load(this.#setup);
    };
    this.board.task = task;
    task?.addEventListener("replace", guarded(reload), { signal });
    fill(this.#taskControls, task && taskControls(task, signal));
  }

  /** @param {Setup} setup */
  async #load(setup) {
    const { task } = this.board;
    this.#wait(1);
    try {
      await task?.settled();
      if (this.#setup === setup) await this.board.load(task?.text ?? setup.rle ?? "");
      this.#stale = false;
    } catch (error) {
      this.#stale = true;
      throw error;
    } finally {
      this.#wait(-1);
    }
  }

  /** @param {1 | -1} change */
  #wait(change) {
    this.#busy += change;
    this.#chooseTool();
  }

  /** A stroke on a later generation would take the drawing's place, so there a click goes back to the drawing. */
  #chooseTool() {
    const { board } = this;
    const astray = Boolean(board.task) && (board.playing || board.generation > board.earliest || this.#stale);
    const locked = astray || (Boolean(board.task) && this.#busy > 0);
    if (locked !== (board.tool === "back")) board.tool = locked ? this.#backToDrawing : "draw";
    const notice = astray ? t("Click the board to go back to your drawing.") : "";
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    const offered = [...new Set([...SPEEDS, speed])].toSorted((a, b) => a - b);
    fill(
      this.#speed,
      offered.map((value) =>
        h("option", { value, selected: value === speed }, t("{speed} a second::so many generations", { speed: value })),
      ),
    );
    const stride = Math.ceil(speed / FRAMES_A_SECOND) | 1; // an even stride would freeze every blinker
    Object.assign(this.board, { speed: speed / stride, stride: BigInt(stride) });
  }

  /** Brings a spaceship back to the middle when it nears the edge. */
  #follow() {
    const { bounds, area } = this.board;
    if (!this.#setup?.follow || !bounds || !area) return;
    const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Number);
    const dx = Number(bounds.x) + Number(bounds.width) / 2 - x - width / 2;
    const dy = Number(bounds.y) + Number(bounds.height) / 2 - y - height / 2;
    if (Math.abs(dx) < width / 3 && Math.abs(dy) < height / 3) return;
    this.board.area = { x: x + Math.round(dx), y: y + Math.round(dy), width, height };
    this.board.fit(this.board.area);
  }

  #annotate() {
    const { board } = this;
    const { frame } = board;
    const context = /** @type {CanvasRenderingContext2D} */ (board.overlay.canvas.getContext("2d"));
    this.#gate?.paint(board, context);
    if (!frame || !hasArrows(board.rule.text) || board.camera.zoom < 3 || board.view !== "cells") return;
    const path = new Path2D(ARROW);
    frame.states.forEach((state, i) => {
      const arrow = arrowOf(state);
      if (!arrow) return;
      context.save();
      context.translate(...board.placeOf(frame.cellOf(i)));
      context.rotate((arrow.degrees * Math.PI) / 180);
      context.scale(2 ** board.camera.zoom, 2 ** board.camera.zoom);
      Object.assign(context, { strokeStyle: arrow.colour, lineWidth: 0.1, lineCap: "round", lineJoin: "round" });
      context.stroke(path);
      context.restore();
    });
  }
}
