import { Camera, shrink } from "./camera.js";

/**
 * @import { Board } from "./board.js"
 *
 * @typedef {object} Waypoint
 * @property {number} generation
 * @property {number | null} x
 * @property {number | null} y
 * @property {number} zoom
 * @property {boolean} fit
 * @property {boolean} linear
 * @property {number} speed
 * @property {number} stride
 *
 * @typedef {Record<"east" | "south" | "west" | "north", number>} Track
 */

/** Fractions of a cell are counted in so many parts. Every number up to 16 divides it. */
const PARTS = 720_720n * 1000n;

/** @param {number} cells */
const inParts = (cells) => BigInt(Math.round(cells * Number(PARTS)));

/** A Course is where a script puts the camera in each generation. */
export class Course {
  /** @type {AbortController | null} */
  #following = null;
  /** Set while it moves the camera itself. */
  #steering = false;
  #board;
  #waypoints;
  #track;
  #origin;
  #onleave;
  /** The view for what the script does not say. */
  #fitted;
  #width;
  #height;

  /**
   * @param {Board} board It has just fitted the pattern.
   * @param {import("./director.js").Script} script
   * @param {bigint} origin The generation from which the script counts.
   * @param {() => void} onleave Called when the user takes the camera.
   */
  constructor(board, { waypoints, track, labels }, origin, onleave) {
    this.#board = board;
    this.#waypoints = waypoints;
    this.#track = waypoints[0].fit ? null : track;
    this.#origin = origin;
    this.#onleave = onleave;
    this.#width = board.bounds?.width ?? 1n;
    this.#height = board.bounds?.height ?? 1n;
    this.#fitted = board.camera.clone();
    // A large screen would fit the pattern so close that its labels had faded.
    const clearest = Math.max(
      ...labels.map(({ minZoom, maxZoom }) => (Math.log2(minZoom) + 3 * Math.log2(maxZoom)) / 4),
    );
    if (labels.length > 0) this.#fitted.zoomTo(Math.min(this.#fitted.zoom, clearest));
  }

  get moves() {
    return this.#waypoints.length > 1 || this.#waypoints[0].fit || this.#track !== null;
  }

  /** Shows the opening view. @param {number | null} zoom Pixels for a cell, which replace the script's throughout. */
  open(zoom) {
    if (zoom !== null) this.#waypoints = this.#waypoints.map((waypoint) => ({ ...waypoint, zoom, fit: false }));
    const camera = this.#cameraOf(this.#waypoints[0]);
    const { x, y, zoom: fitted } = this.#board.camera;
    if (camera.x !== x || camera.y !== y || camera.zoom !== fitted) this.#steer(camera, false);
  }

  follow() {
    if (this.#following || !this.moves) return;
    const board = this.#board;
    const { signal } = (this.#following = new AbortController());
    const track = this.#track;
    board.on("camera", this.#onleave, signal);
    if (track && track.east === track.west && track.north === track.south) this.#keepPace(track, signal);
    else this.#tour(signal);
  }

  leave() {
    this.#following?.abort();
    this.#following = null;
  }

  /**
   * Moves the view with a spaceship, at whatever zoom the user likes.
   * @param {Track} track
   * @param {AbortSignal} signal
   */
  #keepPace({ east, south }, signal) {
    const board = this.#board;
    const tracking = { dx: inParts(east), dy: inParts(south), period: PARTS };
    const { revision } = board;
    let begun = false;
    const begin = () => {
      // The board tracks from frame to frame, and the one on screen may still be another pattern's.
      if (begun || !board.frame || board.frame.revision < revision) return;
      begun = true;
      this.#steer(Object.assign(this.#tracked(board.frame.generation), { zoom: board.camera.zoom }), false);
      board.tracking = tracking;
    };
    board.on("frame", () => (begun && board.tracking !== tracking ? this.#onleave() : begin()), signal);
    signal.addEventListener("abort", () => board.tracking === tracking && (board.tracking = null));
    begin();
  }

  /** Sets the whole view in each generation, until the user sets any of it. @param {AbortSignal} signal */
  #tour(signal) {
    const board = this.#board;
    let shown = board.generation;
    const show = () => {
      const { generation } = board;
      const { from, to, share } = this.legAt(generation);
      const glide = generation >= shown;
      shown = generation;
      if (to.fit) board.fit(null, glide);
      else this.#steer(this.#track ? this.#tracked(generation) : this.#between(from, to, share), glide);
    };
    board.on("change", show, signal);
    board.on("steer", () => this.#steering || this.#onleave(), signal);
    show();
  }

  /** Returns the waypoints on either side of a generation, and how far it is from the one to the other. @param {bigint} generation */
  legAt(generation) {
    const time = Number(generation - this.#origin);
    const waypoints = this.#waypoints;
    const ahead = time <= 0 ? 0 : waypoints.findIndex((waypoint) => waypoint.generation >= time);
    const to = waypoints[ahead < 0 ? waypoints.length - 1 : ahead];
    if (ahead <= 0) return { from: to, to, share: 1 };
    const from = waypoints[ahead - 1];
    return { from, to, share: (time - from.generation) / (to.generation - from.generation) };
  }

  /** @param {Waypoint} waypoint */
  #cameraOf({ x, y, zoom }) {
    // LifeViewer centres the pattern's box on its own origin, and here the box begins there.
    const half = (/** @type {bigint} */ side) => (this.#board.rule.grid ? 0n : (side / 2n) * PARTS);
    const named = new Camera();
    named.shift(inParts(x ?? 0) + half(this.#width), inParts(y ?? 0) + half(this.#height), PARTS);
    return Object.assign(new Camera(), {
      x: (x === null ? this.#fitted : named).x,
      y: (y === null ? this.#fitted : named).y,
      zoom: zoom ? Math.log2(zoom) : this.#fitted.zoom,
    });
  }

  /** @param {Waypoint} from @param {Waypoint} to @param {number} share */
  #between(from, to, share) {
    const [start, end] = [this.#cameraOf(from), this.#cameraOf(to)];
    const eased = to.linear ? share : share * share * (3 - 2 * share);
    return Object.assign(new Camera(), {
      x: start.x + ((end.x - start.x) * inParts(eased)) / PARTS,
      y: start.y + ((end.y - start.y) * inParts(eased)) / PARTS,
      zoom: start.zoom + (end.zoom - start.zoom) * eased,
    });
  }

  /** Returns the opening view, carried along and widened as the tracked box is. @param {bigint} generation */
  #tracked(generation) {
    const camera = this.#cameraOf(this.#waypoints[0]);
    if (!this.#track) return camera;
    const { east, south, west, north } = this.#track;
    const { surface } = this.#board;
    const time = generation - this.#origin;
    camera.shift(inParts((east + west) / 2) * time, inParts((north + south) / 2) * time, PARTS);
    const extentAfter = (/** @type {number} */ elapsed) =>
      Math.max(
        (shrink(this.#width, 0) + (east - west) * elapsed) / (surface.width || 1),
        (shrink(this.#height, 0) + (south - north) * elapsed) / (surface.height || 1),
      );
    camera.zoomTo(camera.zoom - (Math.log2(extentAfter(Number(time)) / extentAfter(0)) || 0));
    return camera;
  }

  /** @param {Camera} camera @param {boolean} glide */
  #steer(camera, glide) {
    this.#steering = true;
    this.#board.steer((current) => Object.assign(current, camera), glide);
    this.#steering = false;
  }
}
