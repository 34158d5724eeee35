import { h } from "../lib/dom.js";
import { list, t } from "../lib/say.js";

/**
 * Makes a toggle for each of the eight cases of a one-dimensional rule. Its `show` sets them from Wolfram's number.
 * @param {(number: number) => unknown} onchange
 */
export function caseToggles(onchange) {
  let shown = 0;
  const toggles = [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => {
    const cells = [4, 2, 1].map((place) => (bit & place ? "alive" : "dead"));
    const label = list(cells.map((cell) => (cell === "alive" ? t("alive") : t("dead"))));
    return h(
      "button",
      { type: "button", class: "case", "aria-label": label, onclick: () => onchange(shown ^ (1 << bit)) },
      cells.map((cell) => h("i", { class: cell })),
      h("i", { class: "outcome" }),
    );
  });
  const show = (/** @type {number} */ number) => {
    shown = number;
    toggles.forEach((toggle, i) => (toggle.ariaPressed = String(Boolean(number & (128 >> i)))));
  };
  return Object.assign(
    h("div", { class: "cases", role: "group", dir: "ltr", "aria-label": t("Cases that give a live cell") }, toggles),
    { show, toggles },
  );
}
