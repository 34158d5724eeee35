// The list of drawings, and their names.
import { thumbnail } from "../board/thumbnail.js";
import { dialog, h } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { t } from "../lib/say.js";
import { documentList, MAX_NAME } from "../lib/versions.js";
import { adoptVersion1, drawings } from "./shelves.js";

/** @import { Draft, Summary } from "./shelves.js" */

/** @param {Summary} summary */
function describe({ population, generation = "0", rule, picture = [], lattice }) {
  const parts = [
    population && t("{n, plural, one {# cell} other {# cells}}", { n: BigInt(population) }),
    rule,
    generation !== "0" && t("generation {generation}", { generation: formatCount(generation) }),
  ];
  return { text: parts.filter(Boolean).join(" · "), picture: thumbnail(picture, 7, lattice) };
}

/**
 * @param {import("./explore.js").Explorer} explorer
 * @param {(draft: Draft, summary: Summary) => unknown} choose
 * @param {AbortSignal} signal
 */
export async function drawingList({ board, history }, choose, signal) {
  await adoptVersion1(board);
  const current = history.work.drawing?.version;
  const listing = { shelf: drawings, describe, choose, current, empty: t("You have no drawings yet.") };
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, t("Whatever you draw is kept in this browser as you go, until you delete it.")),
    await documentList(listing, signal),
  );
}

/**
 * Asks for another name for what is on the board.
 * @param {import("./history.js").History} history
 */
export function askName(history) {
  const { work } = history;
  const field = h("input", {
    class: "field",
    "aria-label": t("Name"),
    maxlength: MAX_NAME,
    dir: "auto",
    value: work.name,
  });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    element.close();
    const name = field.value.trim() || work.name;
    const doc = work.drawing && (await drawings.documentOf(work.drawing.version));
    if (doc) await drawings.rename(doc, name);
    history.setName(name);
  };
  const submit = h("button", { class: "button primary" }, t("Rename"));
  const element = dialog(t("Rename"), h("form", { class: "stack", onsubmit }, field, h("div", {}, submit)));
  field.focus();
  field.select();
}
