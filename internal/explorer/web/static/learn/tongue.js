// A lesson may be in another language than the page around it.
import { language } from "../lib/language.js";

/** @typedef {{lang: string, dir: string}} Tongue The attributes of an element. */

const RIGHT_TO_LEFT = new Set(["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa", "Yezi"]);
const RIGHT_TO_LEFT_LETTER = new RegExp(Array.from(RIGHT_TO_LEFT, (script) => `\\p{Script=${script}}`).join("|"), "u");

/** @type {Tongue} For the page's own sentences inside a lesson. */
export const PAGE = { lang: language.tag, dir: language.direction };

/**
 * A file that names no language has English facts, but its words may be in any script.
 * @param {{lang?: string, title: string, summary?: string}} lesson
 * @returns {Tongue}
 */
export function tongueOf({ lang, title, summary = "" }) {
  if (!lang) return { lang: "en", dir: directionOf(title + summary) };
  return { lang, dir: RIGHT_TO_LEFT.has(scriptOf(lang)) ? "rtl" : "ltr" };
}

/** `dir="auto"` would follow the page's own labels, where one comes before the lesson's words. @param {string} text */
function directionOf(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT_LETTER.test(letter)).length > letters.length / 2 ? "rtl" : "ltr";
}

/** @param {string} tag */
function scriptOf(tag) {
  try {
    return new Intl.Locale(tag).maximize().script ?? "";
  } catch {
    return ""; // BCP 47 has a few forms, such as x-ours, that Intl refuses
  }
}
