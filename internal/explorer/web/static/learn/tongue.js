// A lesson may be in another language than the page around it.
import { language } from "../lib/language.js";

/** @typedef {{lang: string, dir: string}} Tongue The attributes of an element. */

const RIGHT_TO_LEFT = new Set(["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi"]);

/** @type {Tongue} For the page's own sentences inside a lesson. */
export const PAGE = { lang: language.tag, dir: language.direction };

/**
 * A file that names no language has English facts, but its words may be in any script.
 * @param {{lang?: string}} lesson
 * @returns {Tongue}
 */
export function tongueOf({ lang }) {
  if (!lang) return { lang: "en", dir: "auto" };
  return { lang, dir: RIGHT_TO_LEFT.has(scriptOf(lang)) ? "rtl" : "ltr" };
}

/** @param {string} tag */
function scriptOf(tag) {
  try {
    return new Intl.Locale(tag).maximize().script ?? "";
  } catch {
    return ""; // BCP 47 has a few forms, such as x-ours, that Intl refuses
  }
}
