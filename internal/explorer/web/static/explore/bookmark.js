// Where this tab's board stands, for a reload.
import { session } from "../lib/storage.js";
import { drawings, readVersion1, scratch, version1ID } from "./shelves.js";

/**
 * @typedef {object} Bookmark
 * @property {import("./work.js").Work["stored"]} stored
 * @property {string} name
 * @property {string} [near]
 * @property {string} [generation] This and the rest are left out if the board had changed since it was stored.
 * @property {boolean} [playing]
 * @property {{x: string, y: string, zoom: number}} [camera]
 * @property {import("../board/director.js").Parts} [script] Which parts of the pattern's script were in force.
 */

const KEY = "conway.board";

/** @returns {Promise<Bookmark | null>} */
export async function readBookmark() {
  return JSON.parse(session.get(KEY) ?? "null") ?? readVersion1Bookmark();
}

/**
 * Finds the board of a tab that was last loaded before there were shelves.
 * @returns {Promise<Bookmark | null>}
 */
async function readVersion1Bookmark() {
  const id = session.get("conway.work");
  const record = id && (await readVersion1()).find((work) => work.id === id);
  if (!record) return null;
  const { name, near, file, kind } = record;
  const copy = scratch.begin({ key: "file" });
  if (kind !== "drawn") copy.save(file, {});
  const drawing = kind === "drawn" ? drawings.adoptedVersion(version1ID(record)) : "";
  const generation = session.get("conway.generation") || undefined;
  return { stored: { drawing, file: copy.version, base: "" }, name, near, generation };
}

/**
 * @param {import("../board/board.js").Board} board
 * @param {import("./history.js").History} history
 * @param {import("../board/director.js").Director} director
 */
export function keepBookmark(board, history, director) {
  /** @type {Bookmark | null} */
  let bookmark = null;
  const write = () => {
    const isCurrent = board.isKept && board.kept;
    if (isCurrent) {
      const { stored, name, near } = history.work;
      bookmark = { stored, name, near, script: director.parts };
    }
    if (bookmark) session.set(KEY, JSON.stringify({ ...bookmark, ...(isCurrent && placeOf(board)) }));
  };
  history.addEventListener("stored", write);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", write);
  addEventListener("pagehide", write);
}

/** @param {import("../board/board.js").Board} board */
function placeOf({ generation, playing, camera: { x, y, zoom } }) {
  return { generation: String(generation), playing, camera: { x: String(x), y: String(y), zoom } };
}
