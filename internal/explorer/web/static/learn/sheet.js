// A lesson for paper: a blank worksheet, and an answer sheet. Neither shows anything that the reader has stored.
import { button, fill, h } from "../lib/dom.js";
import { icon, svg } from "../lib/icons.js";
import { list, t } from "../lib/say.js";
import { cards, giants, truthTable } from "./blocks.js";
import { diagram, drawFrame } from "./diagram.js";
import { nameInput, tagsOf } from "./gate.js";
import { heapDiagram, surveyed } from "./heaps.js";
import { markup, prose } from "./markup.js";
import { mexDiagram, printedMirror } from "./mex.js";
import { addressOf, dotted, numberOf, summaryOf, titleOf } from "./names.js";
import { PAGE, tongueOf } from "./tongue.js";

/**
 * @import { Frame } from "./diagram.js"
 * @import { Gate } from "./gate.js"
 * @import { Survey } from "./heaps.js"
 * @import { Lesson } from "./learn.js"
 * @import { Question } from "./question.js"
 *
 * @typedef {{text?: string, picture?: Frame, why: string}} Answer For a choice, the text is its key.
 */

/** The side of a cell in pixels: one that a pencil can shade, and one that is only looked at. */
const PENCIL_CELL = 24;
const PICTURE_CELL = 12;
const MAX_PICTURE = 220;
/** Past so many cells across, a grid is too fine to draw. */
const MAX_RULED = 64;

/** @param {Survey} survey */
const printedClaims = (survey) =>
  h(
    "div",
    { class: "card stack claims", ...PAGE },
    surveyed(survey),
    h("p", { class: "muted", ...PAGE }, t("Each box gives the nim-sum that a move leaves.")),
  );

/** @type {Record<string, (data: any) => HTMLElement | null>} */
const BLOCKS = {
  text: prose,
  try: () => null,
  diagram,
  cards: (data) => cards(data, {}),
  gate: printedGate,
  heaps: heapDiagram,
  claims: printedClaims,
  mex: mexDiagram,
  mirror: printedMirror,
  giants: (data) => giants(data, {}),
};

/** @param {Gate} gate */
function printedGate(gate) {
  const pictures = gate.rows.map((row) => gatePicture(gate, row)).filter(Boolean);
  const caption = t("The board at generation {generation, number}. The output is 1 if the box has a live cell.", {
    generation: gate.ready,
  });
  return h(
    "div",
    { class: "stack" },
    pictures.length > 0 &&
      h("figure", { class: "plate" }, h("div", { class: "gate-pictures" }, pictures), h("figcaption", PAGE, caption)),
    truthTable(gate, {}),
  );
}

/** @param {Gate} gate @param {Gate["rows"][number]} row */
function gatePicture(gate, { inputs, output, setup, picture }) {
  if (!picture) return null;
  const [left, top, across] = setup.box;
  const [x, y, width, height] = gate.output;
  const tags = tagsOf(gate, inputs).map(({ text, at }) => svg("text", { x: at[0] - left, y: at[1] - top + 1 }, text));
  const frame = drawFrame(picture);
  frame.append(
    svg("rect", { class: "outline", x: x - left, y: y - top, width, height }),
    svg("g", { class: "tags", "font-size": across / 26 }, ...tags),
  );
  const given = list(inputs.map((_, i) => nameInput(gate, inputs, i)));
  return h(
    "div",
    {},
    frame,
    h("b", PAGE, t("With {inputs}, the output is {output}.", { inputs: given, output: Number(output) })),
  );
}

/** @param {Frame} picture @param {boolean} forPencil */
function board(picture, forPencil) {
  const across = picture.rows[0].length;
  const width = forPencil ? across * PENCIL_CELL : Math.min(across * PICTURE_CELL, MAX_PICTURE);
  const frame = drawFrame(picture, { ruled: forPencil && across <= MAX_RULED });
  return h("div", {}, h("div", { class: "paper-board", style: { width: `${width}px` } }, frame));
}

/** @param {string} label @param {string} [html] What is written on the line. */
const line = (label, html = "") => h("p", { class: "paper-line" }, h("span", PAGE, label), markup("b", html));

/** @param {Question} q @param {Answer} [answer] */
function drawingPlace(q, answer) {
  const picture = answer ? answer.picture : q.picture;
  if (!picture) return h("p", { class: "muted", ...PAGE }, t("This board is too large to print."));
  const hasCells = q.picture?.rows.some((row) => /[^0]/.test(row));
  const advice = hasCells ? t("Shade the cells to add, and cross out those to remove.") : t("Shade the live cells.");
  return [
    board(picture, true),
    h("p", { class: "muted", ...PAGE }, answer ? t("This drawing is right, and others may be too.") : advice),
  ];
}

/** @type {Record<Question["kind"], (q: Question, answer?: Answer) => HTMLElement | HTMLElement[]>} */
const PLACES = {
  number: (_, answer) => line(t("Answer::a noun"), answer?.text),
  word: (_, answer) => line(t("Answer::a noun"), answer?.text),
  rule: (_, answer) => line(answer ? t("One right rule") : t("Rule"), answer?.text),
  move: ({ nim }, answer) => [
    heapDiagram({ caption: "", sums: "", steps: [{ label: "", heaps: nim?.heaps ?? [], sum: 0 }] }),
    line(t("Move::a move in a game"), answer?.text),
  ],
  choice: ({ choices = [] }, answer) =>
    h(
      "ul",
      { class: "paper-choices" },
      choices.map(({ key, text }) => {
        const tick = key === answer?.text && [icon("check"), h("span", { class: "unseen" }, t("This is the answer."))];
        return h("li", {}, h("span", { class: "tick-box" }, tick), markup("span", text));
      }),
    ),
  draw: drawingPlace,
};

/** @param {Question} q @param {Lesson} lesson @param {Answer} [answer] */
function printedQuestion(q, lesson, answer) {
  const needsBoard = q.try && q.kind !== "draw" && !answer;
  return h(
    "div",
    { class: "card stack question", "data-question": q.id },
    h("header", {}, h("span", { class: "badge" }, lesson.questions.indexOf(q.id) + 1), markup("p", q.ask)),
    q.diagram && diagram(q.diagram),
    needsBoard && q.picture && board(q.picture, false),
    needsBoard && h("p", { class: "muted", ...PAGE }, t("You may try this on the lesson’s live board.")),
    PLACES[q.kind](q, answer),
    answer?.why ? markup("p", answer.why, { class: "why" }) : null,
  );
}

/** @param {Record<string, Answer>} [answers] */
const sheetName = (answers) => (answers ? t("Answer sheet") : t("Worksheet"));

/** @param {Lesson} lesson @param {Record<string, Answer>} [answers] With them it has only the questions. */
function sheet(lesson, answers) {
  const blocks = lesson.blocks.map(({ kind, data }) => {
    const q = /** @type {Question} */ (data);
    if (kind === "question") return printedQuestion(q, lesson, answers?.[q.id]);
    return answers ? null : BLOCKS[kind](data);
  });
  const header = h(
    "header",
    { class: "stack" },
    h("span", { class: "eyebrow", ...PAGE }, dotted(numberOf(lesson), sheetName(answers))),
    titleOf("h1", lesson),
    !answers && summaryOf(lesson, "muted lead"),
    !answers && h("div", { class: "pupil" }, line(t("Name::a pupil’s")), line(t("Date"))),
  );
  return h("article", { class: "sheet", ...tongueOf(lesson) }, header, blocks);
}

/**
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 * @param {Record<string, Answer>} [answers]
 */
export function showSheet(root, lesson, answers) {
  document.title = dotted(lesson.title, sheetName(answers), "conway");
  const address = addressOf(lesson);
  const other = answers
    ? h("a", { class: "button", href: `${address}/worksheet` }, t("Blank worksheet"))
    : h("a", { class: "button", href: `${address}/answers` }, t("Answer sheet"));
  const bar = h(
    "div",
    { class: "row sheet-bar" },
    h("a", { class: "eyebrow back", href: address }, icon("left"), t("Back to the lesson")),
    other,
    button(t("Print"), () => print(), { kind: "primary" }),
  );
  fill(root, h("div", { class: "page paper" }, bar, sheet(lesson, answers)));
}

/**
 * Has the browser's own Print command print the blank worksheet in place of the live lesson.
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 * @param {AbortSignal} signal
 */
export function printAsWorksheet(root, lesson, signal) {
  const paper = h("div", { class: "page paper print-only" });
  addEventListener("beforeprint", () => root.append(fill(paper, sheet(lesson))), { signal });
  addEventListener("afterprint", () => paper.remove(), { signal });
}
