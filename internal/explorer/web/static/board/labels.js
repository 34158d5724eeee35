// The labels of a pattern's script. They are drawn on a canvas, so their text can only be text.
import { css, isLight, parseColour } from "./palette.js";

/**
 * @import { Board } from "./board.js"
 *
 * @typedef {object} Label Go's package staging describes it.
 * @property {string} text
 * @property {number} x
 * @property {number} y
 * @property {number} dx
 * @property {number} dy
 * @property {number} size
 * @property {boolean} fixedSize
 * @property {number} zoom
 * @property {number} minZoom
 * @property {number} maxZoom
 * @property {number} from
 * @property {number} to
 * @property {number} fade
 * @property {number} reach
 * @property {string} colour
 * @property {number} alpha
 * @property {boolean} shadow
 * @property {number} angle
 * @property {"left" | "center" | "right"} align
 */

/** Letters of other sizes, in pixels, cannot be read. */
const SMALLEST = 2;
const LARGEST = 2000;
const LONGEST_VALUE = 200;

/**
 * @param {Board} board
 * @param {Label[]} labels
 * @param {bigint} origin The generation from which they count.
 */
export function drawLabels(board, labels, origin) {
  const { camera, surface, frame } = board;
  const context = board.overlay.canvas.getContext("2d");
  if (!frame || !context || labels.length === 0) return;
  const time = Number(frame.generation - origin);
  const scale = 2 ** camera.zoom;
  const [left, top] = camera.offsetOf({ x: 0n, y: 0n });
  const family = getComputedStyle(document.body).fontFamily;
  for (const label of labels) {
    const u = left + (label.x + label.dx * time + 0.5) * scale;
    const v = top + (label.y + label.dy * time + 0.5) * scale;
    const size = label.fixedSize ? label.size : (label.size * scale) / label.zoom;
    const alpha =
      label.alpha * byZoom(label, scale) * byTime(label, time) * byDistance(label, Math.hypot(u, v) / scale);
    const reach = surface.width + surface.height + size * label.text.length;
    if (!(alpha > 0 && size >= SMALLEST && size <= LARGEST && Math.hypot(u, v) < reach)) continue;
    context.save();
    context.translate(...surface.project(u, v));
    context.rotate((label.angle * Math.PI) / 180);
    Object.assign(context, { globalAlpha: alpha, font: `${size}px ${family}` });
    write(context, label, withValues(label.text, board, frame.generation, origin), size, board.palette);
    context.restore();
  }
}

/** @param {number} share */
const clamped = (share) => Math.max(0, Math.min(1, share));

/** A label fades in the outer quarters of its zooms. @param {Label} label @param {number} scale */
function byZoom({ minZoom, maxZoom }, scale) {
  const share = Math.log(scale / minZoom) / Math.log(maxZoom / minZoom);
  return clamped(4 * Math.min(share, 1 - share));
}

/** @param {Label} label @param {number} time */
function byTime({ from, to, fade }, time) {
  const inside = Math.min(time - from, to - time);
  return inside < 0 ? 0 : clamped((inside + 1) / fade);
}

/** @param {Label} label @param {number} cells From the middle of the view. */
const byDistance = ({ reach }, cells) => (reach < 0 ? 1 : clamped(4 * (1 - cells / reach)));

/**
 * Fills in LifeViewer's variables.
 * @param {string} text
 * @param {Board} board
 * @param {bigint} generation
 * @param {bigint} origin
 */
function withValues(text, { population, about, rule }, generation, origin) {
  /** @type {Record<string, string | bigint>} */
  const values = {
    "##": "#",
    "#G": generation - origin,
    "#H": generation - origin,
    "#I": generation,
    "#J": generation,
    "#P": population,
    "#N": about.name,
    "#O": about.author,
    "#R": rule.text,
    "#A": rule.name || rule.text,
  };
  return text.replaceAll(/#./g, (variable) => String(values[variable] ?? variable).slice(0, LONGEST_VALUE));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Label} label
 * @param {string} text
 * @param {number} size
 * @param {import("./palette.js").Palette} palette
 */
function write(context, { colour, align, shadow }, text, size, palette) {
  // The canvas ignores a name that is no colour, and spells any other in hexadecimal.
  context.fillStyle = css(palette.ink);
  context.fillStyle = colour;
  // Scripts choose their colours for a black board.
  const blendsIn = isLight(parseColour(context.fillStyle)) === isLight(palette.background);
  const strokeStyle = css(blendsIn ? palette.ink : palette.background);
  Object.assign(context, {
    strokeStyle,
    lineWidth: size / 5,
    lineJoin: "round",
    textBaseline: "middle",
    textAlign: align,
  });
  context.setLineDash([]);
  const lines = text.split("\n");
  const widest = Math.max(...lines.map((line) => context.measureText(line).width));
  const x = { left: -widest / 2, center: 0, right: widest / 2 }[align];
  for (const [i, line] of lines.entries()) {
    if (shadow || blendsIn) context.strokeText(line, x, i * size);
    context.fillText(line, x, i * size);
  }
}
