import { Camera } from "../board/camera.js";
import { legend } from "../board/controls.js";
import { Scene } from "../board/scene.js";
import { Refusal } from "../lib/api.js";
import { button, fill, guarded, h, segmented } from "../lib/dom.js";
import { formatCount, superscript } from "../lib/format.js";
import { t } from "../lib/say.js";
import { reducedMotion } from "../lib/theme.js";
import { Follower } from "./follow.js";
import { signpost } from "./signpost.js";

/**
 * @import { Board, View } from "../board/board.js"
 * @import { Point } from "../board/universe.js"
 */

/** The scene turns as if dragged by so many pixels a millisecond. */
const DRIFT = 0.008;
/** In milliseconds. */
const SLOW_FRAME = 80;

/** The pixels of a cell that is easy to hit. */
const FINGER_CELL = 26;
const MOUSE_CELL = 12;

/** The Viewer chooses how the board is shown: its view, its surface and what the camera follows. */
export class Viewer {
  #views = segmented(
    t("View"),
    { cells: t("Cells"), neighbours: t("Neighbours"), shapes: t("Shapes") },
    "cells",
    (view) => this.show(view),
  );
  #surfaces = segmented(t("Surface"), { flat: t("Flat"), scene: t("3D") }, "flat", (surface) =>
    this.useScene(surface === "scene"),
  );
  switches = h("div", { class: "switches" }, this.#views, this.#surfaces);
  readout = h("div", { class: "readout figure" });
  /** @type {Scene | null} */
  #scene = null;
  /** The scene turns by itself until someone takes hold of it. */
  #drifting = false;
  #turning = false;
  /** The pace to return to after the Neighbours view. */
  #pace = 0;
  #board;
  #dock;
  #editor;
  #flat;

  /** @param {Board} board @param {import("./dock.js").Dock} dock @param {import("./editor.js").Editor} editor */
  constructor(board, dock, editor) {
    this.#board = board;
    this.#dock = dock;
    this.#editor = editor;
    this.#flat = board.surface;
    this.follower = new Follower(board, editor);
    this.signpost = signpost(board, () => this.#goToCells());
    const quiet = { iconOnly: true, kind: "quiet" };
    this.rail = h(
      "div",
      { class: "float rail zoom", role: "group", "aria-label": t("Camera") },
      button(t("Zoom in"), () => this.zoom(1), { ...quiet, icon: "plus", keys: "+" }),
      button(t("Zoom out"), () => this.zoom(-1), { ...quiet, icon: "minus", keys: "−" }),
      button(t("Fit::bring the whole pattern into view"), () => this.fit(), { ...quiet, icon: "fit", keys: "F" }),
      this.follower.button,
    );
    this.legend = h("div", { class: "float key" }, legend(board));
    board.on("point paint", () => this.#showPlace());
    board.on("paint", () => this.#drift());
    board.stage.addEventListener(
      "dblclick",
      guarded(() => board.tool === "pan" && board.pointed && this.dive(board.pointed)),
    );
    for (const type of ["pointerdown", "keydown"]) board.stage.addEventListener(type, () => (this.#drifting = false));
  }

  /** Far out, where there is little to see at each doubling, it takes longer strides. @param {number} direction */
  zoom(direction) {
    const board = this.#board;
    this.follower.zoomed();
    board.steer((camera) => camera.zoomTo(Math.round(camera.zoom) + direction * (camera.zoom < -24 ? 4 : 1)));
  }

  /** Zooms in, if need be, until a cell is easy to hit. */
  zoomToDraw() {
    const zoom = Math.log2(matchMedia("(pointer: coarse)").matches ? FINGER_CELL : MOUSE_CELL);
    if (this.#board.camera.zoom < zoom) this.#board.steer((camera) => camera.zoomTo(zoom), false);
  }

  fit() {
    this.#board.fit(this.#editor.selection && padded(this.#editor.selection));
  }

  /** @param {View} view */
  async show(view) {
    const board = this.#board;
    const left = board.view;
    this.#views.show(view);
    board.view = view;
    if (left === "neighbours" && view !== left && this.#dock.pace === 0) this.#dock.pace = this.#pace;
    if (view !== "neighbours") return;
    if (left !== view) this.#pace = this.#dock.pace;
    this.#dock.pace = 0;
    await this.closeIn();
  }

  /** Moves to the busiest area, near enough to read the counts. */
  async closeIn() {
    const board = this.#board;
    const { result } = await board.ask("busiest");
    const middle = result ? { x: BigInt(result.x), y: BigInt(result.y) } : board.camera.cellAt(0, 0);
    const pixels = Math.max(26, Math.min(44, Math.min(board.surface.width, board.surface.height) / 20));
    this.follower.stop();
    board.steer((camera) => Object.assign(camera, Camera.on({ ...middle, width: 1n, height: 1n }, Math.log2(pixels))));
  }

  get inScene() {
    return this.#board.surface === this.#scene;
  }

  /** @param {boolean} wanted */
  useScene(wanted) {
    if (wanted && !this.#scene) {
      this.#scene = Scene.create();
      this.#scene?.canvas.addEventListener("webglcontextlost", () => {
        this.useScene(false);
        this.#scene = null;
      });
    }
    const scene = wanted ? this.#scene : null;
    this.#surfaces.show(scene ? "scene" : "flat");
    this.#board.useSurface(scene ?? this.#flat);
    this.#drifting = scene !== null;
    if (scene) this.#board.tool = "pan";
    else if (wanted) throw new Refusal(t("The 3D scene needs WebGL2, which this browser does not offer."));
  }

  /** Where drawing is slow, as without a graphics card, it rests twice as long as it works. */
  async #drift() {
    if (this.#turning || !this.#drifting || reducedMotion()) return;
    this.#turning = true;
    for (let last = performance.now(); this.#drifting && this.#board.element.isConnected;) {
      await new Promise(requestAnimationFrame);
      const cost = performance.now() - last;
      if (cost > SLOW_FRAME) await new Promise((resolve) => void setTimeout(resolve, 2 * cost));
      this.#scene?.orbit(DRIFT * Math.min(500, performance.now() - last), 0);
      last = performance.now();
      this.#board.redraw();
    }
    this.#turning = false;
  }

  #goToCells() {
    this.follower.stop();
    this.#board.fit();
  }

  /** Zooms from any distance to the live cells nearest a place, which is hard to hit by hand. @param {Point} cell */
  async dive(cell) {
    const closer = 6;
    let { frame } = this.#board;
    while (frame) {
      const { states, zoom } = frame;
      const index = frame.nearest(cell, (i) => states[i] > 0);
      if (index < 0) return;
      cell = frame.cellOf(index);
      frame =
        zoom === 0
          ? null
          : await this.#board.look(
              { ...cell, width: 1 << closer, height: 1 << closer, zoom: Math.max(0, zoom - closer) },
              "cells",
            );
    }
    this.follower.stop();
    this.#board.steer((camera) =>
      Object.assign(camera, Camera.on({ ...cell, width: 1n, height: 1n }, Math.max(3, camera.zoom + 1))),
    );
  }

  /** Names the state under the pointer, if the rule has a name for it. */
  #stateName() {
    const { pointed, frame, rule } = this.#board;
    if (!pointed || frame?.zoom !== 0) return "";
    const state = this.#board.stateAt(pointed);
    const name = rule.stateNames?.[state];
    return name ? t("State {state}: {name}", { state, name }) : "";
  }

  #showPlace() {
    const { pointed, camera } = this.#board;
    const doublings = Math.round(-camera.zoom);
    const cells =
      doublings > 16 ? `2${superscript(doublings)}` : formatCount(Math.round(2 ** Math.min(17, -camera.zoom)));
    const place = pointed ? `x ${formatCount(pointed.x, 12)}  y ${formatCount(pointed.y, 12)}` : "";
    const scale = doublings > 0 ? t("{count} cells a pixel", { count: cells }) : "";
    const state = this.#stateName();
    if (state + place + scale === this.readout.textContent) return;
    fill(
      this.readout,
      state ? h("div", { class: "state" }, state) : null,
      place ? h("div", { dir: "ltr" }, place) : null,
      scale ? h("div", {}, scale) : null,
    );
  }
}

/** @param {import("../board/universe.js").Box} box */
function padded({ x, y, width, height }) {
  const margin = (width > height ? width : height) / 6n + 2n;
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}
