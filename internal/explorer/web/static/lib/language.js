// Which language the page speaks. Importing this module waits for its catalogue, so `t` works anywhere.
import { local } from "./storage.js";

/** @import { Language } from "./messages.js" */

const KEY = "conway.language";

/** @type {Language} It serves if the list of languages does not come. */
const ENGLISH = {
  tag: "en",
  name: "English",
  direction: "ltr",
  group: ",",
  groupFrom: 4,
  decimal: ".",
  comma: ", ",
  and: " and ",
  or: " or ",
};

/** @param {string} name */
const read = (name) =>
  fetch(import.meta.resolve(`../languages/${name}`))
    .then((response) => response.json())
    .catch(() => null);

/** @type {Language[]} */
export const languages = (await read("index.json")) ?? [ENGLISH];

const linked = () => new URLSearchParams(location.search).get("lang");

/**
 * A link may have `lang` after its `#`, where the next address would drop it. This moves it to before the `#`,
 * and reports whether it was there.
 */
export function followLanguageLink() {
  const [, address, query] = /^([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const options = new URLSearchParams(query);
  const tag = options.get("lang");
  if (!tag) return false;
  options.delete("lang");
  const url = new URL(location.href);
  url.hash = options.size > 0 ? `${address}?${options}` : address;
  url.searchParams.set("lang", tag);
  history.replaceState(history.state, "", url);
  return true;
}

/**
 * Finds the language for such a tag as "he", "th-TH", or "iw" as older systems call Hebrew.
 * @param {string | null | undefined} wish
 */
function offered(wish) {
  try {
    const { baseName, language: bare } = new Intl.Locale(wish?.replace("_", "-") ?? "");
    return languages.find(({ tag }) => tag === baseName) ?? languages.find(({ tag }) => tag === bare);
  } catch {
    return undefined; // not a tag
  }
}

followLanguageLink();
const wanted = [linked(), local.get(KEY), ...navigator.languages].map(offered).find(Boolean) ?? ENGLISH;
/** @type {Record<string, string> | null} */
const translations = wanted.tag === ENGLISH.tag ? null : await read(`${wanted.tag}/page.json`);

export const language = translations ? wanted : ENGLISH;
export const catalogue = translations ?? {};
export const rightToLeft = language.direction === "rtl";

/**
 * Remembers a choice, and returns this page's address in that language.
 * @param {string} tag
 */
export function chooseLanguage(tag) {
  const url = new URL(location.href);
  if (!local.set(KEY, tag) || linked()) url.searchParams.set("lang", tag);
  return url;
}

document.documentElement.lang = language.tag;
document.documentElement.dir = language.direction;
