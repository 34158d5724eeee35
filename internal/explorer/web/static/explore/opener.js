import { Choice } from "../board/universe.js";
import { showWarnings } from "../board/warnings.js";
import { clearToasts, report, toast } from "../lib/dom.js";
import { randomID } from "../lib/random.js";
import { t } from "../lib/say.js";
import { reducedMotion } from "../lib/theme.js";
import { readBookmark } from "./bookmark.js";
import { adoptVersion1, drawings, newName, scratch } from "./shelves.js";
import { chooseMember } from "./tree.js";

/**
 * @import { Area, Board } from "../board/board.js"
 * @import { Source } from "../board/universe.js"
 * @import { Bookmark } from "./bookmark.js"
 * @import { Draft } from "./shelves.js"
 */

const FIRST_VIEW = { x: -22, y: -18, width: 44, height: 36 };
const EXTENSION = /\.(rle|mc|mcl|cells|life?|l|txt|zip)(\.gz)?$/i;
/** An opening that takes longer than this many milliseconds says that it is under way. */
const PATIENCE = 400;

/** The Opener puts patterns on the board. */
export class Opener {
  #board;
  #editor;
  #viewer;
  #history;
  #director;

  /**
   * @param {Board} board
   * @param {import("./editor.js").Editor} editor
   * @param {import("./viewer.js").Viewer} viewer
   * @param {import("./history.js").History} history
   * @param {import("../board/director.js").Director} director
   */
  constructor(board, editor, viewer, history, director) {
    this.#board = board;
    this.#editor = editor;
    this.#viewer = viewer;
    this.#history = history;
    this.#director = director;
  }

  /**
   * Shows this tab's board after a reload, or else the server's pattern, the last drawing, or a soup.
   * @param {boolean} hasStart
   */
  async begin(hasStart) {
    await adoptVersion1(this.#board);
    const bookmark = await readBookmark();
    if (bookmark && (await this.#resume(bookmark).catch(report))) return;
    if (hasStart) await this.open({ start: true });
    else if (!(await this.#showLastDrawing().catch(report))) await this.soup();
  }

  /**
   * Reports whether the board is still stored.
   * @param {Bookmark} bookmark
   */
  async #resume({ stored, name, near, generation, playing, camera, script }) {
    const board = this.#board;
    const opening = stored.drawing ? drawings.open(stored.drawing) : scratch.open(stored.file);
    const [draft, base] = await Promise.all([opening, scratch.open(stored.base)].map((p) => p.catch(() => null)));
    if (!draft) return false;
    if (stored.drawing) await this.restore(draft, near, { afresh: false });
    else await this.open({ pattern: draft.data, near }, name, { afresh: false });
    if (base) await board.resume(base.data);
    if (camera) {
      const { x, y, zoom } = camera;
      board.steer((current) => Object.assign(current, { x: BigInt(x), y: BigInt(y), zoom }), false);
    }
    if (generation) await board.goTo(generation).catch(report);
    if (generation && !camera) board.fit(null, false);
    if (script) this.#director.resume(script);
    if (playing && String(board.generation) === generation) board.play();
    return true;
  }

  /** Reports whether a drawing was the last thing on any board. */
  async #showLastDrawing() {
    const [[drawing], [opened]] = await Promise.all([drawings.list(), scratch.list("file")]);
    const latest = drawing?.versions[0];
    if (!latest || latest.saved < opened?.versions[0].saved) return false;
    await this.restore(await drawings.open(latest.id), latest.summary.near);
    const signal = this.#board.untilChanged();
    toast(t("Here is your last drawing."), { action: [t("Start a soup"), () => this.soup()], signal });
    return true;
  }

  /**
   * Opens a version of a drawing.
   * @param {Draft} drawing
   * @param {string} [near]
   * @param {{afresh?: boolean}} [how]
   */
  async restore(drawing, near, how) {
    await this.open({ pattern: drawing.data, near }, drawing.name, { ...how, drawing });
    if (this.#board.camera.zoom >= 2.5) this.#editor.choose("draw");
  }

  /**
   * Opens a pattern. If that fails, the board is as it was. It reports false if the user thought better of it.
   * @param {Source} source
   * @param {string} [name] What to call it if it has no name of its own.
   * @param {{play?: boolean, area?: Area, drawing?: Draft, afresh?: boolean}} [how] Unless it opens afresh, its script
   *   does not begin again.
   * @returns {Promise<boolean>}
   */
  async open(
    source,
    name = source.path?.split("/").at(-1) ?? t("Untitled"),
    { play = false, area, drawing, afresh = true } = {},
  ) {
    const board = this.#board;
    const warnings = await this.#load(source, name, afresh && !drawing);
    if (warnings === null) return false;
    if (warnings instanceof Choice) {
      const member = await chooseMember(name, warnings.members);
      return member !== "" && this.open({ ...source, member }, member.split("/").at(-1));
    }
    Object.assign(this.#history.work, { near: board.near, drawing: drawing ?? null });
    this.#history.setName(drawing ? name : board.about.name || name.replace(EXTENSION, ""));
    if (area) board.fit(area, false);
    if (play) board.play();
    else board.pause();
    const begun = afresh && this.#director.begin();
    if (board.tool === "stamp" || board.camera.zoom < 2.5) this.#editor.choose("pan");
    // What was said of the last pattern no longer holds. Before the first, it says why that is not the one asked for.
    if (board.canUndo) clearToasts();
    showWarnings(warnings, board.untilChanged());
    if ((await begun) && !reducedMotion()) board.play();
    if (board.view === "neighbours") await this.#viewer.closeIn();
    return true;
  }

  /**
   * Returns null if the user cancels.
   * @param {Source} source
   * @param {string} name
   * @param {boolean} mayCancel
   */
  async #load(source, name, mayCancel) {
    const [loaded, cancelled] = [new AbortController(), new AbortController()];
    /** @type {[string, () => void] | undefined} */
    const action = mayCancel ? [t("Cancel"), () => cancelled.abort()] : undefined;
    setTimeout(() => toast(t("Opening {name}…", { name }), { lasting: true, action, signal: loaded.signal }), PATIENCE);
    try {
      return await this.#board.load(source, cancelled.signal);
    } catch (error) {
      if (cancelled.signal.aborted) return null;
      if (error instanceof Choice) return error;
      throw error;
    } finally {
      loaded.abort();
    }
  }

  /**
   * Opens one of the starts under the present rule, or a shape under Life if that rule is of another family.
   * @param {Source} source
   * @param {string} name
   * @param {Area} [area]
   */
  async start(source, name, area) {
    const rule = await this.#board.nextRule();
    const suits = source.soup || ((rule.states === 2 || rule.marks) && rule.counts?.neighbours === 8);
    return this.open({ ...source, rule: suits ? rule.text : "Life", near: this.#board.near }, name, {
      play: true,
      area,
    });
  }

  async soup() {
    const { grid } = await this.#board.nextRule();
    const side = (/** @type {number | undefined} */ size, /** @type {number} */ usual) =>
      size ? Math.min(size, 1024) : usual;
    const soup = { seed: randomID(), width: side(grid?.width, 38), height: side(grid?.height, 28), density: 0.36 };
    return this.start({ soup }, t("Random soup"), grid ? undefined : FIRST_VIEW);
  }

  async empty() {
    const name = await newName();
    const { text, grid } = await this.#board.nextRule();
    await this.open({ rule: text, near: this.#board.near }, name, { area: grid ? undefined : FIRST_VIEW });
    this.#viewer.zoomToDraw();
    this.#editor.choose("draw");
  }
}
