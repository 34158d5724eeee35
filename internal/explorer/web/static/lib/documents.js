// People's work: drawings, lesson tasks and games. A save adds a version and replaces nothing.
import { Refusal } from "./api.js";
import * as database from "./documents/database.js";
import { holds, withSaves } from "./documents/history.js";
import * as journal from "./documents/journal.js";
import { toast } from "./dom.js";
import { askBeforeLeaving } from "./leaving.js";
import { randomID } from "./random.js";
import { t } from "./say.js";

/** @import { Save } from "./documents/history.js" */

/**
 * @template [Summary=any]
 * @typedef {import("./documents/history.js").Doc<Summary>} Doc
 */

/**
 * @template [Summary=any]
 * @typedef {import("./documents/history.js").Version<Summary>} Version
 */

const FULL = t(
  "The browser has no room for your latest work, so closing this page may lose it. Delete some older work to make room.",
);
const REFUSED = t("The browser does not let this page keep your work, so closing the page may lose it.");

/** Fires an event named after each shelf that changes. */
const changes = new EventTarget();
const otherTabs = openChannel();
/** Writes go one at a time, in order. */
let writing = Promise.resolve();
let lastSaved = 0;
let trouble = "";
let dismissTrouble = () => {};

function openChannel() {
  try {
    const channel = new BroadcastChannel("conway.documents");
    channel.addEventListener("message", ({ data }) => changes.dispatchEvent(new Event(data)));
    return channel;
  } catch {
    return null; // refused with the storage
  }
}

/** @param {string} shelf */
function announce(shelf) {
  changes.dispatchEvent(new Event(shelf));
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
  otherTabs?.postMessage(shelf);
}

/** Says why work is not being kept, or "" while it is. */
export const storageTrouble = () => trouble;

function showTrouble() {
  dismissTrouble();
  if (trouble) dismissTrouble = toast(trouble, { failure: true, lasting: true });
}

/** Stores the saves that wait, and throws the first failure. Those that fail are tried again with the next change. */
async function storeWaiting() {
  /** @type {Map<string, unknown>} */
  const failures = new Map();
  for (const save of journal.waiting()) {
    const { id } = save.version;
    try {
      if (failures.has(save.parent)) throw failures.get(save.parent);
      await database.store(save);
      journal.remove(id);
    } catch (error) {
      failures.set(id, error);
    }
  }
  if (failures.size > 0) throw failures.values().next().value;
}

/**
 * Makes a change, stores the saves that wait, and tells every tab.
 * @param {string} shelf
 * @param {() => Promise<unknown>} [change]
 */
function write(shelf, change) {
  writing = writing.then(async () => {
    const before = trouble;
    try {
      await change?.();
      await storeWaiting();
      trouble = "";
    } catch (error) {
      trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
    }
    if (trouble !== before) showTrouble();
    announce(shelf);
  });
  return writing;
}

/** @param {unknown} data */
const toContent = (data) => (data instanceof Uint8Array ? data : JSON.stringify(data));

/**
 * @param {Save["content"]} a
 * @param {Save["content"] | undefined} b
 */
function same(a, b) {
  if (typeof a === "string" || !(b instanceof Uint8Array)) return a === b;
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/**
 * A Draft is a piece of work in this tab's hands. If another tab has saved since, it goes on as a document of its own.
 * @template Data A Uint8Array, or anything that JSON holds.
 * @template Summary Anything small that JSON holds.
 */
export class Draft {
  /** The id of the version that it was opened at or last saved as, or "". */
  version = "";
  /** @type {Save["content"] | undefined} */
  #content;
  /** Whether its version is to be kept for good, however small the next step is. */
  #pinned = false;
  #shelf;

  /**
   * @param {{shelf: string, key: string, name: string}} doc
   * @param {{id: string, content: Save["content"]}} [from]
   */
  constructor({ shelf, key, name }, from) {
    this.#shelf = shelf;
    this.key = key;
    /** Names the document that a save begins. */
    this.name = name;
    this.version = from?.id ?? "";
    this.#content = from?.content;
  }

  /** @returns {Data} That of its version. It is undefined before the first save. */
  get data() {
    return typeof this.#content === "string" ? JSON.parse(this.#content) : /** @type {Data} */ (this.#content);
  }

  /**
   * Adds a version, unless the data is the same. There is nothing to wait for, and it does not fail.
   * @param {Data} data
   * @param {Summary} summary
   * @param {{step?: boolean}} [how] A step, such as one more move or stroke, leaves the version before it with nothing
   *   that is worth keeping for good. Only such versions are ever merged.
   */
  save(data, summary, { step = false } = {}) {
    const content = toContent(data);
    // A run of steps may begin with one that changes nothing, such as a rub of an empty cell.
    this.#pinned ||= !step;
    if (same(content, this.#content)) return;
    lastSaved = Math.max(Date.now(), lastSaved + 1);
    const version = { id: randomID(), saved: lastSaved, size: content.length, summary, step: !this.#pinned };
    const safe = journal.add({
      shelf: this.#shelf,
      key: this.key,
      name: this.name,
      parent: this.version,
      version,
      content,
    });
    this.version = version.id;
    this.#content = content;
    this.#pinned = false;
    const written = write(this.#shelf);
    if (!safe && !trouble) askBeforeLeaving(written);
  }
}

/**
 * A Shelf holds the documents of one kind. Where storage is refused or full, it works until the page closes.
 * @template Data
 * @template Summary
 */
export class Shelf {
  #name;

  /** @param {string} name It is stored, so it must never change. */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Begins a document, which exists from its first save.
   * @param {{key?: string, name?: string}} [about] The key finds it again, and several documents may share one.
   * @returns {Draft<Data, Summary>}
   */
  begin({ key = "", name = "" } = {}) {
    return new Draft({ shelf: this.#name, key, name });
  }

  /**
   * Returns the documents, the latest first.
   * @param {string} [key] Leaves out those with another.
   * @returns {Promise<Doc<Summary>[]>}
   */
  async list(key) {
    const docs = await this.#all();
    return docs
      .filter((doc) => doc.versions.length > 0 && (key === undefined || doc.key === key))
      .toSorted((a, b) => b.versions[0].saved - a.versions[0].saved);
  }

  async #all() {
    await writing;
    const waiting = this.#waiting();
    return withSaves(await database.documentsOn(this.#name).catch(() => []), waiting);
  }

  #waiting() {
    return journal.waiting().filter((save) => save.shelf === this.#name);
  }

  /**
   * Returns the document that holds a version.
   * @param {string} id
   * @returns {Promise<Doc<Summary> | undefined>}
   */
  async documentOf(id) {
    await writing;
    if (this.#waiting().length > 0) return (await this.#all()).find((doc) => holds(doc, id));
    return database.holderOf(id).catch(() => undefined);
  }

  /**
   * Returns a draft that stands at a version. It throws a Refusal if that is gone.
   * @param {string} id
   * @returns {Promise<Draft<Data, Summary>>}
   */
  async open(id) {
    await writing;
    const save = this.#waiting().find(({ version }) => version.id === id);
    const stored = save ? null : await database.readVersion(id).catch(() => null);
    const doc = save ?? stored?.doc;
    const content = save?.content ?? stored?.content;
    if (!doc || content === undefined) throw new Refusal(t("That version is no longer kept in this browser."));
    return new Draft(doc, { id, content });
  }

  /**
   * Returns a draft of the latest document with a key, or null.
   * @param {string} [key]
   */
  async latest(key) {
    const [doc] = await this.list(key);
    return doc ? this.open(doc.versions[0].id) : null;
  }

  /**
   * @param {Doc} doc
   * @param {string} name
   */
  rename(doc, name) {
    return write(this.#name, () => {
      for (const save of this.#waiting().filter(({ version }) => holds(doc, version.id))) {
        journal.remove(save.version.id);
        journal.add({ ...save, name });
      }
      return database.rename(doc.id, name);
    });
  }

  /**
   * Removes a document for good. Call it only when its owner asks.
   * @param {Doc} doc
   */
  delete(doc) {
    return write(this.#name, () => {
      const saves = this.#waiting();
      // Its waiting saves include those that the list shows merged.
      const ids = new Set(doc.versions.map(({ id }) => id));
      for (const { version, parent } of saves.toReversed()) {
        if (!ids.has(version.id)) continue;
        journal.remove(version.id);
        if (version.id !== doc.id) ids.add(parent);
      }
      return database.remove(doc);
    });
  }

  /**
   * Takes in work that was stored in an earlier form. Each id is taken once, even if its document is later deleted,
   * so call it on every visit and leave the old records as they are.
   * @param {{id: string, key?: string, name?: string, saved: number, data: Data, summary: Summary}[]} records
   */
  async adopt(records) {
    const fresh = await this.unadopted(records);
    for (const { id, key = "", name = "", saved, data, summary } of fresh) {
      const content = toContent(data);
      const version = { id: this.adoptedVersion(id), saved, size: content.length, summary, step: false };
      journal.hold({ shelf: this.#name, key, name, parent: "", version, content });
    }
    if (fresh.length > 0) await write(this.#name);
  }

  /**
   * Returns the id of the version that a record is adopted as.
   * @param {string} id The record's.
   */
  adoptedVersion(id) {
    return `${this.#name}/${id}`;
  }

  /**
   * Returns the records that `adopt` would take in.
   * @template {{id: string}} Record
   * @param {Record[]} records
   */
  async unadopted(records) {
    if (records.length === 0) return [];
    const known = new Set((await this.#all()).map(({ id }) => id));
    return records.filter(({ id }) => !known.has(this.adoptedVersion(id)));
  }

  /**
   * Listens for saves, new names and deletions, in this tab and in others.
   * @param {() => unknown} listener
   * @param {AbortSignal} [signal]
   */
  onChange(listener, signal) {
    changes.addEventListener(this.#name, listener, { signal });
  }
}
