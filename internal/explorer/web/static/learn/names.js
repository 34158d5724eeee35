// What several of the section's pages say of a lesson.
import { h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { keepFormulas } from "./markup.js";
import { tongueOf } from "./tongue.js";

/** @import { Summary } from "./learn.js" */

/** @param {Summary} lesson @param {string} [part] */
export const addressOf = ({ id }, part) => `#/learn/${encodeURIComponent(id)}${part ? `/${part}` : ""}`;

/** @param {Summary} lesson */
export const numberOf = ({ number }) => (number ? t("Lesson {number}", { number }) : "");

/** @param {"h1" | "h2" | "bdi"} tag @param {Summary} lesson */
export const titleOf = (tag, lesson) => keepFormulas(h(tag, tongueOf(lesson), lesson.title));

/** @param {Summary} lesson @param {string} look */
export const summaryOf = (lesson, look) => keepFormulas(h("p", { class: look, ...tongueOf(lesson) }, lesson.summary));

/** @param {number} solved @param {number} total */
export const answered = (solved, total) =>
  t("{solved, number} of {total, plural, one {# question} other {# questions}} answered", { solved, total });

/** @param {number} right @param {number} total */
export const rightFirstTime = (right, total) =>
  t("{right, number} of {total, number} right first time", { right, total });

/** Writes labels in a row, leaving out those that are empty. @param {...(string | 0 | undefined)} labels */
export const dotted = (...labels) => labels.filter(Boolean).join(" · ");
