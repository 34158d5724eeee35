// The shell: navigation, the theme switch and the router.
import { languageButton } from "./language-menu.js";
import { setup } from "./lib/api.js";
import { button, clearToasts, fill, h, report, useStyles } from "./lib/dom.js";
import { followLanguageLink } from "./lib/language.js";
import { t } from "./lib/say.js";
import { toggleTheme } from "./lib/theme.js";
import { rememberPlace, returnToPlace } from "./places.js";
import { sections } from "./sections.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** It shows while the section before it is empty. */
const loading = /** @type {HTMLElement} */ (main.querySelector(".loading"));
const links = sections.map(({ name, title, needs }) => h("a", { href: `#/${name}`, hidden: Boolean(needs) }, title));
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, address = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [name, ...path] = address.split("/").filter(Boolean);
  const section = sections.find((s) => s.name === name) ?? sections[0];
  links.forEach((link, i) => (link.ariaCurrent = sections[i] === section ? "page" : null));
  document.title = `${section.title} · conway`;

  const root = h("div", { class: `section-${section.name}` });
  useStyles([section.name, section.borrows]);
  main.replaceChildren(root, loading);
  document.querySelector("dialog")?.close();
  clearToasts();
  main.focus({ preventScroll: true }); // so that the keys scroll it

  const module = await section.load().catch((error) => showFailure(root, error));
  if (signal.aborted || !module) return;
  const mounted = module.mount(root, { path, query: new URLSearchParams(query), signal });
  await returnToPlace(root, mounted, signal);
}

/**
 * A browser does not fetch a module again once it has failed, so only a reload helps.
 * @param {HTMLElement} root
 * @param {unknown} error
 */
function showFailure(root, error) {
  const retry = button(t("Try again"), () => location.reload(), { kind: "primary" });
  const notice = h(
    "div",
    { class: "page stack" },
    h("h1", {}, t("This part of the page did not load")),
    h("p", {}, t("Check the connection, and that conway serve is still running.")),
    h("p", { class: "muted", lang: "en", dir: "ltr" }, String(error)),
    h("div", { class: "row" }, retry),
  );
  root.className = "";
  fill(root, notice);
}

const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
nav.ariaLabel = t("Sections");
nav.append(...links);
fill(loading, t("Loading…"));
document
  .querySelector(".masthead-actions")
  ?.append(
    languageButton(),
    button(t("Switch between light and dark"), toggleTheme, { icon: "theme", iconOnly: true, kind: "quiet" }),
  );
addEventListener("hashchange", ({ oldURL, newURL }) => {
  // This event comes late, and the section being left may have written its own address meanwhile.
  if (location.href !== newURL) history.replaceState(history.state, "", newURL);
  rememberPlace(oldURL);
  if (followLanguageLink()) return location.reload();
  return route().catch(report);
});
route().catch(report);

setup().then((offered) => {
  sections.forEach(({ needs }, i) => (links[i].hidden = Boolean(needs && !offered[needs])));
}, report);
