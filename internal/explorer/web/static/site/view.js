// The inside of a <conway-view>. The element sends the pattern, and says when it is in sight.
import { Board } from "../board/board.js";
import { legend, transport } from "../board/controls.js";
import { Director } from "../board/director.js";
import { showWarnings } from "../board/warnings.js";
import { Refusal } from "../lib/api.js";
import { plainNumber } from "../lib/digits.js";
import { button, h, segmented } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { explorerLink } from "../lib/links.js";
import { t } from "../lib/say.js";
import { reducedMotion } from "../lib/theme.js";
import { farEnd } from "./engine.js";
import { engineProgress } from "./progress.js";

/** @typedef {{pattern: string} & Record<"rule" | "speed" | "zoom" | "autoplay", string | null>} Request */

const USUAL_SPEED = 8;
const MOST_STEPS = 60;
const FRONT_PAGE = import.meta.resolve("../../");

const leaving = new AbortController();
const board = new Board({ signal: leaving.signal, label: t("Pattern"), tool: "pan" });
const problem = h("p", { class: "view-problem error", role: "alert", hidden: true });
const OPEN = t("Open in conway");
const linkLook = { class: "button quiet view-link", target: "_blank", rel: "noopener", title: OPEN };
const link = h("a", linkLook, icon("link"), h("span", {}, OPEN));
const key = legend(board);
/** @type {number | null} The attribute's generations a second, which replace the script's. */
let ownSpeed = null;
const director = new Director(board, setSpeed);
/** Aborts when another pattern is asked for. */
let showing = new AbortController();
let seen = true;
/** Whether to play once in sight again. */
let resumes = false;

/**
 * Reads an attribute that holds a number, if it is there.
 * @param {Request} request
 * @param {"speed" | "zoom"} name
 * @param {number} least
 * @param {number} most
 */
function numberOf(request, name, least, most) {
  if (request[name] === null) return null;
  const value = Number(plainNumber(request[name]));
  if (value >= least && value <= most) return value;
  throw new Refusal(t("The attribute {name} must be a number from {least} to {most}.", { name, least, most }));
}

/** @param {Request} request @param {AbortSignal} signal */
async function show(request, signal) {
  const source = { pattern: request.pattern, rule: request.rule ?? undefined };
  link.href = FRONT_PAGE + location.search + explorerLink(source);
  board.pause();
  ownSpeed = numberOf(request, "speed", 0.1, 1_000_000);
  const zoom = numberOf(request, "zoom", 0.001, 64);
  if (!source.pattern) throw new Refusal(t("There is no pattern here. Put RLE between the tags of <conway-view>."));
  const warnings = await board.load(source, signal);
  if (signal.aborted) return;
  showWarnings(warnings, signal, { lasting: true });
  if (zoom !== null) board.steer((camera) => camera.zoomTo(Math.log2(zoom)), false);
  const autostart = await director.begin(zoom);
  if (signal.aborted) return;
  resumes = (request.autoplay === null ? autostart : request.autoplay !== "false") && !reducedMotion();
  followSight();
}

/** @param {number} steps The script's steps a second, or 0. @param {number} generations Those in each step. */
function setSpeed(steps, generations) {
  const speed = ownSpeed ?? (steps * generations || USUAL_SPEED);
  const stride = Math.ceil(speed / MOST_STEPS);
  board.stride = BigInt(stride);
  board.speed = speed / stride;
}

function followSight() {
  if (seen) {
    if (resumes) board.play();
    resumes = false;
  } else {
    resumes ||= board.playing;
    board.pause();
  }
}

/** @param {unknown} error */
function showProblem(error) {
  if (!(error instanceof Refusal)) throw error;
  problem.textContent = capitalised(error.message);
  problem.hidden = false;
}

function zoomButtons() {
  return h(
    "div",
    { class: "view-zoom" },
    button(t("Zoom in"), () => board.zoomBy(1), { icon: "plus", iconOnly: true }),
    button(t("Zoom out"), () => board.zoomBy(-1), { icon: "minus", iconOnly: true }),
    button(t("Fit the pattern"), () => board.fit(), { icon: "fit", iconOnly: true }),
  );
}

const views = { cells: t("Cells"), neighbours: t("Neighbours"), shapes: t("Shapes") };
const viewSwitch = segmented(t("View"), views, "cells", (view) => {
  board.view = view;
  key.hidden = view === "cells";
});
key.hidden = true;
board.element.append(zoomButtons(), problem);
const controls = h(
  "div",
  { class: "view-controls" },
  key,
  transport(board),
  director.switches,
  h("div", { class: "row" }, viewSwitch, link),
);
document.querySelector("main")?.append(board.element, controls, engineProgress());

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data?.show) {
    problem.hidden = true;
    showing.abort();
    const { signal } = (showing = new AbortController());
    show(data.show, signal).catch((error) => signal.aborted || showProblem(error));
  } else if (typeof data?.seen === "boolean") {
    seen = data.seen;
    followSight();
  }
});
// The shared engine outlives this frame, so it must be told.
addEventListener("pagehide", ({ persisted }) => persisted || leaving.abort());
document.title = t("A live pattern");
parent.postMessage(document.title, "*", [farEnd]);
