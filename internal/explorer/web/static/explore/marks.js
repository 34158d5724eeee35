import { segmented } from "../lib/dom.js";
import { t } from "../lib/say.js";

/**
 * Makes the switch between a plain rule and those that a suffix makes of it. It is hidden for a rule that takes none.
 * @param {import("../board/board.js").Board} board
 * @param {(text: string) => unknown} apply
 */
export function marksSwitch(board, apply) {
  // The suffixes are part of a rule's spelling, so they are the same in every language.
  const choices = { "": t("No marks"), History: "History", Super: "Super", Investigator: "Investigator" };
  const element = segmented(t("Marks::the extra states of a rule such as LifeHistory"), choices, "", (suffix) => {
    const { marks } = board.rule;
    return marks && suffix !== marks.suffix && apply(marks.spellings[suffix]);
  });
  element.classList.add("marks");
  board.on("about", () => {
    element.hidden = !board.rule.marks;
    element.show(board.rule.marks?.suffix ?? "");
  });
  return element;
}
