import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { rich, t } from "../lib/say.js";
import { cards, giants, truthTable } from "./blocks.js";
import { diagram } from "./diagram.js";
import { claims, heapDiagram } from "./heaps.js";
import { prose } from "./markup.js";
import { mexDiagram, mirror } from "./mex.js";
import { addressOf, answered, numberOf, rightFirstTime, summaryOf, titleOf } from "./names.js";
import { Panel } from "./panel.js";
import { firstTimeCount, onAnswerElsewhere, solvedCount } from "./progress.js";
import { question } from "./question.js";
import { printAsWorksheet } from "./sheet.js";
import { PAGE, tongueOf } from "./tongue.js";

/**
 * @import { Lesson, Summary } from "./learn.js"
 * @import { Setup } from "./panel.js"
 *
 * @typedef {object} Context What the blocks of a lesson share.
 * @property {Summary} lesson
 * @property {Panel} panel
 * @property {AbortSignal} signal
 * @property {() => void} onprogress
 * @property {Promise<unknown>[]} loading What must settle before the lesson has its full height.
 */

/** @type {Record<string, (data: any, context: Context) => HTMLElement>} */
const BLOCKS = {
  text: prose,
  try: (/** @type {Setup[]} */ setups, { panel }) =>
    h(
      "div",
      { class: "row try" },
      h("span", { class: "eyebrow", ...PAGE }, t("Try it")),
      setups.map((setup) => panel.button(setup)),
    ),
  diagram,
  cards,
  gate: truthTable,
  heaps: heapDiagram,
  claims,
  mex: mexDiagram,
  mirror,
  giants,
  question,
};

/**
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 * @param {Summary[]} lessons
 * @param {AbortSignal} signal
 */
export async function showLesson(root, lesson, lessons, signal) {
  document.title = `${lesson.title} · conway`;
  const next = lessons[lessons.findIndex(({ id }) => id === lesson.id) + 1];
  const footer = h("footer", { class: "card lesson-end", ...PAGE });
  const onprogress = () =>
    fill(
      footer,
      standing(lesson),
      solvedCount(lesson) > 0 && h("a", { class: "button quiet", href: addressOf(lesson, "results") }, t("My results")),
      h(
        "a",
        {
          class: solvedCount(lesson) === lesson.questions.length ? "button primary" : "button",
          href: next ? addressOf(next) : "#/learn/",
        },
        h("span", {}, next ? rich("Next: {title}", { title: titleOf("bdi", next) }) : t("All lessons")),
        icon("right"),
      ),
    );
  onprogress();
  onAnswerElsewhere(onprogress, signal);

  const panel = new Panel(lesson, signal);
  /** @type {Context} */
  const context = { lesson, panel, signal, onprogress, loading: [] };
  const header = h(
    "header",
    { class: "stack" },
    h(
      "div",
      { class: "row lesson-links", ...PAGE },
      h(
        "a",
        { class: "eyebrow back", href: "#/learn" },
        icon("left"),
        numberOf(lesson) || t("Lessons"),
        h("span", { class: "unseen" }, ` ${t("Back to all lessons")}`),
      ),
      h("a", { class: "eyebrow back", href: addressOf(lesson, "worksheet") }, t("Worksheet")),
    ),
    titleOf("h1", lesson),
    summaryOf(lesson, "muted lead"),
  );
  const blocks = lesson.blocks.map(({ kind, data }) => BLOCKS[kind](data, context));
  fill(root, h("div", { class: "page lesson" }, h("article", tongueOf(lesson), header, blocks, footer), panel.side));
  printAsWorksheet(root, lesson, signal);
  await Promise.all([panel.start(), ...context.loading]);
}

/** @param {Summary} lesson */
function standing(lesson) {
  const solved = solvedCount(lesson);
  const { length } = lesson.questions;
  if (solved < length || length === 0) return h("span", { class: "muted" }, length > 0 && answered(solved, length));
  return h(
    "div",
    {},
    h("strong", { class: "finished" }, icon("check"), t("Lesson finished")),
    h("span", { class: "muted" }, rightFirstTime(firstTimeCount(lesson), length)),
  );
}
