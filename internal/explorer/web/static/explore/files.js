// Patterns on their way out, as files and links.
import { Refusal } from "../lib/api.js";
import { copyText } from "../lib/clipboard.js";
import { button, dialog, h, segmented, toast } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { explorerLink } from "../lib/links.js";
import { t } from "../lib/say.js";
import { theme } from "../lib/theme.js";
import { showEmbed } from "./embed.js";

/** @import { Explorer } from "./explore.js" */

/** Chat and mail programs cut longer links. */
const MAX_LINK = 8000;

const FAR_FOR_GOLLY = t(
  "Golly will misplace this RLE, as it holds positions in 32 bits. A macrocell file keeps the position.",
);

/** @type {Record<string, string | undefined>} */
const SCRIPT_FATES = {
  kept: t("A link to this pattern's start, with its rule and script, is copied."),
  dropped: t("A link to this pattern and its rule is copied. Its script is too long for a link."),
};

const FORMATS = [
  ["rle", "RLE", t("The usual format, for Golly and forums")],
  ["mc", "Macrocell", t("Compact at any size")],
  ["cells", "Plaintext", t("Dots and letters, for small patterns")],
  ["png", "PNG", t("A picture")],
  ["svg", "SVG", t("A picture that scales")],
  ["gif", "GIF", t("An animation of what comes next")],
];

/**
 * @param {Explorer["board"]} board
 * @param {Explorer["editor"]["selection"]} selection
 */
async function linkTo(board, selection) {
  const tooLarge = new Refusal(
    selection
      ? t("The selection is too large for a link. Select less, or save it as a file.")
      : t("This pattern is too large for a link. Select a part of it, or save it as a file."),
  );
  if (!selection && board.population > 1_000_000n) throw tooLarge;
  // A script counts from the pattern's start, so that is what goes with it.
  const start = !selection && board.about.script && (await board.ask("save", { format: "rle", start: true }));
  const scripted = start ? new TextDecoder().decode(start.body) : "";
  const withScript = scripted && linkOf(scripted);
  if (withScript) return { ...withScript, text: scripted, script: "kept" };
  const text = await board.rle(selection ?? board.bounds);
  const bare = linkOf(text);
  if (!bare) throw tooLarge;
  return { ...bare, text: scripted || text, script: scripted && "dropped" };
}

/** Returns null if the link would be too long. @param {string} text */
function linkOf(text) {
  // A pattern carries its rule's file, which may be far too long. The rule's name must then do.
  const [cells] = text.split("\n@RULE ");
  for (const pattern of [text, cells]) {
    const link = new URL(explorerLink({ pattern }), location.href).href;
    if (link.length <= MAX_LINK) return { link, needsRuleFile: pattern !== text };
  }
  return null;
}

/** @param {Explorer} explorer */
export async function share({ board, editor: { selection } }) {
  const [title, done] = selection
    ? [t("Copy the link to the selection"), t("A link to the selection and its rule is copied.")]
    : [t("Copy the link to this pattern"), t("A link to this pattern and its rule is copied.")];
  const made = linkTo(board, selection);
  const text = made.then(({ link }) => link);
  const embed = async () => showEmbed((await made).text);
  const copied = await copyText(text, title, button(t("Embed…"), embed));
  const { needsRuleFile, script } = await made;
  const file = `${board.rule.name}.rule`;
  if (needsRuleFile)
    toast(t("The link is ready, but it opens only on an explorer that has the file {file}.", { file }));
  else if (copied) toast(SCRIPT_FATES[script] ?? done, { action: [t("Embed…"), embed] });
}

/**
 * Reports whether Golly can hold the place of every cell in a box.
 * @param {import("../board/universe.js").Box} box
 */
const isWithin32Bits = ({ x, y, width, height }) =>
  [x, y, x + width - 1n, y + height - 1n].every((place) => place === BigInt.asIntN(32, place));

/** @param {Explorer} explorer */
export function showSave({ board, editor, history }) {
  const closed = new AbortController();
  let box = editor.selection;
  const gzip = h("input", { type: "checkbox" });
  const status = h("p", { class: "muted", role: "status" });
  const save = async (/** @type {string} */ format) => {
    const zipped = gzip.checked && FORMATS.slice(0, 3).some(([name]) => name === format);
    const stem = history.work.name.slice(0, 80) || "pattern";
    Object.assign(status, { className: "muted", textContent: t("Making the file…") });
    try {
      const args = { format, box, gzip: zipped, theme: board.rule.ownBackground ? "" : theme() };
      const { body } = await board.ask("save", args, { signal: closed.signal });
      download(body, `${stem}.${format}${zipped ? ".gz" : ""}`);
      element.close();
      const saved = box ?? board.bounds;
      if (format === "rle" && saved && !isWithin32Bits(saved)) toast(FAR_FOR_GOLLY, { failure: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(status, { className: "error", textContent: t("Not saved: {reason}", { reason: error.message }) });
    }
  };
  const element = dialog(
    t("Save"),
    box &&
      h(
        "div",
        {},
        segmented(
          t("What to save"),
          { part: t("The selection"), all: t("The whole board") },
          "part",
          (what) => (box = what === "all" ? null : editor.selection),
        ),
      ),
    h(
      "div",
      { class: "formats" },
      FORMATS.map(([format, name, use]) =>
        h(
          "button",
          { type: "button", class: "tile", onclick: () => save(format) },
          h("strong", {}, name),
          h("span", { class: "muted" }, use),
        ),
      ),
    ),
    h("label", { class: "row" }, gzip, t("Compress pattern files with gzip")),
    status,
    h(
      "div",
      {},
      button(
        t("Copy as RLE"),
        () => {
          element.close();
          return editor.copy();
        },
        { icon: "copy" },
      ),
    ),
  );
  element.addEventListener("close", () => closed.abort());
}
