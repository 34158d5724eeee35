/** @import { Box, Point } from "./universe.js" */

/**
 * @typedef {Point & {width: number, height: number, zoom: number}} Window Dots of 2^zoom cells each way, from a cell.
 */

/** Larger frames are drawn without animation or trails. */
const MAX_ANIMATED = 150_000;
const TRAIL_FADE = 0.62;

/** Stands for a count that is not to be written. */
export const NO_COUNT = -32768;

/** A Frame is what the server drew of a window. */
export class Frame {
  /** @type {Uint8Array | null} The states that were on screen before, in the same places. */
  before = null;
  /** @type {Uint8Array | null} How lately each cell was alive, from 255 down. */
  trail = null;
  /** When the cells changed. */
  born = 0;
  revision = 0;
  view = "";

  /** @param {any} heading @param {Uint8Array} body */
  constructor(heading, body) {
    this.x = BigInt(heading.x);
    this.y = BigInt(heading.y);
    this.generation = BigInt(heading.generation);
    /** @type {number} */
    this.width = heading.width;
    /** @type {number} */
    this.height = heading.height;
    /** @type {number} */
    this.zoom = heading.zoom;
    /** @type {string} */
    this.note = heading.note ?? "";
    /** @type {{name: string, period: number, dx: number, dy: number}[]} */
    this.objects = heading.objects ?? [];

    const dots = this.width * this.height;
    const end = heading.packed ? Math.ceil(dots / 8) : dots;
    this.states = heading.packed ? unpack(body.subarray(0, end), dots) : body.subarray(0, end);
    this.marks = heading.marked ? body.subarray(end, end + dots) : null;
    this.values = heading.marked ? new Uint16Array(body.slice(end + dots).buffer) : null;
    /** The values as the Neighbours view means them. */
    this.counts = this.values && new Int16Array(this.values.buffer);
  }

  /** Returns a cell's place in the arrays, or -1. @param {Point} cell */
  indexOf(cell) {
    const [column, row] = this.dotOf(cell);
    return column >= 0 && row >= 0 && column < this.width && row < this.height ? row * this.width + column : -1;
  }

  /** @param {number} index @returns {Point} */
  cellOf(index) {
    const zoom = BigInt(this.zoom);
    return {
      x: this.x + (BigInt(index % this.width) << zoom),
      y: this.y + (BigInt(Math.floor(index / this.width)) << zoom),
    };
  }

  /** Returns a cell's column and row, which may lie outside the frame. @param {Point} cell */
  dotOf({ x, y }) {
    return [Number((x - this.x) >> BigInt(this.zoom)), Number((y - this.y) >> BigInt(this.zoom))];
  }

  /** @param {Window} window */
  covers(window) {
    const [column, row] = this.dotOf(window);
    return (
      window.zoom === this.zoom &&
      column >= 0 &&
      row >= 0 &&
      column + window.width <= this.width &&
      row + window.height <= this.height
    );
  }

  /**
   * Reports whether the part of a box that lies in the frame has a live cell.
   * @param {Box} box
   * @param {(state: number) => boolean} isLive
   */
  hasCellsIn({ x, y, width, height }, isLive = Boolean) {
    const [left, top] = this.dotOf({ x, y }).map((dot) => Math.max(0, dot));
    const [right, bottom] = this.dotOf({ x: x + width - 1n, y: y + height - 1n });
    for (let row = top; row <= Math.min(bottom, this.height - 1); row++) {
      const end = row * this.width + Math.min(right, this.width - 1);
      for (let i = row * this.width + left; i <= end; i++) if (isLive(this.states[i])) return true;
    }
    return false;
  }

  /**
   * Returns the index of the wanted dot that is nearest a cell, or -1.
   * @param {Point} cell
   * @param {(index: number) => boolean} wanted
   */
  nearest(cell, wanted) {
    const [column, row] = this.dotOf(cell);
    let [found, least] = [-1, Infinity];
    for (let i = 0; i < this.states.length; i++) {
      if (!wanted(i)) continue;
      const distance = Math.hypot((i % this.width) - column, Math.floor(i / this.width) - row);
      if (distance < least) [found, least] = [i, distance];
    }
    return found;
  }

  /** Takes over from the frame that was on screen. @param {Frame | null} last */
  succeed(last) {
    if (!last || last.zoom !== this.zoom || this.states.length > MAX_ANIMATED) return;
    if (last.revision === this.revision) {
      this.born = last.born;
      this.before = last.before && this.#aligned(last, last.before, this.states.slice());
      this.trail = last.trail && this.#aligned(last, last.trail, new Uint8Array(this.states.length));
      return;
    }
    this.born = performance.now();
    const before = (this.before = this.#aligned(last, last.states, this.states.slice()));
    if (this.zoom === 0 && this.generation === last.generation + 1n) {
      const trail = new Uint8Array(before.length);
      if (last.trail) this.#aligned(last, last.trail, trail);
      this.trail = trail.map((glow, i) => (before[i] ? 255 : glow * TRAIL_FADE));
    }
  }

  /**
   * Copies a plane of another frame into one of this frame, where they overlap.
   * @param {Frame} other
   * @param {Uint8Array} from
   * @param {Uint8Array} to
   */
  #aligned(other, from, to) {
    const [left, top] = this.dotOf(other);
    const first = Math.max(0, left);
    const count = Math.min(this.width, left + other.width) - first;
    if (count <= 0) return to;
    for (let row = Math.max(0, top); row < Math.min(this.height, top + other.height); row++) {
      const start = (row - top) * other.width + first - left;
      to.set(from.subarray(start, start + count), row * this.width + first);
    }
    return to;
  }
}

/** @param {Uint8Array} bits @param {number} count */
function unpack(bits, count) {
  const words = new Uint32Array(2 * bits.length);
  for (let i = 0; i < bits.length; i++) {
    // The product puts each of four bits at the bottom of a byte.
    words[2 * i] = ((bits[i] & 15) * 0x204081) & 0x01010101;
    words[2 * i + 1] = ((bits[i] >> 4) * 0x204081) & 0x01010101;
  }
  return new Uint8Array(words.buffer, 0, count);
}
