import { language } from "./language.js";
import { formatNumber } from "./say.js";

/**
 * Writes a whole number with thousands separators or, past some digits, rounded: 1.27 × 10³⁰.
 * @param {bigint | number | string} number
 */
export function formatCount(number, maxDigits = 15) {
  const n = BigInt(number);
  const digits = String(n < 0n ? -n : n);
  if (digits.length <= maxDigits) return formatNumber(n);
  const [mantissa, carry] = Number(`${digits[0]}.${digits.slice(1, 9)}`)
    .toExponential(2)
    .split("e");
  return `${n < 0n ? "-" : ""}${formatNumber(mantissa)} × 10${superscript(digits.length - 1 + Number(carry))}`;
}

/** @param {number} n */
export const superscript = (n) => String(n).replaceAll(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);

/** Starts text with a capital. Georgian has capitals, but begins no sentence with one. @param {string} text */
export const capitalised = (text) => text.replace(/^\p{Changes_When_Titlecased}/u, (first) => first.toUpperCase());

/** The browser's own variety of the language comes first, since en-GB and en-US differ in their dates. */
const timeLocales = [...navigator.languages.filter((tag) => tag.startsWith(`${language.tag}-`)), language.tag];

/** @param {number} time Milliseconds since 1970. */
export const formatTime = (time) =>
  new Date(time).toLocaleString(timeLocales, { dateStyle: "medium", timeStyle: "short" });
