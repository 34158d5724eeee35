import { Refusal } from "./api.js";
import { capitalised } from "./format.js";
import { icon } from "./icons.js";
import { t, verbatim } from "./say.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element. Strings become text, never markup. Attributes named on… are listeners,
 * and `style` is an object, as the content security policy forbids the attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), guarded(value));
    else if (name === "style")
      for (const property of Object.keys(value)) element.style.setProperty(property, value[property]);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out false, null and undefined.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/** Shows a Refusal to the user and ignores an abort. Anything else is a fault. @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) toast(capitalised(error.message), { failure: true });
  else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
}

/**
 * Returns a function that reports the errors of another.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} action
 */
export const guarded =
  (action) =>
  async (/** @type {Args} */ ...args) => {
    try {
      await action(...args);
    } catch (error) {
      report(error);
    }
  };

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: import("./icons.js").IconName, iconOnly?: boolean, kind?: string, keys?: string}} [look]
 *   Kind is classes such as "primary" or "quiet". Keys is a shortcut to name in the tooltip.
 */
export function button(label, onclick, look = {}) {
  const classes = ["button", look.kind, look.iconOnly && "icon-only"].filter(Boolean).join(" ");
  const title = look.keys ? `${label} (${verbatim(look.keys)})` : look.iconOnly ? label : undefined;
  return h(
    "button",
    { type: "button", class: classes, title, "aria-label": look.iconOnly ? label : undefined, onclick },
    look.icon && icon(look.icon),
    !look.iconOnly && h("span", {}, label),
  );
}

/**
 * Makes a row of buttons of which one is pressed. Its `show` presses one without calling onchange.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices The label of each value.
 * @param {NoInfer<Value>} chosen
 * @param {(value: NoInfer<Value>) => unknown} onchange
 */
export function segmented(label, choices, chosen, onchange) {
  const values = /** @type {Value[]} */ (Object.keys(choices));
  const show = (/** @type {Value} */ value) => buttons.forEach((b, i) => (b.ariaPressed = String(values[i] === value)));
  const buttons = values.map((value) =>
    button(choices[value], () => {
      show(value);
      return onchange(value);
    }),
  );
  show(chosen);
  return Object.assign(h("div", { class: "segmented", role: "group", "aria-label": label }, buttons), { show });
}

/**
 * Shows a message in place of the last, and returns a function that takes it away.
 * @param {string} text
 * @param {object} [options]
 * @param {boolean} [options.failure] A failure stays longer.
 * @param {boolean} [options.lasting] It stays, beside later messages, until it is dismissed.
 * @param {[label: string, run: () => unknown]} [options.action]
 * @param {AbortSignal} [options.signal] Aborts when the message no longer holds.
 */
export function toast(text, { failure = false, lasting = false, action, signal } = {}) {
  const element = h(
    "div",
    { class: failure ? "toast failure" : "toast", "data-lasting": lasting },
    h("span", {}, text),
    action && button(action[0], action[1]),
    button(t("Dismiss::a message"), () => {}, { icon: "close", iconOnly: true, kind: "quiet" }),
  );
  const dismiss = () => element.remove();
  if (signal?.aborted) return dismiss;
  signal?.addEventListener("abort", dismiss);
  for (const b of element.querySelectorAll("button")) b.addEventListener("click", dismiss);
  clearToasts();
  document.querySelector(".toasts")?.append(element);
  if (!lasting) setTimeout(dismiss, failure || action ? 12_000 : 3500);
  return dismiss;
}

/** Takes away all but the lasting messages, or only the failures among them. */
export function clearToasts({ onlyFailures = false } = {}) {
  const kind = onlyFailures ? ".toast.failure" : ".toast";
  for (const element of document.querySelectorAll(`${kind}:not([data-lasting])`)) element.remove();
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function dialog(title, ...children) {
  const close = button(t("Close"), () => element.close(), { icon: "close", iconOnly: true, kind: "quiet" });
  const element = h(
    "dialog",
    { class: "dialog", "aria-label": title, closedby: "any", onclose: () => element.remove() },
    h("header", {}, h("h2", {}, title), close),
    h("div", { class: "stack" }, ...children),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** @type {HTMLLinkElement[]} */
const sheets = [];
/** @type {(string | undefined)[]} */
let styledFolders = [];

/**
 * Applies only the sheets of lib and of some folders, so that class names need not differ between sections.
 * @param {typeof styledFolders} folders
 */
export function useStyles(folders) {
  styledFolders = folders;
  for (const sheet of sheets) {
    const folder = sheet.href.split("/").at(-2);
    sheet.media = folder === "lib" || folders.includes(folder) ? "all" : "not all";
  }
}

/**
 * Adds a style sheet for the section in whose folder it lies.
 * Await it at the top of a module: `await loadStyles(import.meta.resolve("./learn.css"))`.
 * @param {string} href
 */
export function loadStyles(href) {
  return new Promise((resolve) => {
    const sheet = h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve });
    sheets.push(sheet);
    useStyles(styledFolders);
    document.head.append(sheet);
  });
}
