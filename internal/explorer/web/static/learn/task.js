import { Refusal } from "../lib/api.js";
import { report } from "../lib/dom.js";
import { session } from "../lib/storage.js";
import { drawings, keyOf, recall } from "./progress.js";
import { sketchOf } from "./sketch.js";

/**
 * @import { Draft } from "../lib/documents.js"
 * @import { Summary } from "./learn.js"
 * @import { Sketch } from "./sketch.js"
 */

/**
 * A Task is the reader's drawing for one question. It lives apart from the board, which only shows it.
 * It fires "change" when the drawing changes, and "replace" too when the board does not have the new one.
 */
export class Task extends EventTarget {
  /** @type {Draft<string, Sketch>} */
  #draft;
  /** @type {string[]} */
  #undone = [];
  /** @type {string[]} */
  #earlier = [];
  #beforeStroke = "";
  /** Only a run of one kind of action is made of small steps. */
  #lastAction = "";
  /** @type {Promise<unknown>} Settles when every stroke so far is saved. */
  #saved = Promise.resolve();
  #start;

  /**
   * @param {Summary} lesson
   * @param {string} question
   * @param {string} start The RLE of the board before the reader draws.
   * @param {AbortSignal} signal
   */
  constructor(lesson, question, start, signal) {
    super();
    this.key = keyOf(lesson, question);
    this.#start = start;
    this.#draft = drawings.begin({ key: this.key });
    /** Settles when the stored drawing has been read. */
    this.ready = this.#open(lesson, question);
    drawings.onChange(() => this.#followDeletion().catch(report), signal);
  }

  /** The drawing, as RLE. */
  get text() {
    return this.#draft.data ?? this.#start;
  }

  /** The id of its version, or "" if nothing has been drawn. */
  get version() {
    return this.#draft.version;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isAtStart() {
    return this.text === this.#start;
  }

  get #sessionKey() {
    return `conway.learn.version/${this.key}`;
  }

  /** @param {Summary} lesson @param {string} question */
  async #open(lesson, question) {
    const { solved, shelved } = recall(lesson, question);
    const { key } = this;
    if (solved?.text && !shelved) {
      const data = solved.text;
      await drawings.adopt([{ id: `${key}/${data}`, key, saved: Date.now(), data, summary: sketchOf(data) }]);
    }
    // After a reload a tab goes on with its own drawing, whatever other tabs have done.
    const own = await drawings.open(session.get(this.#sessionKey) ?? "").catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return null;
    });
    this.#take(own ?? (await drawings.latest(key)) ?? this.#draft);
  }

  async #followDeletion() {
    const { version } = this;
    if (!version) return;
    const docs = await drawings.list(this.key);
    if (docs.some((doc) => doc.versions.some(({ id }) => id === version))) return;
    const other = await drawings.latest(this.key);
    if (version === this.version) this.choose(other ?? drawings.begin({ key: this.key }));
  }

  /** @param {Draft<string, Sketch>} draft */
  #take(draft) {
    this.#draft = draft;
    this.#announce();
  }

  #announce() {
    session.set(this.#sessionKey, this.version || null);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} text @param {string} action */
  #save(text, action) {
    this.#draft.save(text, sketchOf(text), { step: action === this.#lastAction });
    this.#lastAction = action;
    this.#announce();
  }

  /** @param {string | undefined} text @param {string[]} history Gets the present drawing. @param {string} action */
  #replace(text, history, action) {
    if (text === undefined) return;
    history.push(this.text);
    this.#save(text, action);
    this.dispatchEvent(new Event("replace"));
  }

  /**
   * Takes the board as a stroke of the pen leaves it.
   * @param {Promise<string>} drawn
   * @param {boolean} continued Whether it belongs to the last stroke.
   */
  stroke(drawn, continued) {
    this.#saved = Promise.all([drawn, this.#saved])
      .then(([text]) => {
        if (!continued) this.#beforeStroke = this.text;
        if (text === this.text) return;
        if (this.text === this.#beforeStroke) this.#earlier.push(this.text);
        else if (text === this.#beforeStroke) this.#earlier.pop(); // a pinch took it back
        this.#undone = [];
        this.#save(text, "stroke");
      })
      .catch(report);
  }

  /** Resolves when `text` has every stroke that has been made. */
  async settled() {
    await this.ready;
    await this.#saved;
  }

  /** Keeps the present version for good, however small the next step is. */
  pin() {
    this.#lastAction = "";
  }

  async undo() {
    await this.settled();
    this.#replace(this.#earlier.pop(), this.#undone, "undo");
  }

  async redo() {
    await this.settled();
    this.#replace(this.#undone.pop(), this.#earlier, "redo");
  }

  async startAgain() {
    await this.settled();
    this.#undone = [];
    this.#replace(this.#start, this.#earlier, "start");
  }

  /** Goes on from another version. @param {Draft<string, Sketch>} draft */
  choose(draft) {
    this.#earlier = [];
    this.#undone = [];
    this.pin();
    this.#take(draft);
    this.dispatchEvent(new Event("replace"));
  }
}
