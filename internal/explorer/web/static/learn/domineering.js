// Domineering inside a lesson.
import { t } from "../lib/say.js";
import { domineering } from "../play/games/domineering.js";

/** @typedef {{board: string, side: "left" | "right", second: boolean}} Dominoes The side is the reader's. */

/** @param {Dominoes} dominoes @returns {import("./game.js").Table} */
export function dominoTable({ board, side, second }) {
  const setup = { board, opener: (side === "left") === second ? "right" : "left" };
  return {
    game: domineering,
    setup,
    link: { ...setup, first: second ? "computer" : "you" },
    reader: second ? 1 : 0,
    draw: (state) => domineering.draw(state, setup),
    hint: t("Lay the domino that is marked."),
    tell({ played }, byReader) {
      const [first, other] = played[played.length - 1].id.split("-");
      return byReader
        ? t("You covered {first} and {other}.", { first, other })
        : t("The computer covered {first} and {other}.", { first, other });
    },
  };
}
