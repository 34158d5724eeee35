import { button, h } from "../lib/dom.js";
import { t } from "../lib/say.js";

const ONLY_BACKGROUND = {
  alive: t("There is only the background, which is alive."),
  flashing: t("There is only the background, which is alive in odd generations."),
};

/**
 * Makes the notice that shows while no live cell is in view, with the way to them.
 * @param {import("../board/board.js").Board} board
 * @param {() => unknown} go
 */
export function signpost(board, go) {
  const words = h("span");
  const offer = button(t("Go to the cells"), () => {
    board.stage.focus({ preventScroll: true });
    return go();
  });
  const notice = h("div", { class: "float", hidden: true }, words, offer);
  const say = () => {
    const { frame, population } = board;
    if (board.trouble) return "";
    if (population === 0n && board.rule.background !== "dead") return ONLY_BACKGROUND[board.rule.background];
    if (population === 0n) return board.generation > board.earliest ? t("Every cell has died.") : "";
    const inView = board.inView();
    // Until the frame for this view comes, what was said stands.
    if (!frame || (frame.generation < board.earliest && !board.rule.reversible) || !frame.covers(inView))
      return words.textContent;
    if (frame.revision !== board.revision && !board.playing) return words.textContent;
    const side = (/** @type {number} */ dots) => BigInt(dots) << BigInt(inView.zoom);
    const box = { ...inView, width: side(inView.width), height: side(inView.height) };
    return frame.hasCellsIn(box) ? "" : t("No live cell is in view.");
  };
  board.on("paint", () => {
    const text = say();
    if (text !== words.textContent) words.textContent = text;
    notice.hidden = !text;
    offer.hidden = board.population === 0n;
  });
  return h("div", { class: "signpost", role: "status" }, notice);
}
