// Numbers as readers type them.
import { language } from "./language.js";

const DIGIT = /\p{Nd}/u;

/** Unicode has each script's digits in a run from 0 to 9, and some runs touch. @param {string} digit */
function valueOf(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/**
 * Turns the digits of any script into ASCII, as in ๑๐ and ١٠, and drops the marks of direction that come with a paste.
 * It suits text with several numbers, such as a list of heaps or a rule.
 * @param {string} text
 */
export const asciiDigits = (text) =>
  text
    .replaceAll(/\p{Bidi_Control}/gu, "")
    .replaceAll(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll(/\p{Nd}/gu, valueOf);

/**
 * Turns the text of a field for one number into what `Number`, `BigInt` and Go read: "๑,๐๐๐" into "1000", and in
 * Georgian "2,5" into "2.5". It judges nothing, so "10^9" and "abc" come back as they are.
 * @param {string} text
 */
export function plainNumber(text) {
  const typed = asciiDigits(text).trim().replace("−", "-");
  const separator = `[\\s,٬${language.group}]`;
  const grouped = new RegExp(`^[-+]?[1-9]\\d{0,2}(?:${separator}\\d{3})+(?!\\d)`);
  return typed
    .replace(grouped, (digits) => digits.replaceAll(new RegExp(separator, "g"), ""))
    .replace(new RegExp(`^([-+]?\\d+)[٫${language.decimal}](?=\\d+$)`), "$1.");
}
