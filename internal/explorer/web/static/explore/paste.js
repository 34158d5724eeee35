// Patterns that come from the clipboard, a drop or the file picker.
import { Refusal } from "../lib/api.js";
import { pastedText } from "../lib/clipboard.js";
import { button, guarded, toast } from "../lib/dom.js";
import { t } from "../lib/say.js";

/** @import { Explorer } from "./explore.js" */

/** The server's limit. */
const MAX_FILE_MIB = 128;

/** Reports whether keys and the clipboard belong to a field or a dialog. @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  Boolean(target.closest("dialog, textarea, select, input:not([type=range], [type=radio], [type=checkbox])"));

/** @param {File} file */
function checkFile({ name, size }) {
  if (size === 0) throw new Refusal(t("{file} is empty.", { file: name }));
  if (size > MAX_FILE_MIB << 20)
    throw new Refusal(
      t("{file} is larger than {limit} MiB. Give it to conway serve on the command line.", {
        file: name,
        limit: MAX_FILE_MIB,
      }),
    );
}

/** @param {string} text */
function checkText(text) {
  if (text.trim() === "") throw new Refusal(t("The pasted text is empty."));
  if (text.length > MAX_FILE_MIB << 20)
    throw new Refusal(
      t("The pasted text is larger than {limit} MiB. Give it to conway serve on the command line.", {
        limit: MAX_FILE_MIB,
      }),
    );
}

/** @param {Explorer["opener"]} opener @param {File} file */
export async function openFile(opener, file) {
  checkFile(file);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(t("{file} cannot be read as a file.", { file: file.name }));
  });
  await opener.open({ pattern: new Uint8Array(bytes) }, file.name).catch((error) => {
    throw error instanceof Refusal
      ? new Refusal(t("Cannot open {file}: {reason}", { file: file.name, reason: error.message }))
      : error;
  });
}

/**
 * Text goes onto a drawing as a stamp, and otherwise takes the board's place. Either way the other is offered.
 * @param {Explorer} explorer
 * @param {string} text
 */
async function paste({ board, editor, opener, history }, text) {
  checkText(text);
  const open = () => opener.open({ pattern: text }, t("Pasted pattern"));
  const ours = text.replaceAll("\r", "") === editor.copied;
  if (board.population > 0n && (history.work.drawing || ours)) {
    await editor.hold(text, button(t("Open it instead"), open));
    return;
  }
  const couldStamp = board.population > 0n;
  await open();
  const stamp = async () => {
    await board.undo();
    await editor.hold(text);
  };
  if (couldStamp && !document.querySelector(".toast.failure"))
    toast(t("The pasted pattern is open."), { action: [t("Stamp it instead"), stamp], signal: board.untilChanged() });
}

/** @param {Explorer} explorer */
export async function pasteFromClipboard(explorer) {
  const text = await pastedText(explorer.editor.copied);
  if (text !== null) await paste(explorer, text);
}

/** @param {Explorer} explorer @param {AbortSignal} signal */
export function listenForFiles(explorer, signal) {
  const take = guarded((/** @type {DataTransfer | null} */ data) =>
    data?.files[0] ? openFile(explorer.opener, data.files[0]) : paste(explorer, data?.getData("text/plain") ?? ""),
  );
  const highlight = (/** @type {boolean} */ on) => explorer.board.element.classList.toggle("dropping", on);
  document.addEventListener("paste", (event) => isTyping(event) || take(event.clipboardData), { signal });
  document.addEventListener("dragleave", () => highlight(false), { signal });
  document.addEventListener(
    "dragover",
    (event) => {
      event.preventDefault();
      highlight(true);
    },
    { signal },
  );
  document.addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      highlight(false);
      document.querySelector("dialog")?.close();
      take(event.dataTransfer);
    },
    { signal },
  );
}
