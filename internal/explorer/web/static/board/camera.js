/** @import { Box, Point } from "./universe.js" */

const FRACTION = 16n;
const MAX_ZOOM = 7;
const MIN_ZOOM = -8100;

/** @param {bigint} n */
const bitLength = (n) => (n < 0n ? -n : n).toString(16).length * 4;

/** Returns n × 2^exponent for numbers of any size. @param {bigint} n @param {number} exponent */
export function shrink(n, exponent) {
  if (n === 0n) return 0;
  const dropped = Math.max(0, bitLength(n) - 56);
  return Number(n >> BigInt(dropped)) * 2 ** (exponent + dropped);
}

/** Returns n × 2^exponent, rounded. @param {number} n @param {number} exponent */
function grow(n, exponent) {
  const shift = Math.max(0, Math.floor(exponent) - 32);
  return BigInt(Math.round(n * 2 ** (exponent - shift))) << BigInt(shift);
}

/** @param {bigint} n Above 0. */
export const log2 = (n) => bitLength(n) + Math.log2(shrink(n, -bitLength(n)));

/**
 * A Camera says which part of the board is in view, exactly, however far out that is.
 * Its offsets are pixels from the middle of the view, along the board's own axes.
 */
export class Camera {
  // In units of 2^-FRACTION cells.
  x = 0n;
  y = 0n;
  /** A cell is 2^zoom pixels wide. */
  zoom = 4;

  /** Returns the offset of a cell's top-left corner. @param {Point} cell @returns {[number, number]} */
  offsetOf({ x, y }) {
    const exponent = this.zoom - Number(FRACTION);
    return [shrink((x << FRACTION) - this.x, exponent), shrink((y << FRACTION) - this.y, exponent)];
  }

  /** @param {number} u @param {number} v @returns {Point} */
  cellAt(u, v) {
    return { x: (this.x + this.#distance(u)) >> FRACTION, y: (this.y + this.#distance(v)) >> FRACTION };
  }

  /** @param {number} pixels */
  #distance(pixels) {
    return grow(pixels, Number(FRACTION) - this.zoom);
  }

  /** @param {number} u @param {number} v */
  pan(u, v) {
    this.x += this.#distance(u);
    this.y += this.#distance(v);
  }

  /** Zooms, leaving what is at an offset in its place. @param {number} zoom */
  zoomTo(zoom, u = 0, v = 0) {
    this.pan(u, v);
    this.zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom));
    this.pan(-u, -v);
  }

  /** Moves by a fraction of cells. @param {bigint} dx @param {bigint} dy @param {bigint} denominator */
  shift(dx, dy, denominator) {
    this.x += (dx << FRACTION) / denominator;
    this.y += (dy << FRACTION) / denominator;
  }

  /** @param {Box} box @param {number} zoom */
  static on({ x, y, width, height }, zoom) {
    const camera = new Camera();
    camera.shift(2n * x + width, 2n * y + height, 2n);
    camera.zoomTo(zoom);
    return camera;
  }

  clone() {
    return Object.assign(new Camera(), this);
  }

  /**
   * Goes a share of the way to another camera, and reports whether it has arrived.
   * @param {Camera} goal
   * @param {number} share
   */
  approach(goal, share) {
    const exponent = this.zoom - Number(FRACTION);
    const apart = Math.hypot(shrink(goal.x - this.x, exponent), shrink(goal.y - this.y, exponent));
    const gap = goal.zoom - this.zoom;
    if (share >= 1 || Math.abs(gap) > 12 || (apart < 0.4 && Math.abs(gap) < 0.004)) {
      Object.assign(this, goal);
      return true;
    }
    // Moving in step with the width of a pixel keeps the point that is zoomed about still.
    const part = Math.abs(gap) < 1e-6 ? share : (1 - 2 ** (-gap * share)) / (1 - 2 ** -gap);
    const parts = 1n << 30n;
    const moved = BigInt(Math.round(part * Number(parts)));
    this.x += ((goal.x - this.x) * moved) / parts;
    this.y += ((goal.y - this.y) * moved) / parts;
    this.zoom += gap * share;
    return false;
  }
}
