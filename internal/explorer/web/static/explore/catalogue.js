import { thumbnail } from "../board/thumbnail.js";
import { setup } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { t } from "../lib/say.js";

/** Makes a card for each built-in pattern. @param {(id: string) => unknown} choose */
export async function catalogue(choose) {
  return h(
    "div",
    { class: "catalogue" },
    (await setup()).catalogue.map(({ id, name, description, finder, rows }) =>
      h(
        "button",
        {
          type: "button",
          class: "tile",
          title: finder && t("Found by {finder}", { finder }),
          onclick: () => choose(id),
        },
        thumbnail(rows),
        h("strong", {}, name),
        h("span", { class: "muted" }, capitalised(description)),
      ),
    ),
  );
}
