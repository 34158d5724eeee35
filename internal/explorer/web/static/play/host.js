// Decides which game is on the table. It never drops one: whatever leaves the table stays on the shelf.
import { Refusal } from "../lib/api.js";
import { asciiDigits } from "../lib/digits.js";
import { guarded, report } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { defaults, rulesOf, sameRules } from "./games.js";
import * as saved from "./saved.js";
import { sentence } from "./words.js";

/**
 * @import { Setup } from "./games.js"
 * @import { Match, Notice } from "./match.js"
 * @import { Draft, Sitting } from "./saved.js"
 */

export class Host {
  /** @type {Map<string, Sitting>} For other rules than the present ones, the game that last left the table. */
  #setAside = new Map();
  #match;

  /**
   * @param {Match} match
   * @param {AbortSignal} leaving
   */
  constructor(match, leaving) {
    this.#match = match;
    saved.shelf.onChange(
      guarded(() => this.#offerLaterVersion()),
      leaving,
    );
  }

  /**
   * Opens the game that the address asks for or, failing that, says why and opens the usual one.
   * @param {URLSearchParams} query
   */
  async arrive(query) {
    const match = this.#match;
    await saved.adoptOldGames(match.game);
    try {
      await match.inTurn(() => this.#openAddress(query));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report(new Refusal(`${t("That game cannot be set up.")} ${sentence(error.message)}`));
      await match.inTurn(() => this.#start(saved.newSitting(match.game, {})));
    }
    await this.#offerLaterVersion();
  }

  /** @param {URLSearchParams} query */
  async #openAddress(query) {
    const { game } = this.#match;
    const own = await saved.sittingInTab(game);
    if (own) return this.#seatOrStart(own);
    const given = [...query].filter(([name]) => Object.hasOwn(defaults(game), name));
    if (given.length > 0)
      return this.#start(
        saved.newSitting(game, Object.fromEntries(given.map(([name, value]) => [name, asciiDigits(value)]))),
      );
    return this.#seatOrStart(await saved.latestSitting(game), { text: t("This is your last game, as you left it.") });
  }

  /**
   * @param {Sitting} sitting
   * @param {Notice} [notice] What to say if it has moves.
   */
  #seatOrStart(sitting, notice) {
    return sitting.moves.length > 0 ? this.#seat(sitting, notice) : this.#start(sitting);
  }

  /**
   * Starts from the first move, and offers a game with the same rules that is under way, or else the way back.
   * @param {Sitting} sitting
   */
  async #start(sitting) {
    const version = await saved.unfinishedGame(this.#match.game, sitting.setup);
    if (!version) return this.#seat(sitting, this.#wayBack());
    const text = t("You have a saved game with this set-up, after {n, plural, one {# move} other {# moves}}.", {
      n: version.summary.played,
    });
    return this.#seat(sitting, { text, action: [t("Resume it"), () => this.#openVersion(version.id)] });
  }

  /**
   * @param {Sitting} sitting
   * @param {Notice} [notice]
   */
  async #seat(sitting, notice) {
    const { game, sitting: left } = this.#match;
    await this.#match.seat(sitting, notice);
    this.#setAside.set(rulesOf(game, left.setup), left);
    this.#setAside.delete(rulesOf(game, sitting.setup));
  }

  /** @returns {Notice | undefined} An offer to return to the game that is on the table now, if it is saved. */
  #wayBack() {
    const left = this.#match.sitting;
    if (!left.draft.version) return undefined;
    const back = () => this.#match.inTurn(() => this.#seat(left));
    return { text: t("The last game is kept under Your games."), action: [t("Back to the last one"), back] };
  }

  /** Says when another tab has gone on with this game. */
  async #offerLaterVersion() {
    const { draft } = this.#match;
    const { version } = draft;
    const later = version && (await saved.laterVersion(draft));
    if (!later || this.#match.draft !== draft || draft.version !== version) return;
    this.#match.tell({
      text: t("This game has gone on since. A move here begins a copy, and both are kept."),
      action: [t("Go to the latest"), () => this.#openVersion(later.id)],
    });
  }

  /** @param {string} id */
  async #openVersion(id) {
    await this.open(await saved.shelf.open(id));
  }

  /** Opens a saved game. @param {Draft} draft */
  async open(draft) {
    const match = this.#match;
    await match.inTurn(() => this.#seat(saved.sittingAt(match.game, draft)));
    await this.#offerLaterVersion();
  }

  /**
   * Changes the set-up. Other rules mean another game, and changing them back brings this one back.
   * @param {Setup} setup
   */
  change(setup) {
    const match = this.#match;
    return match.inTurn(() => {
      if (sameRules(match.game, setup, match.setup)) return match.adjust(setup);
      const sitting = this.#setAside.get(rulesOf(match.game, setup)) ?? saved.newSitting(match.game, setup);
      return this.#seatOrStart({ ...sitting, setup }, { text: t("This is the game that you left.") });
    });
  }

  /**
   * Begins another game, perhaps with some moves made.
   * @param {Setup} setup
   * @param {string[]} [moves]
   */
  begin(setup, moves = []) {
    const match = this.#match;
    return match.inTurn(() => this.#seat(saved.newSitting(match.game, setup, moves), this.#wayBack()));
  }
}
