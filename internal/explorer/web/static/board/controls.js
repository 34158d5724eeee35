// Controls that go with any board.
import { button, fill, h } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { icon, svg } from "../lib/icons.js";
import { list, rich, t } from "../lib/say.js";
import { iconSample } from "./icons.js";
import { CHANGES, css, GLYPHS, MARKS } from "./palette.js";

/** @import { Board } from "./board.js" */

/** @param {Board} board */
export function playButton(board) {
  const element = button(t("Play::run the pattern"), () => board.toggle(), { iconOnly: true, kind: "primary" });
  const show = () => {
    element.title = element.ariaLabel = board.playing ? t("Pause") : t("Play::run the pattern");
    fill(element, icon(board.playing ? "pause" : "play"));
  };
  board.on("play", show);
  show();
  return element;
}

/**
 * Makes the button with which a reader chooses that a finger draws instead of scrolling. Only touch screens show it.
 * @param {Board} board
 */
export function fingerSwitch(board) {
  const toggle = () => (board.capturesSwipes = !board.capturesSwipes);
  const element = button(t("Draw with a finger"), toggle, { icon: "draw", kind: "finger-switch" });
  const show = () => (element.ariaPressed = String(board.capturesSwipes));
  board.on("tool", show);
  show();
  return element;
}

/** Makes a bar with play, step, step back, reset, the generation and the population. @param {Board} board */
export function transport(board) {
  const paused = (/** @type {() => unknown} */ action) => () => {
    board.pause();
    return action();
  };
  const quiet = { iconOnly: true, kind: "quiet" };
  const back = button(
    t("Step back"),
    paused(() => board.step(-1)),
    { ...quiet, icon: "back" },
  );
  const step = button(
    t("Step::go one step on"),
    paused(() => board.step()),
    { ...quiet, icon: "step" },
  );
  const reset = button(
    t("Reset"),
    paused(() => board.reset()),
    { ...quiet, icon: "reset" },
  );
  const figures = h("span", { class: "transport-figures figure" });
  const show = () => {
    back.disabled = !board.canStepBack;
    const [generation, cells] = [board.generation, board.population].map((n) => h("b", { dir: "ltr" }, formatCount(n)));
    const values = { generation, cells, n: board.population };
    fill(
      figures,
      board.rule.background === "dead"
        ? rich("Generation {generation} · {n, plural, one {{cells} alive} other {{cells} alive}}", values)
        : rich(
            "Generation {generation} · {n, plural, one {{cells} unlike the living background} other {{cells} unlike the living background}}",
            values,
          ),
    );
  };
  board.on("change", show);
  show();
  return h(
    "div",
    { class: "transport" },
    h("div", { class: "transport-buttons", dir: "ltr" }, playButton(board), back, step, reset),
    figures,
  );
}

const MAX_STATES_LISTED = 8;
/** The cells that are drawn are those unlike the background. */
const TWO_STATES = {
  dead: { drawn: t("Alive"), gone: t("Just died"), blank: t("Dead") },
  alive: { drawn: t("Dead"), gone: t("Just born"), blank: t("Alive") },
  flashing: {
    drawn: t("Unlike::cells that are unlike the background"),
    gone: t("Just gone::cells that were unlike the background a moment ago"),
    blank: t("Background"),
  },
};

/** @param {string} label @param {keyof typeof GLYPHS} glyph @param {string} colour */
function entry(label, glyph, colour, outlined = false) {
  const path = svg("path", { d: GLYPHS[glyph], "fill-rule": "evenodd", class: outlined ? "outlined" : "" });
  path.style.fill = colour;
  return h("li", {}, svg("svg", { viewBox: "-8 -8 116 116", "aria-hidden": "true" }, path), label);
}

/** Makes a line of a legend. @param {(typeof MARKS)[number]} mark */
export const legendEntry = (mark) => entry(mark.label, mark.glyph, `var(--${mark.token})`, mark.token === "survives");

/**
 * Says which neighbours are counted, where that is only a few of the states.
 * @param {Board["rule"]} rule
 */
function countedNote({ states, liveStates, stateNames }) {
  if (liveStates.length === states - 1 || liveStates.length === 0 || liveStates.length > 3) return null;
  const names = liveStates.map((state) => stateNames?.[state] || t("State {state}", { state }));
  return h("li", { class: "counted" }, t("Counted: {states}", { states: list(names) }));
}

/** Makes a legend that follows the board's view. @param {Board} board */
export function legend(board) {
  const element = h("ul", { class: "legend", "aria-label": t("Legend") });
  const states = () => {
    const { states: count, stateNames } = board.rule;
    const { drawn, gone, blank } = TWO_STATES[board.rule.background];
    const trail = board.trails && entry(gone, "small", "color-mix(in srgb, var(--trail) 65%, var(--board))");
    if (count === 2)
      return [entry(drawn, "square", "var(--cell)"), trail, entry(blank, "square", "var(--board)", true)];
    const listed = board.palette.states.slice(1, MAX_STATES_LISTED + 1).map((rgb, i) => {
      const label = stateNames?.[i + 1] || (i ? String(i + 1) : t("State {state}", { state: 1 }));
      return board.rule.icons
        ? h("li", {}, iconSample(board, i + 1, 16), label)
        : entry(label, "square", css(rgb), true);
    });
    return [...listed, count > MAX_STATES_LISTED + 1 && h("li", {}, `… ${count - 1}`)];
  };
  const marks = () =>
    MARKS.filter((mark, i) => mark.view === board.view && (i !== CHANGES || board.rule.states > 2)).map(legendEntry);
  const show = () =>
    fill(element, board.view === "cells" ? states() : marks(), board.view === "neighbours" && countedNote(board.rule));
  board.on("view palette", show);
  return show();
}
