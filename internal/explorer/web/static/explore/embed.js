// The HTML that puts a pattern in another page.
import { copyText } from "../lib/clipboard.js";
import { button, dialog, h, toast } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { hasServer } from "../lib/transport.js";

/** The server answers no other site, so only a static one can be embedded. */
const SITE = hasServer ? "https://YOUR-SITE/" : new URL(".", location.href).href;

/** @param {string} rle */
function snippet(rle) {
  // In Markdown a blank line, as a rule file may have, would end the HTML.
  const lines = rle.split("\n").filter((line) => line.trim());
  const text = lines.join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<script src="${SITE}conway-view.js" defer></script>\n<conway-view autoplay>\n${text}\n</conway-view>`;
}

/** @param {string} rle */
export function showEmbed(rle) {
  const title = t("Embed in a page");
  const html = snippet(rle);
  const look = { class: "field mono embed-snippet", rows: 9, readonly: true, dir: "ltr", "aria-label": "HTML" };
  const copy = async () => {
    element.close();
    if (await copyText(html, title)) toast(t("The HTML is copied."));
  };
  const element = dialog(
    title,
    h("p", { class: "muted" }, t("Paste this into a blog or a course page to show the pattern there, alive.")),
    hasServer &&
      h(
        "p",
        { class: "muted" },
        t("Put the address of a static conway site in place of {placeholder}.", { placeholder: "YOUR-SITE" }),
      ),
    h("textarea", look, html),
    h("div", {}, button(t("Copy the HTML"), copy, { icon: "copy", kind: "primary" })),
  );
}
