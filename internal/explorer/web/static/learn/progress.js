// What the reader has answered and drawn. Each question's record has a key of its own, so that two tabs never
// overwrite each other's answers.
import { Shelf } from "../lib/documents.js";
import { toast } from "../lib/dom.js";
import { randomID } from "../lib/random.js";
import { t } from "../lib/say.js";
import { local } from "../lib/storage.js";

/**
 * @import { Summary } from "./learn.js"
 * @import { Sketch } from "./sketch.js"
 *
 * @typedef {{text?: string, move?: {heap: number, take: number}}} Attempt
 *
 * @typedef {object} Entry
 * @property {number} tries
 * @property {Attempt | null} solved
 * @property {boolean} [shelved] Whether the drawings are on the shelf. Early records have only the one that solved it.
 */

const PREFIX = "conway.learn.v1/";
/** A change of this key tells the other tabs that everything has been cleared. */
const CLEARED = "conway.learn.cleared";
const NAME = "conway.learn.name";

/** @type {Shelf<string, Sketch>} The drawings of every task, as RLE. */
export const drawings = new Shelf("tasks");

let warned = false;

/**
 * Names a question for good. It is the same in every language, and after the question has moved to another lesson.
 * @param {Summary} lesson
 * @param {string} question
 */
export const keyOf = ({ id, storedAs = {} }, question) =>
  Object.hasOwn(storedAs, question) ? storedAs[question] : `${id}/${question}`;

/** @param {Summary} lesson @param {string} question @returns {Entry} */
export function recall(lesson, question) {
  const blank = { tries: 0, solved: null };
  try {
    return { ...blank, ...JSON.parse(local.get(PREFIX + keyOf(lesson, question)) ?? "{}") };
  } catch {
    return blank; // one damaged record must not close every lesson
  }
}

/**
 * A question stays solved, and its tries stop being counted.
 * @param {Summary} lesson
 * @param {string} question
 * @param {Attempt} attempt
 * @param {boolean} right
 */
export function record(lesson, question, attempt, right) {
  const { tries, solved } = recall(lesson, question);
  if (solved) return;
  const entry = { tries: tries + 1, solved: right ? attempt : null, shelved: true };
  const stored = local.set(PREFIX + keyOf(lesson, question), JSON.stringify(entry));
  if (stored || warned) return;
  warned = true;
  toast(t("The browser is not keeping your answers, so closing this page loses them."), { failure: true });
}

/** @param {Summary} lesson */
export const solvedCount = (lesson) => lesson.questions.filter((question) => recall(lesson, question).solved).length;

/** Counts the questions that were solved at the first try. @param {Summary} lesson */
export const firstTimeCount = (lesson) =>
  lesson.questions.map((question) => recall(lesson, question)).filter(({ solved, tries }) => solved && tries === 1)
    .length;

/** The name on the sheet of results. */
export const pupilName = () => local.get(NAME) ?? "";

/** @param {string} name */
export const setPupilName = (name) => local.set(NAME, name || null);

/** Reports whether there is anything to clear, be it only a wrong try or a drawing. */
export async function hasProgress() {
  return local.keys(PREFIX).length > 0 || pupilName() !== "" || (await drawings.list()).length > 0;
}

/** Forgets the name and every answer and drawing, also those of lessons that are no longer offered. */
export async function clearProgress() {
  for (const key of local.keys(PREFIX)) local.set(key, null);
  setPupilName("");
  const docs = await drawings.list();
  await Promise.all(docs.map((doc) => drawings.delete(doc)));
  local.set(CLEARED, randomID());
}

/**
 * Listens for answers that are recorded or removed in other tabs.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onAnswerElsewhere(listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(), { signal });
}

/**
 * Listens for Clear progress in other tabs.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onClearedElsewhere(listener, signal) {
  addEventListener("storage", ({ key }) => key === CLEARED && listener(), { signal });
}
