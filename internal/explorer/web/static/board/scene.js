import { h } from "../lib/dom.js";
import { Bitmap, LEGIBLE, writeCount } from "./flat.js";
import { slant, unslant } from "./lattice.js";
import { isLight, mix } from "./palette.js";
import { floorFragment, floorVertex, tileFragment, tileVertex } from "./shaders.js";
import { mesh, TILE_FLOATS, tilesOf } from "./solids.js";

/** @import { Solid } from "./solids.js" */

const MAX_DOTS_ACROSS = 360;

/** A Scene is the board in three dimensions, seen by an eye that orbits the camera's place. */
export class Scene {
  width = 0;
  height = 0;
  /** @type {import("./lattice.js").Lattice} */
  lattice = "squares";
  yaw = 0.42;
  pitch = 0.82;
  #gl;
  #floor;
  #tiles;
  #bitmap = new Bitmap();
  /** @type {Map<Solid, {array: WebGLVertexArrayObject, tiles: WebGLBuffer, vertices: number, count: number}>} */
  #batches = new Map();
  /** @type {unknown[]} What the batches hold. */
  #loaded = [];

  /** Returns null where the browser has no WebGL2. */
  static create() {
    const canvas = h("canvas");
    const gl = canvas.getContext("webgl2", { alpha: false });
    return gl && new Scene(canvas, gl);
  }

  /** @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} gl */
  constructor(canvas, gl) {
    this.canvas = canvas;
    this.#gl = gl;
    this.#floor = link(gl, floorVertex, floorFragment);
    this.#tiles = link(gl, tileVertex, tileFragment);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.frontFace(gl.CW);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (const unit of [gl.TEXTURE0, gl.TEXTURE1]) {
      gl.activeTexture(unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, digitSheet());
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.activeTexture(gl.TEXTURE0);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  /** @param {number} dx @param {number} dy Pixels dragged. */
  orbit(dx, dy) {
    this.yaw -= dx / 220;
    this.pitch = Math.max(0.35, Math.min(1.5, this.pitch + dy / 220));
  }

  /** The floor fades out at this distance. */
  get #radius() {
    return Math.max(this.width, this.height);
  }

  /** The eye's distance. It is also the focal length, so a cell in the middle is as large as on the flat board. */
  get #distance() {
    return 1.45 * this.#radius;
  }

  /** Returns the world's directions that are rightward, downward and away on the screen. */
  #axes() {
    const [sin, cos, up, level] = [Math.sin(this.yaw), Math.cos(this.yaw), Math.sin(this.pitch), Math.cos(this.pitch)];
    return [
      [cos, -sin, 0],
      [sin * up, cos * up, -level],
      [-sin * level, -cos * level, -up],
    ];
  }

  /** @param {number} u @param {number} v @returns {[number, number]} */
  project(u, v) {
    const [x, y] = slant(this.lattice, u, v);
    const [right, down, away] = this.#axes().map((axis) => axis[0] * x + axis[1] * y);
    const scale = this.#distance / Math.max(1, this.#distance + away);
    return [this.width / 2 + right * scale, this.height / 2 + down * scale];
  }

  /** @param {number} x @param {number} y */
  offsetAt(x, y) {
    const [right, down, away] = this.#axes();
    const ray = away.map(
      (part, i) => part * this.#distance + right[i] * (x - this.width / 2) + down[i] * (y - this.height / 2),
    );
    const length = (away[2] * this.#distance) / Math.min(ray[2], -0.15 * this.#distance);
    return unslant(
      this.lattice,
      ray[0] * length - away[0] * this.#distance,
      ray[1] * length - away[1] * this.#distance,
    );
  }

  reach() {
    const reach = this.#radius * (this.lattice === "hexagons" ? 1.16 : 1);
    return { u: reach, v: reach, finest: (2 * reach) / MAX_DOTS_ACROSS };
  }

  #matrix() {
    const [right, down, away] = this.#axes();
    const distance = this.#distance;
    const [near, far] = [distance / 20, 3 * distance];
    const depth = (far + near) / (far - near);
    const columns = [0, 1, 2].flatMap((i) => [
      (2 * distance * right[i]) / this.width,
      (-2 * distance * down[i]) / this.height,
      depth * away[i],
      away[i],
    ]);
    return [...columns, 0, 0, depth * distance - (2 * far * near) / (far - near), distance];
  }

  /** @param {import("./flat.js").Sight} sight */
  draw(sight) {
    const { camera, frame, palette, progress } = sight;
    const gl = this.#gl;
    const unit = (/** @type {number[]} */ rgb) => rgb.map((part) => part / 255);
    const size = 2 ** (camera.zoom + frame.zoom);
    const [red, green, blue] = unit(palette.background);
    gl.viewport(0, 0, this.canvas.width, this.canvas.height);
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.#load(sight, frame.zoom === 0 && size >= LEGIBLE);
    const shared = {
      view: this.#matrix(),
      corner: slant(this.lattice, ...camera.offsetOf(frame)),
      lattice: [size, ...slant(this.lattice, 0, size)],
      heading: [Math.sin(this.yaw), Math.cos(this.yaw)],
      background: [red, green, blue],
      radius: [this.#radius],
    };
    const gridStrength = this.lattice !== "squares" || frame.zoom > 0 ? 0 : Math.max(0, Math.min(1, (size - 6) / 24));
    use(gl, this.#floor, {
      ...shared,
      grid: unit(mix(palette.grid, palette.ink, 0.06)),
      gridStrength: [gridStrength],
      glow: [isLight(palette.background) ? 0.5 : 0.42],
    });
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    for (const [solid, { array, vertices, count }] of this.#batches) {
      if (solid === "count") gl.enable(gl.BLEND);
      use(gl, this.#tiles, {
        ...shared,
        progress: [progress],
        girth: [0.88],
        faint: unit(palette.faint),
        holed: [Number(solid === "frame")],
      });
      gl.uniform1i(gl.getUniformLocation(this.#tiles, "digits"), 1);
      gl.bindVertexArray(array);
      gl.drawElementsInstanced(gl.TRIANGLES, vertices, gl.UNSIGNED_SHORT, 0, count);
      gl.disable(gl.BLEND);
    }
  }

  /** @param {import("./flat.js").Sight} sight @param {boolean} detailed */
  #load({ frame, palette, rule, trails }, detailed) {
    const wanted = [frame, palette, trails, detailed];
    if (wanted.every((part, i) => part === this.#loaded[i])) return;
    this.#loaded = wanted;
    const gl = this.#gl;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, this.#bitmap.of(frame, palette, trails));
    for (const batch of this.#batches.values()) batch.count = 0;
    for (const [solid, numbers] of tilesOf(frame, palette, rule, detailed)) {
      const batch = this.#batches.get(solid) ?? this.#newBatch(solid);
      gl.bindBuffer(gl.ARRAY_BUFFER, batch.tiles);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.DYNAMIC_DRAW);
      batch.count = numbers.length / TILE_FLOATS;
    }
  }

  /** @param {Solid} solid */
  #newBatch(solid) {
    const gl = this.#gl;
    const { vertices, triangles } = mesh(solid);
    const batch = { array: gl.createVertexArray(), tiles: gl.createBuffer(), vertices: triangles.length, count: 0 };
    // Each buffer holds two attributes of the same size.
    const attach = (
      /** @type {WebGLBuffer} */ buffer,
      /** @type {number} */ first,
      /** @type {number} */ floats,
      /** @type {number} */ divisor,
    ) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      for (const i of [0, 1]) {
        gl.enableVertexAttribArray(first + i);
        gl.vertexAttribPointer(first + i, floats, gl.FLOAT, false, 8 * floats, 4 * floats * i);
        gl.vertexAttribDivisor(first + i, divisor);
      }
    };
    gl.bindVertexArray(batch.array);
    attach(gl.createBuffer(), 0, 3, 0);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, triangles, gl.STATIC_DRAW);
    attach(batch.tiles, 2, TILE_FLOATS / 2, 1);
    this.#batches.set(solid, batch);
    return batch;
  }
}

/** @param {WebGL2RenderingContext} gl @param {string} vertex @param {string} fragment */
function link(gl, vertex, fragment) {
  const program = gl.createProgram();
  for (const [type, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(`a shader does not compile: ${gl.getProgramInfoLog(program)}`);
  return program;
}

/** @param {WebGL2RenderingContext} gl @param {WebGLProgram} program @param {Record<string, number[]>} uniforms */
function use(gl, program, uniforms) {
  gl.useProgram(program);
  for (const [name, value] of Object.entries(uniforms)) {
    const place = gl.getUniformLocation(program, name);
    if (value.length === 16) gl.uniformMatrix4fv(place, false, value);
    else gl[/** @type {"uniform1fv"} */ (`uniform${value.length}fv`)](place, value);
  }
}

/** Draws the numbers from 0 to 255 in 16 rows. */
function digitSheet() {
  const side = 64;
  const canvas = h("canvas", { width: 16 * side, height: 16 * side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (let count = 0; count < 256; count++) {
    context.setTransform(side / 100, 0, 0, side / 100, (count % 16) * side, (count >> 4) * side);
    writeCount(context, count, 700);
  }
  return canvas;
}
