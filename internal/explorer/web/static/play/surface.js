// Turns any drawing whose parts have data-move into a board for mouse, touch and keys.
// Each of them first aims at a move, which the drawing previews by the class "aimed", and then makes it.
import { button, fill, guarded, h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { randomID } from "../lib/random.js";
import { t } from "../lib/say.js";

/** @typedef {HTMLElement | SVGElement} Spot */

/** How far outside a spot, in pixels, a pointer still finds it. */
const REACH = 6;

/** @param {Element} spot */
function centre(spot) {
  const box = spot.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, box };
}

/** @param {Spot[]} spots @param {(at: ReturnType<typeof centre>) => number} cost Infinity rules a spot out. */
function cheapest(spots, cost) {
  const costs = spots.map((spot) => cost(centre(spot)));
  const least = Math.min(...costs);
  return least < Infinity ? spots[costs.indexOf(least)] : undefined;
}

export class Surface {
  /** @type {Spot[]} The legal moves, in reading order. */
  #targets = [];
  /** @type {Spot | undefined} */
  #aimed;
  #lastPlace = { x: 0, y: 0 };
  #byKeys = false;
  #touch = { down: false, confirms: /** @type {Spot | undefined} */ (undefined) };
  #gesture = "";
  #onmove;
  #description = h("p", { class: "unseen play-position", id: `position-${randomID()}` });
  #drawing = h("div", { class: "play-drawing", dir: "ltr" });
  #caption = h("div", { class: "play-caption" });
  element = h(
    "div",
    {
      class: "play-surface",
      role: "group",
      tabindex: -1,
      "aria-label": t("Board"),
      "aria-describedby": this.#description.id,
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#hover(event),
      // The browser has taken the touch for a scroll or a pinch.
      onpointercancel: () => this.#aim(this.#targets.find((spot) => spot === this.#touch.confirms)),
      onpointerleave: () => this.#touch.down || this.#byKeys || this.#aim(undefined),
      onclick: (/** @type {MouseEvent} */ event) => this.#click(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
      onfocusin: (/** @type {FocusEvent} */ event) => this.#focused(/** @type {Spot} */ (event.target)),
      onfocusout: () => this.#byKeys && this.#aim(undefined),
    },
    this.#description,
    this.#drawing,
  );

  /** @param {(id: string) => unknown} onmove */
  constructor(onmove) {
    this.#onmove = guarded(onmove);
  }

  /** Names the move aimed at and, after a touch, offers to make it. */
  get caption() {
    return this.#caption;
  }

  /**
   * @param {Element} drawing
   * @param {{legal: import("./games.js").Move[], description: string, gesture: string}} about
   */
  show(drawing, { legal, description, gesture }) {
    const hadFocus = this.element.contains(document.activeElement);
    if (hadFocus) this.element.focus({ preventScroll: true });
    fill(this.#drawing, drawing);
    fill(this.#description, description);
    const texts = new Map(legal.map((move) => [move.id, capitalised(move.text)]));
    this.#targets = this.#spots().filter((spot) => texts.has(spot.dataset.move ?? ""));
    this.#targets.forEach((spot, i) => {
      Object.assign(spot, {
        role: "button",
        tabIndex: i === 0 ? 0 : -1,
        ariaLabel: texts.get(spot.dataset.move ?? ""),
      });
    });
    this.#gesture = gesture;
    this.#aim(undefined);
    if (hadFocus && this.#byKeys) this.#resume();
  }

  /** Gives a move's spot a class. @param {string | undefined} id @param {"hinted" | "aimed"} name */
  mark(id, name) {
    this.#spots()
      .find((spot) => spot.dataset.move === id)
      ?.classList.add(name);
  }

  /** Marks a move as the hint, and takes the keys or the confirming button to it. @param {string} id */
  suggest(id) {
    this.mark(id, "hinted");
    const spot = this.#targets.find((target) => target.dataset.move === id);
    if (this.#touch.down) this.#aim(spot);
    spot?.focus({ preventScroll: true });
  }

  /** Shows an analysis on the drawing, or none. @param {Element} [notes] */
  annotate(notes) {
    const layer = this.#drawing.querySelector(".play-notes");
    if (layer) fill(layer, notes);
  }

  #spots() {
    return /** @type {Spot[]} */ ([...this.#drawing.querySelectorAll("[data-move]")]);
  }

  /** @param {Spot | undefined} spot */
  #aim(spot) {
    this.#aimed?.classList.remove("aimed");
    this.#aimed = spot;
    spot?.classList.add("aimed");
    this.element.classList.toggle("aiming", Boolean(spot));
    this.#caption.ariaLive = spot && this.#touch.down ? "polite" : "off";
    const text = spot?.ariaLabel ?? this.#gesture;
    fill(
      this.#caption,
      spot && this.#touch.down
        ? button(text, () => this.#move(spot), { kind: "primary", icon: "check" })
        : h("span", { class: spot ? "" : "muted" }, text),
    );
  }

  /** @param {Spot} spot */
  #move(spot) {
    this.#lastPlace = centre(spot);
    return this.#onmove(spot.dataset.move ?? "");
  }

  /** Illegal spots take part, so that pointing at one does not pick its neighbour. @param {MouseEvent} event */
  #under({ clientX, clientY }) {
    const spot = cheapest(this.#spots(), ({ x, y, box }) =>
      Math.abs(clientX - x) > box.width / 2 + REACH || Math.abs(clientY - y) > box.height / 2 + REACH
        ? Infinity
        : Math.hypot(clientX - x, clientY - y),
    );
    return this.#targets.find((target) => target === spot);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary) return;
    this.#byKeys = false;
    this.#touch = { down: event.pointerType !== "mouse", confirms: this.#aimed };
    if (this.#targets.length > 0) this.#aim(this.#under(event));
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType === "mouse") this.#touch.down = false;
    const spot = this.#under(event);
    if (spot !== this.#aimed && (spot || !this.#byKeys)) this.#aim(spot);
  }

  /** A finger hides what it points at, so its first tap only aims. @param {MouseEvent} event */
  #click(event) {
    const pointed = event.detail > 0;
    const spot = pointed
      ? this.#under(event)
      : this.#targets.find((target) => target.contains(/** @type {Node} */ (event.target)));
    const repeated = event.detail > 1 && !this.#touch.down; // the second half of a double click
    if (!spot || repeated) return undefined;
    return pointed && this.#touch.down && spot !== this.#touch.confirms ? this.#aim(spot) : this.#move(spot);
  }

  /** @param {Spot} spot */
  #focused(spot) {
    if (!this.#targets.includes(spot)) return;
    for (const target of this.#targets) target.tabIndex = target === spot ? 0 : -1;
    if (!spot.matches(":focus-visible")) return;
    this.#byKeys = true;
    this.#touch.down = false;
    this.#aim(spot);
  }

  #resume() {
    const last = this.#lastPlace;
    cheapest(this.#targets, ({ x, y }) => Math.hypot(x - last.x, y - last.y))?.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const index = this.#targets.indexOf(/** @type {Spot} */ (event.target));
    const from = this.#targets[index];
    /** @type {Record<string, () => unknown>} */
    const actions = {
      ArrowLeft: () => this.#targets[index - 1]?.focus(),
      ArrowRight: () => this.#targets[index + 1]?.focus(),
      ArrowUp: () => this.#inNextLine(from, -1)?.focus(),
      ArrowDown: () => this.#inNextLine(from, 1)?.focus(),
      Home: () => this.#targets[0].focus(),
      End: () => this.#targets.at(-1)?.focus(),
      Enter: () => event.repeat || this.#move(from),
      " ": () => event.repeat || this.#move(from),
    };
    if (!Object.hasOwn(actions, event.key) || event.altKey || event.ctrlKey || event.metaKey) return undefined;
    event.preventDefault();
    this.#byKeys = true;
    return from ? actions[event.key]() : this.#resume();
  }

  /** @param {Spot} spot @param {1 | -1} down */
  #inNextLine(spot, down) {
    const from = centre(spot);
    const lean = (down * from.box.width) / 8; // keeps to a column of a slanting board
    return cheapest(this.#targets, ({ x, y }) => {
      const ahead = (y - from.y) * down;
      return ahead < from.box.height / 4 ? Infinity : ahead + Math.abs(x - from.x - lean) / 2;
    });
  }
}
