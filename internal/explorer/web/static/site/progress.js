import { h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { onStatus } from "./engine.js";
import { troubles } from "./troubles.js";

/** Makes a notice that shows until the engine is ready. */
export function engineProgress() {
  const text = h("span", { role: "status" }, t("Loading the engine…"));
  const bar = h("progress", { value: 0, "aria-label": t("Engine loaded") });
  const element = h("div", { class: "engine-progress" }, text, bar);
  onStatus(({ loaded, ready, trouble }) => {
    const sentence = troubles[trouble] ?? t("Loading the engine…");
    if (text.textContent !== sentence) text.textContent = sentence;
    bar.value = loaded;
    bar.hidden = trouble !== "";
    element.hidden = ready;
  });
  return element;
}
