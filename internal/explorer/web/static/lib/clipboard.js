// Over plain HTTP a page has no clipboard, and anywhere its user may refuse it. A dialog with a field then stands in.
import { button, dialog, h } from "./dom.js";
import { t } from "./say.js";

/**
 * Starts the write at once, since Safari allows one only while a click or key is being handled.
 * @param {Promise<string>} text
 */
async function write(text) {
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  blob.catch(() => {}); // copyText reports it
  // Firefox has had ClipboardItem only since version 127.
  if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await text);
  else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/**
 * Copies text, or else shows it to be copied, and reports which. Call it before any await in the user's gesture.
 * @param {string | Promise<string>} text
 * @param {string} title Of the dialog that shows it.
 * @param {...HTMLElement} others More buttons for that dialog.
 */
export async function copyText(text, title, ...others) {
  const [written] = await Promise.allSettled([write(Promise.resolve(text))]);
  const value = await text;
  if (written.status === "fulfilled") return true;
  const field = h("textarea", { class: "field mono", rows: 8, readonly: true, dir: "ltr", "aria-label": title }, value);
  const copy = () => {
    field.select();
    if (document.execCommand("copy")) element.close();
  };
  const element = dialog(
    title,
    field,
    h("div", { class: "row" }, button(t("Copy"), copy, { icon: "copy", kind: "primary" }), others),
  );
  field.focus();
  field.select();
  return false;
}

/**
 * Returns the clipboard's text, or else asks for it. It is null if the user gives none.
 * @param {string} suggestion What the field holds at first.
 * @returns {Promise<string | null>}
 */
export async function pastedText(suggestion) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return askForText(suggestion);
  }
}

/**
 * @param {string} suggestion
 * @returns {Promise<string | null>}
 */
function askForText(suggestion) {
  const look = { class: "field mono", rows: 8, required: true, spellcheck: "false", dir: "ltr" };
  const field = h("textarea", { ...look, "aria-label": t("Text to paste") }, suggestion);
  return new Promise((resolve) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(field.value);
      element.close();
    };
    const element = dialog(
      t("Paste"),
      h("p", { class: "muted" }, t("The browser does not let this page read the clipboard, so paste the text here.")),
      h(
        "form",
        { class: "stack", onsubmit },
        field,
        h("div", {}, h("button", { class: "button primary" }, t("Use it"))),
      ),
    );
    element.addEventListener("close", () => resolve(null));
    field.focus();
    field.select();
  });
}
