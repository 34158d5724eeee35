// Where Explore keeps patterns. The data of each version is a pattern file, perhaps gzipped.
import { Shelf } from "../lib/documents.js";
import { result } from "../lib/documents/database.js";
import { holds } from "../lib/documents/history.js";
import { t } from "../lib/say.js";

/**
 * @typedef {Partial<import("../board/keeper.js").Sketch> & {near?: string}} Summary Near is the file of the pattern
 *   folder that it came from, beside which its rule may lie.
 * @typedef {import("../lib/documents.js").Draft<Uint8Array, Summary>} Draft
 */

/** @type {Shelf<Uint8Array, Summary>} */
export const drawings = new Shelf("drawings");

/** @type {Shelf<Uint8Array, Summary>} Boards that nobody has drawn on, which only a reload needs. */
export const scratch = new Shelf("scratch");

const MAX_SCRATCH = 20;
const MAX_SCRATCH_SIZE = 256 << 20;

/**
 * Forgets all but the latest boards that nobody has drawn on.
 * @param {string} left A version that its tab no longer needs.
 */
async function tidyScratch(left) {
  let count = 0;
  let size = 0;
  for (const doc of await scratch.list()) {
    if (holds(doc, left) || count >= MAX_SCRATCH || size > MAX_SCRATCH_SIZE) {
      await scratch.delete(doc);
      continue;
    }
    count++;
    size += doc.versions.reduce((sum, version) => sum + version.size, 0);
  }
}

/** A Slot is one tab's place on the scratch shelf, so that the tab's openings crowd out no other tab's board. */
export class Slot {
  /** @type {unknown} */
  #owner;
  #draft;

  /** @param {string} key */
  constructor(key) {
    this.#draft = scratch.begin({ key });
  }

  /**
   * Stores a file in place of those of the last owner, and returns its version.
   * @param {unknown} owner
   * @param {Uint8Array} file
   */
  put(owner, file) {
    const { key, version } = this.#draft;
    const changesHands = owner !== this.#owner;
    this.#owner = owner;
    if (changesHands) this.#draft = scratch.begin({ key });
    this.#draft.save(file, {}, { step: true });
    if (changesHands) void tidyScratch(version);
    return this.#draft.version;
  }
}

/** Returns a name that no drawing has. */
export async function newName() {
  const nameOf = (/** @type {number} */ number) => t("Drawing {number}", { number });
  const numbers = (await drawings.list()).map(({ name }) => {
    const number = Number(/\d{1,9}/.exec(name)?.[0] ?? 0);
    return name === nameOf(number) ? number : 0;
  });
  return nameOf(Math.max(0, ...numbers) + 1);
}

/**
 * @typedef {object} Version1 A record of the database "conway", which came before the shelves.
 * @property {string} id
 * @property {"soup" | "opened" | "drawn"} kind
 * @property {string} name
 * @property {number} saved
 * @property {Uint8Array} file
 * @property {string} [near]
 */

/** @param {Version1} record A later save of the same record is another drawing. */
export const version1ID = ({ id, saved }) => `${id}@${saved}`;

/** Returns none where storage is refused. */
export const readVersion1 = () => readOldDatabase().catch(() => []);

/** @returns {Promise<Version1[]>} */
async function readOldDatabase() {
  const opening = indexedDB.open("conway", 1);
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("work", { keyPath: "id" }));
  const database = await result(opening);
  return result(database.transaction("work").objectStore("work").getAll()).finally(() => database.close());
}

/**
 * Puts the drawings of the earlier database on the shelf.
 * @param {import("../board/board.js").Board} board Its server draws their pictures.
 */
export async function adoptVersion1(board) {
  const drawn = (await readVersion1())
    .filter(({ kind }) => kind === "drawn")
    .map((record) => ({ ...record, id: version1ID(record), data: record.file, summary: { near: record.near } }));
  const fresh = await drawings.unadopted(drawn);
  for (const { data, summary } of fresh) {
    // One whose rule cannot be found today is listed without a picture.
    const reply = await board.ask("sketch", summary, { body: data }).catch(() => null);
    Object.assign(summary, reply?.result);
  }
  if (!board.trouble) await drawings.adopt(fresh);
}
