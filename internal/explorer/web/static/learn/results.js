// The sheet of results that a pupil prints, or saves as a file, to hand in.
import { api } from "../lib/api.js";
import { button, fill, guarded, h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { formatTime } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/say.js";
import { keepFormulas, markup } from "./markup.js";
import { addressOf, answered, dotted, numberOf, rightFirstTime, titleOf } from "./names.js";
import * as progress from "./progress.js";
import { describeSketch, drawSketch, sketchOf } from "./sketch.js";
import { PAGE, tongueOf } from "./tongue.js";

/**
 * @import { Lesson } from "./learn.js"
 * @import { Attempt, Entry } from "./progress.js"
 * @import { Question } from "./question.js"
 *
 * @typedef {Entry & {question: Question, drawing?: string}} Result The drawing is a task's latest, as RLE.
 */

const MAX_NAME = 80;

/**
 * A word is stored in a form that is the same in every language.
 * @param {Lesson} lesson
 * @param {Question} question
 * @param {Attempt} attempt
 */
async function inOwnWords(lesson, question, attempt) {
  const { shown } = await api("lessons/judge", { lesson: lesson.id, question: question.id, attempt });
  return { text: shown ?? attempt.text };
}

/** @param {Lesson} lesson @returns {Promise<Result[]>} */
function resultsOf(lesson) {
  const questions = lesson.blocks.filter(({ kind }) => kind === "question");
  return Promise.all(
    questions.map(async ({ data }) => {
      const question = /** @type {Question} */ (data);
      const draft =
        question.kind === "draw" ? await progress.drawings.latest(progress.keyOf(lesson, question.id)) : null;
      const entry = progress.recall(lesson, question.id);
      if (question.kind === "word" && entry.solved) entry.solved = await inOwnWords(lesson, question, entry.solved);
      return { ...entry, question, drawing: draft?.data ?? undefined };
    }),
  );
}

/** @param {Result} result */
function mark({ solved, tries, drawing }) {
  if (solved && tries <= 1) return t("Right first time");
  if (solved) return t("Right after {tries, plural, one {# try} other {# tries}}", { tries });
  if (tries > 0) return t("Not yet right after {tries, plural, one {# try} other {# tries}}", { tries });
  return drawing ? t("Drawn, but not checked") : t("Not tried");
}

/** What the pupil typed is shown as text, never as markup. @param {Result} result @param {Lesson} lesson */
function answerOf({ question, solved, drawing }, lesson) {
  const { text = question.kind === "draw" ? drawing : undefined, move } = solved ?? {};
  if (move) return t("Take {take} from heap {heap}.", { take: move.take, heap: move.heap + 1 });
  if (!text) return null;
  if (question.kind === "draw") {
    const sketch = sketchOf(text);
    return [drawSketch(sketch), describeSketch(sketch)];
  }
  const choice = question.choices?.find(({ key }) => key === text);
  return choice ? markup("span", choice.text, tongueOf(lesson)) : keepFormulas(h("span", { dir: "auto" }, text));
}

/** @param {number} solved @param {number} atOnce @param {number} total */
const score = (solved, atOnce, total) => dotted(answered(solved, total), solved && rightFirstTime(atOnce, total));

/** @param {Lesson} lesson @param {Result[]} results */
function lessonResults(lesson, results) {
  const rows = results.map((result, i) =>
    h(
      "li",
      { class: result.solved ? "solved" : "", "data-question": result.question.id },
      h("b", {}, i + 1),
      markup("p", result.question.ask, { class: "asked", ...tongueOf(lesson) }),
      h("p", { class: "given" }, answerOf(result, lesson)),
      h("p", { class: "mark" }, result.solved && h("span", { "aria-hidden": true }, "✓ "), mark(result)),
    ),
  );
  const standing = score(progress.solvedCount(lesson), progress.firstTimeCount(lesson), results.length);
  return h(
    "section",
    { "data-lesson": lesson.id },
    h(
      "header",
      {},
      h("h2", {}, lesson.number ? `${numberOf(lesson)} · ` : "", titleOf("bdi", lesson)),
      h("p", {}, standing),
    ),
    h("ol", {}, rows),
  );
}

/** @param {Lesson[]} lessons @param {boolean} onlyBegun */
async function resultsSheet(lessons, onlyBegun) {
  const all = await Promise.all(lessons.map(async (lesson) => ({ lesson, results: await resultsOf(lesson) })));
  const shown = all.filter(({ results }) => !onlyBegun || results.some(({ tries, drawing }) => tries > 0 || drawing));
  const total = (/** @type {(lesson: Lesson) => number} */ count) =>
    shown.reduce((sum, { lesson }) => sum + count(lesson), 0);
  const asked = total(({ questions }) => questions.length);
  /** @param {string} label @param {string} look @param {string} value */
  const fact = (label, look, value) => h("div", {}, h("dt", {}, label), h("dd", {}, h("bdi", { class: look }, value)));
  return h(
    "article",
    { class: "results", ...PAGE },
    h("h1", {}, t("Lesson results")),
    h(
      "dl",
      {},
      fact(t("Name::a pupil’s"), "name", progress.pupilName()),
      fact(t("Date"), "date", formatTime(Date.now())),
      shown.length > 1 &&
        fact(t("In all"), "total", score(total(progress.solvedCount), total(progress.firstTimeCount), asked)),
    ),
    shown.map(({ lesson, results }) => lessonResults(lesson, results)),
  );
}

/** Saves the sheet as one page of HTML, which needs nothing else and can run nothing. @param {HTMLElement} sheet */
function save(sheet) {
  const name = progress.pupilName().trim();
  const styles = [...document.styleSheets].find(({ href }) => href === import.meta.resolve("./results.css"));
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: "default-src 'none'; style-src 'unsafe-inline'" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", {}, dotted(t("Lesson results"), name)),
  ];
  const file = `<!doctype html>
<html lang="${PAGE.lang}" dir="${PAGE.dir}" class="saved-results">
${head.map((element) => element.outerHTML).join("\n")}
<style>${Array.from(styles?.cssRules ?? [], (rule) => rule.cssText).join("\n")}</style>
${sheet.outerHTML}
</html>
`;
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  download(file, `${["conway", ...words].join("-")}.html`, "text/html");
}

/**
 * Shows the results of some lessons, and follows the progress that is made in any tab.
 * @param {HTMLElement} root
 * @param {Lesson[]} lessons
 * @param {AbortSignal} signal
 */
export async function showResults(root, lessons, signal) {
  const place = h("div");
  const show = async () => {
    const sheet = await resultsSheet(lessons, onlyBegun.checked);
    if (signal.aborted) return sheet;
    // A browser prints the title on every page.
    document.title = dotted(t("Lesson results"), progress.pupilName(), "conway");
    fill(place, sheet);
    return sheet;
  };
  const onlyBegun = h("input", { type: "checkbox", onchange: show });
  const rename = () => {
    progress.setPupilName(name.value);
    return show();
  };
  const name = h("input", { class: "field", dir: "auto", autocomplete: "off", maxlength: MAX_NAME, oninput: rename });
  const forget = () => {
    name.value = "";
    return show();
  };
  name.value = progress.pupilName();
  const single = lessons.length === 1;
  const bar = h(
    "div",
    { class: "stack sheet-bar" },
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "eyebrow back", href: single ? addressOf(lessons[0]) : "#/learn" },
        icon("left"),
        single ? t("Back to the lesson") : t("All lessons"),
      ),
      button(t("Save as a file"), async () => save(await show()), { icon: "save" }),
      button(t("Print"), () => show().then(() => print()), { kind: "primary" }),
    ),
    h("label", { class: "row pupil-name" }, t("Your name"), name),
    !single && h("label", { class: "row only-begun" }, onlyBegun, t("Only the lessons that I have begun")),
  );
  progress.onAnswerElsewhere(guarded(show), signal);
  progress.drawings.onChange(guarded(show), signal);
  progress.onClearedElsewhere(guarded(forget), signal);
  await show();
  fill(root, h("div", { class: "page paper" }, bar, place));
}
