import { t } from "../lib/say.js";
import { drawings, Slot } from "./shelves.js";

/**
 * @import { Kept } from "../board/keeper.js"
 * @import { Draft } from "./shelves.js"
 *
 * @typedef {"add" | "rub" | "clear" | "move" | "rule" | "undo" | "leap"} Act What led to a version. A leap is an edit
 *   of a board that has run, or has lost cells, since the last.
 */

const fileSlot = new Slot("file");
const baseSlot = new Slot("base");

/** A Work is one pattern's stay on the board: a drawing, or something that was only opened. */
export class Work {
  name = t("Untitled");
  /** @type {string | undefined} */
  near;
  /** @type {Draft | null} It is null unless this is a drawing. */
  drawing = null;
  /** Whether it is only what a drawing grew into, touched here and there. */
  offshoot = false;
  /** The versions that a reload needs. */
  stored = { drawing: "", file: "", base: "" };

  /** @type {Act | ""} */
  #lastAct = "";
  /** @type {{step: boolean} | null} How to save the drawing, if it has changed. */
  #unsaved = null;
  /** @type {Kept | null} The drawing before Undo began to take it apart. */
  #fullest = null;
  /** Whether Undo has taken the whole drawing off the board. */
  #undone = false;

  /** Returns a new drawing that grows from this work. */
  branch() {
    const { name, near } = this;
    return Object.assign(new Work(), {
      name,
      near,
      drawing: drawings.begin({ name }),
      offshoot: Boolean(this.drawing),
    });
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    if (this.drawing) this.drawing.name = name;
  }

  /**
   * Notes a change. The version before it is kept for good if the change may have taken something away, unless it
   * only goes on with what the last one did.
   * @param {Act} act
   * @param {boolean} [fleeting] Whether it was made while the board played.
   */
  changed(act, fleeting = false) {
    const repeats = act === this.#lastAct && (act === "leap" ? fleeting : act !== "clear");
    const step = repeats || (act === "add" && this.#lastAct !== "rule");
    this.#unsaved = { step: step && (this.#unsaved?.step ?? true) };
    this.#lastAct = act;
  }

  /** Notes more of the last stroke. */
  continued() {
    this.#unsaved ??= { step: true };
  }

  /** Undoing a whole drawing takes it off the board, but not off the shelf. */
  undone() {
    this.#undone = true;
    this.#unsaved = null;
    if (this.#fullest) this.#saveDrawing(this.#fullest, false);
  }

  /** Call it when Undo or Redo has brought the work back. */
  returned() {
    if (!this.#undone) return;
    this.#unsaved = { step: false };
    this.#lastAct = "undo";
    this.#undone = false;
  }

  /** @param {Kept} kept */
  save(kept) {
    if (this.#unsaved) this.#saveDrawing(kept, this.#unsaved.step);
    if (this.#unsaved && this.#lastAct !== "undo") this.#fullest = kept;
    this.#unsaved = null;
    this.stored = {
      drawing: this.drawing?.version ?? "",
      file: this.drawing ? "" : fileSlot.put(this, kept.file),
      base: kept.base ? baseSlot.put(this, kept.base) : "",
    };
  }

  /**
   * @param {Kept} kept
   * @param {boolean} step
   */
  #saveDrawing({ file, sketch }, step) {
    this.drawing?.save(file, { ...sketch, near: this.near }, { step });
  }
}
