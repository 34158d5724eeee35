// The menu of languages. A choice loads the page again, which finds all work where it was.
import { button, dialog, h } from "./lib/dom.js";
import { chooseLanguage, language, languages } from "./lib/language.js";
import { rich, t } from "./lib/say.js";

/**
 * @param {string} tag
 * @param {boolean} workIsKept If it is not, this page must stay, so the language opens in another tab.
 */
function speak(tag, workIsKept) {
  const url = chooseLanguage(tag);
  if (workIsKept) {
    history.replaceState(history.state, "", url);
    location.reload();
  } else {
    open(url, "_blank", "noopener");
  }
}

async function showMenu() {
  const { storageTrouble } = await import("./lib/documents.js");
  const choices = languages.map(({ tag, name, direction }) => {
    const choice = button(name, () => {
      menu.close();
      if (tag === language.tag) chooseLanguage(tag);
      else speak(tag, !storageTrouble());
    });
    return Object.assign(choice, { lang: tag, dir: direction, ariaPressed: String(tag === language.tag) });
  });
  const correcting = rich(
    "The translations are model-made, and may have mistakes. To correct one, edit its line in the folder {folder} of conway's source, as {manual} explains.",
    { folder: h("code", {}, "internal/explorer/languages"), manual: h("code", {}, "docs/languages.md") },
  );
  const menu = dialog(t("Language"), h("div", { class: "languages" }, choices), h("p", { class: "muted" }, correcting));
}

export const languageButton = () => button(t("Language"), showMenu, { icon: "globe", iconOnly: true, kind: "quiet" });
