// <conway-view> shows a live pattern in any page. Each is a frame from the site, which keeps styles apart and needs no
// header from the host, as modules and workers from another origin would. One hidden frame has the engine for them all.
// This is a classic script, so its names are kept in a block.
if (!customElements.get("conway-view")) {
  /** The site's builder fills this in. */
  const BUILD = { version: "" };

  const folder = new URL(`${BUILD.version}/site/`, /** @type {HTMLScriptElement} */ (document.currentScript).src);

  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { display: block; position: relative; width: 100%; max-width: 640px; height: 420px; }
    :host([hidden]) { display: none; }
    :host { contain: layout !important; } /* holds the frame in, whatever position the page gives it */
    iframe { all: initial; position: absolute; inset: 0; width: 100%; height: 100%; border: 0; border-radius: 14px; }
    iframe { visibility: inherit; pointer-events: inherit; }`);

  /** A script in the head meets each element before its text. */
  const parsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve(null);
  });

  /** @type {Promise<HTMLIFrameElement> | undefined} */
  let engineFrame;

  /** @param {MessagePort} farEnd */
  const attachToEngine = async (farEnd) => {
    engineFrame ??= new Promise((resolve) => {
      const frame = Object.assign(document.createElement("iframe"), { src: new URL("engine.html", folder) });
      frame.style.setProperty("display", "none", "important");
      frame.addEventListener("load", () => resolve(frame));
      // Pages that navigate by script replace what is in their head and body.
      document.documentElement.append(frame);
    });
    (await engineFrame).contentWindow?.postMessage(null, folder.origin, [farEnd]);
  };

  /** It stands for a tag's end of line. HTML's text never holds it. */
  const BREAK = "\0";

  /**
   * Returns the text in a node. Blogs and forums turn the ends of its lines into tags.
   * @param {Node} node
   * @returns {string}
   */
  const textOf = (node) => {
    if (node instanceof Text) return node.data;
    const text = Array.from(node.childNodes, textOf).join("");
    if (node.nodeName === "BR") return BREAK;
    if (node.nodeName === "P") return `\n${text}\n`;
    if (node.nodeName !== "DIV") return text;
    const followsText = node.previousSibling?.nodeValue?.trim();
    return (followsText ? BREAK : "") + text + (text.endsWith(BREAK) ? "" : BREAK);
  };

  /**
   * A tag and a line's end beside it count once. The first line keeps its indentation, which may be dead cells.
   * @param {Element} element
   */
  const patternIn = (element) =>
    textOf(element)
      .replaceAll(/(\n[ \t]*)?\0([ \t]*\n)?/g, "\n")
      .replace(/^\s*\n/, "")
      .trimEnd();

  class ConwayView extends HTMLElement {
    static observedAttributes = ["rule", "speed", "zoom", "autoplay"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    /** @type {Window | null} The frame's window, once the viewer has loaded in it. */
    #viewer = null;
    #seen = false;
    #sentPattern = "";
    /** A script may give the text later, or another. */
    #changes = new MutationObserver(() => this.#viewer && patternIn(this) !== this.#sentPattern && this.#sendPattern());
    #sight = new IntersectionObserver((entries) => this.#notice(entries.at(-1)?.isIntersecting ?? false));

    connectedCallback() {
      this.#root.adoptedStyleSheets = [styles];
      addEventListener("message", this.#greet);
      this.#sight.observe(this);
      this.#changes.observe(this, { childList: true, characterData: true, subtree: true });
    }

    disconnectedCallback() {
      removeEventListener("message", this.#greet);
      this.#sight.disconnect();
      this.#changes.disconnect();
      this.#frame?.remove();
      this.#frame = this.#viewer = null;
    }

    attributeChangedCallback() {
      this.#sendPattern();
    }

    /** @param {boolean} seen */
    async #notice(seen) {
      this.#seen = seen;
      await parsed;
      this.#send({ seen: this.#seen });
      if (!this.#seen || this.#frame || !this.isConnected) return;
      const title = this.title || "A live pattern";
      const src = new URL("view.html", folder);
      // closest does not look out of a shadow tree.
      const language = (this.closest("[lang]") ?? document.documentElement).getAttribute("lang");
      if (language) src.searchParams.set("lang", language);
      this.#frame = Object.assign(document.createElement("iframe"), { title, src });
      this.#root.append(this.#frame);
    }

    /** @param {MessageEvent} event */
    #greet = ({ data: title, source, origin, ports: [farEnd] }) => {
      if (!farEnd || source !== this.#frame?.contentWindow || origin !== folder.origin) return;
      this.#viewer = source;
      this.#frame.title = this.title || title;
      attachToEngine(farEnd);
      this.#send({ seen: this.#seen });
      this.#sendPattern();
    };

    #sendPattern() {
      const attributes = ConwayView.observedAttributes.map((name) => [name, this.getAttribute(name)]);
      this.#sentPattern = patternIn(this);
      this.#send({ show: { ...Object.fromEntries(attributes), pattern: this.#sentPattern } });
    }

    /** @param {object} message */
    #send(message) {
      this.#viewer?.postMessage(message, folder.origin);
    }
  }

  customElements.define("conway-view", ConwayView);
}
