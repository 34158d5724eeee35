// Lists of files to choose from: the pattern folder, and the inside of an archive.
import { dialog, fill, h } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { t } from "../lib/say.js";

const MAX_MATCHES = 200;
/** An archive of no more patterns than this shows them all at once. */
const MAX_PLAIN_LIST = 30;

/** @param {string} label @param {() => unknown} onclick */
const entry = (label, onclick) => h("button", { type: "button", class: "entry", onclick }, h("bdi", {}, label));

/**
 * Asks which of an archive's patterns to open. The answer is "" if the dialog is closed without one.
 * @param {string} archive Its name.
 * @param {string[]} members
 * @returns {Promise<string>}
 */
export function chooseMember(archive, members) {
  const choose = (/** @type {string} */ member) => element.close(member);
  const plainList = () => members.map((member) => entry(member, () => choose(member)));
  const element = dialog(
    t("Choose a pattern"),
    h(
      "p",
      {},
      t("{file} holds {n, plural, one {# pattern} other {# patterns}}.", { file: archive, n: members.length }),
    ),
    members.length > MAX_PLAIN_LIST ? fileTree(members, choose) : h("div", { class: "tree" }, plainList()),
  );
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.returnValue));
  });
}

/**
 * Makes a tree of files, with a field that searches them.
 * @param {string[]} paths
 * @param {(path: string) => unknown} choose
 * @param {HTMLElement | false} [note]
 */
export function fileTree(paths, choose, note = false) {
  const file = (/** @type {string} */ path, /** @type {string} */ label) => entry(label, () => choose(path));
  /**
   * Folders are filled when they are first opened.
   * @param {string[]} within
   * @param {number} depth
   * @returns {HTMLElement[]}
   */
  const branch = (within, depth) =>
    [...Map.groupBy(within, (path) => path.split("/")[depth])].map(([name, members]) => {
      if (members[0].split("/").length === depth + 1) return file(members[0], name);
      const inner = h("div");
      return h(
        "details",
        { ontoggle: () => inner.hasChildNodes() || fill(inner, branch(members, depth + 1)) },
        h(
          "summary",
          { class: "entry" },
          h("bdi", {}, name),
          h("span", { class: "muted figure" }, formatCount(members.length)),
        ),
        inner,
      );
    });
  const list = h("div", { class: "tree" });
  const search = h("input", {
    class: "field",
    type: "search",
    placeholder: t("Search {n, plural, one {# file} other {# files}}", { n: paths.length }),
    "aria-label": t("Search the folder"),
    oninput: () => show(),
  });
  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = paths.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
    fill(
      list,
      words.length > 0 ? matches.slice(0, MAX_MATCHES).map((path) => file(path, path)) : branch(paths, 0),
      matches.length === 0 && h("p", { class: "muted" }, t("No pattern file matches.")),
      words.length > 0 &&
        matches.length > MAX_MATCHES &&
        h(
          "p",
          { class: "muted" },
          t("These are the first {shown, number} of {total, number}.", { shown: MAX_MATCHES, total: matches.length }),
        ),
    );
  };
  show();
  return h("div", { class: "stack" }, search, note, list);
}
