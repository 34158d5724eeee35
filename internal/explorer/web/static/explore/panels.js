import { thumbnail } from "../board/thumbnail.js";
import { button, dialog, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { askName } from "./drawings.js";
import { share, showSave } from "./files.js";
import { identify } from "./identify.js";
import { showKeys } from "./keys.js";
import { showOpen } from "./library.js";

/** @import { Explorer } from "./explore.js" */

/** Names the pattern, and offers what can be done with it as a whole. @param {Explorer} explorer */
export function patternPanel(explorer) {
  const { board, director, editor, history } = explorer;
  const [title, author] = [
    h("h1", { dir: "auto" }, "\u00a0"),
    h("p", { class: "byline muted", dir: "auto", hidden: true }),
  ];
  const showComments = () =>
    dialog(
      title.textContent,
      h("pre", { class: "comments", dir: "auto" }, board.about.comments.join("\n")),
    ).classList.add("wide");
  const comments = h(
    "button",
    { type: "button", class: "excerpt", "aria-label": t("Show the comments"), hidden: true, onclick: showComments },
    h("span", { dir: "auto" }),
  );
  const rename = button(t("Rename"), () => askName(history), { icon: "draw", iconOnly: true, kind: "quiet rename" });
  history.addEventListener("name", () => (title.title = title.textContent = history.work.name || "\u00a0"));
  board.on("about", () => {
    author.textContent = board.about.author;
    author.hidden = !board.about.author;
    comments.children[0].textContent = board.about.comments.slice(0, 12).join(" ").slice(0, 400).trim();
    comments.hidden = !board.about.comments.some((line) => line.trim());
  });
  return h(
    "section",
    { class: "pattern" },
    h(
      "div",
      { class: "row spread title" },
      title,
      rename,
      button(t("Keyboard shortcuts"), () => showKeys(explorer), {
        icon: "keys",
        iconOnly: true,
        kind: "quiet shortcuts",
        keys: "?",
      }),
    ),
    author,
    comments,
    director.switches,
    h(
      "div",
      { class: "actions" },
      button(t("Open"), () => showOpen(explorer), { icon: "open", keys: "Ctrl+O" }),
      button(t("Save"), () => showSave(explorer), { icon: "save", keys: "Ctrl+S" }),
      button(t("Link::copy a link to the pattern"), () => share(explorer), { icon: "link" }),
      button(t("Identify"), () => identify(board, editor.selection), { icon: "search", keys: "I" }),
    ),
  );
}

/** @param {Explorer["opener"]} opener */
export function startPanel(opener) {
  const start = (/** @type {string} */ label, /** @type {string} */ picture, /** @type {() => unknown} */ onclick) =>
    h("button", { type: "button", class: "start", onclick }, thumbnail(picture.split("/")), h("span", {}, label));
  return h(
    "section",
    {},
    h("h2", { class: "eyebrow" }, t("Start::heading over patterns to start from")),
    h(
      "div",
      { class: "starts" },
      start(t("Random soup"), "o oo  o/ oo o  /o   ooo/ o o  o/oo  o  /  oo oo/o  o o ", () => opener.soup()),
      start(t("Zoo of shapes"), "oo  ooo/oo/// o   o/o o   o/ o  ooo", () =>
        opener.start({ zoo: true }, t("Zoo of shapes"), { x: -33, y: -28, width: 68, height: 59 }),
      ),
      start(t("Glider gun"), "oo o/oo  o/   o//      o/       o/     ooo", () =>
        opener.start({ pattern: "gosper-gun" }, t("Untitled"), { x: -8, y: -9, width: 60, height: 46 }),
      ),
      start(t("R‑pentomino"), " oo/oo/ o", () =>
        opener.start({ pattern: "r-pentomino" }, t("Untitled"), { x: -52, y: -40, width: 104, height: 80 }),
      ),
      start(t("Empty::an empty board"), " ", () => opener.empty()),
    ),
  );
}
