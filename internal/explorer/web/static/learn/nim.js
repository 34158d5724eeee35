// Nim inside a lesson.
import { fill, guarded, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { drawHeaps } from "../play/games/heaps.js";
import { nim } from "../play/games/nim.js";
import { Surface } from "../play/surface.js";
import { ask, draw } from "./game.js";
import { PAGE } from "./tongue.js";

/**
 * @import { State } from "../play/games.js"
 * @import { Table } from "./game.js"
 * @import { Input } from "./question.js"
 * @typedef {{heaps: number[], misere: boolean, most: number}} Position
 */

/** @param {Position} position @returns {Table} */
export function nimTable({ heaps, misere, most }) {
  const setup = { heaps: heaps.join(" "), misere: misere ? "1" : "0", max: most ? String(most) : "" };
  return {
    game: nim,
    setup,
    link: { ...setup, pieces: "stones" },
    reader: 0,
    draw: ({ view }) => drawHeaps(view.trail, "stones"),
    hint: t("Take what is marked."),
    tell({ view }, byReader) {
      const [before, after] = /** @type {number[][]} */ (view.trail.slice(-2));
      const heap = after.findIndex((size, i) => size !== before[i]);
      const move = { take: before[heap] - after[heap], heap: heap + 1 };
      return byReader
        ? t("You took {take} from heap {heap}.", move)
        : t("The computer took {take} from heap {heap}.", move);
    },
  };
}

/**
 * Lets the reader pick one move as an answer.
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Input}
 */
export function movePicker(position, signal) {
  /** @type {{heap: number, take: number} | undefined} */
  let move;
  const said = h("p", { class: "nim-status", role: "status" });
  const surface = new Surface((id) => pickLeaving(id));
  const element = h("div", { class: "stack nim-stage", ...PAGE }, surface.element, surface.caption, said);
  const table = nimTable(position);
  /** @type {Promise<State>} */
  const asked = ask("state", table, [], signal);

  const pick = async (/** @type {{heap: number, take: number}} */ picked) => {
    move = picked;
    draw(surface, table, await asked, true);
    fill(said, t("Your move: take {take} from heap {heap}.", { take: picked.take, heap: picked.heap + 1 }));
    surface.mark(position.heaps.map((size, i) => (i === picked.heap ? size - picked.take : size)).join(), "hinted");
  };
  const pickLeaving = (/** @type {string} */ id) => {
    const left = id.split(",").map(Number);
    const heap = left.findIndex((size, i) => size !== position.heaps[i]);
    const picking = pick({ heap, take: position.heaps[heap] - left[heap] });
    element.dispatchEvent(new Event("input"));
    return picking;
  };
  // In Play a first tap only aims. Here a pick can be changed, so a tap makes it. A swipe ends in no click.
  const pickTapped = () => {
    const aimed = surface.element.querySelector(".aimed")?.getAttribute("data-move");
    return aimed && pickLeaving(aimed);
  };
  surface.element.addEventListener("click", guarded(pickTapped));

  return {
    element,
    ready: asked.then((state) => draw(surface, table, state, true)),
    read: () => (move ? { move } : t("First choose the stones to take.")),
    restore: (attempt) => attempt.move && pick(attempt.move),
  };
}
