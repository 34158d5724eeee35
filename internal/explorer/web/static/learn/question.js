import { api } from "../lib/api.js";
import { fill, h, report } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/say.js";
import { diagram } from "./diagram.js";
import { markup } from "./markup.js";
import { movePicker } from "./nim.js";
import { onAnswerElsewhere, recall, record } from "./progress.js";
import { taskPreview } from "./task-controls.js";
import { Task } from "./task.js";
import { PAGE } from "./tongue.js";

/**
 * @import { Diagram, Frame } from "./diagram.js"
 * @import { Context } from "./lesson.js"
 * @import { Position } from "./nim.js"
 * @import { Setup } from "./panel.js"
 * @import { Attempt } from "./progress.js"
 *
 * @typedef {object} Question
 * @property {string} id
 * @property {keyof typeof INPUTS} kind
 * @property {string} ask
 * @property {Diagram} [diagram]
 * @property {Setup} [try]
 * @property {{key: string, text: string}[]} [choices]
 * @property {Position} [nim]
 * @property {Frame} [picture] Stands for the button on paper.
 *
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {boolean} counts
 * @property {string} feedback
 * @property {string} [stored] A typed answer, in a form that is right in every language.
 * @property {string} [shown] That form in the lesson's own words.
 *
 * @typedef {object} Input Where an answer is given.
 * @property {HTMLElement} element It fires "input" when the answer changes.
 * @property {Promise<unknown>} [ready]
 * @property {() => Attempt | string | Promise<Attempt | string>} read A string says why there is nothing to judge yet.
 * @property {(attempt: Attempt) => unknown} restore Shows an earlier answer, or resolves to false if it does not.
 */

/** @param {Record<string, string>} attributes @returns {Input} */
function textInput(attributes) {
  const element = h("input", {
    class: "field",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    ...attributes,
  });
  return { element, read: () => ({ text: element.value }), restore: ({ text = "" }) => (element.value = text) };
}

/** @satisfies {Record<string, (question: any, context: Context) => Input>} */
const INPUTS = {
  number: () => textInput({ inputmode: "numeric", "aria-label": t("Your answer"), placeholder: t("A number") }),
  word: () => textInput({ "aria-label": t("Your answer"), placeholder: t("A word"), autocapitalize: "none" }),
  rule: () =>
    textInput({ dir: "ltr", "aria-label": t("Your rule"), placeholder: "B3/S23", autocapitalize: "characters" }),
  move: (/** @type {Question} */ { nim }, { signal }) => movePicker(/** @type {Position} */ (nim), signal),
  choice(/** @type {Question} */ { choices = [] }) {
    const radios = choices.map(({ key }) => h("input", { type: "radio", name: "choice", value: key }));
    return {
      element: h(
        "div",
        { class: "choices" },
        choices.map(({ text }, i) => h("label", {}, radios[i], markup("span", text))),
      ),
      read: () => ({ text: radios.find((radio) => radio.checked)?.value ?? "" }),
      restore: ({ text }) => radios.forEach((radio) => (radio.checked = radio.value === text)),
    };
  },
  draw: drawingInput,
};

/** @param {Question} q @param {Context} context @returns {Input} */
function drawingInput(q, { lesson, panel, signal }) {
  const setup = {
    .../** @type {Setup} */ (q.try),
    label: t("Draw on the board"),
    note: t("Click a cell to change it. You may run your drawing before you check it."),
    tongue: PAGE,
  };
  const task = new Task(lesson, q.id, setup.rle ?? "", signal);
  const element = h("div", { class: "row try" }, panel.button(setup, { task }), taskPreview(task));
  task.ready.then(() => task.addEventListener("change", () => element.dispatchEvent(new Event("input"))), report);
  return {
    element,
    ready: task.ready,
    async read() {
      await task.settled();
      if (panel.current === setup) await panel.cells.showDrawing();
      else if (!task.version) return t("First press “Draw on the board”, and click cells to change them.");
      task.pin();
      return { text: task.text };
    },
    // The reader may have drawn on since.
    restore: ({ text }) => task.ready.then(() => text === task.text),
  };
}

/** @param {Question} q @param {Context} context */
export function question(q, context) {
  const { lesson, panel, signal, onprogress, loading } = context;
  /** @type {Input} */
  const input = INPUTS[q.kind](q, context);
  const badge = h("span", { class: "badge" });
  const feedback = h("div", { class: "feedback", role: "status" });
  const showBadge = () => {
    const solved = Boolean(recall(lesson, q.id).solved);
    fill(
      badge,
      solved ? [icon("check"), h("span", { class: "unseen" }, t("Answered"))] : lesson.questions.indexOf(q.id) + 1,
    ).classList.toggle("solved", solved);
  };
  /** @param {Attempt} attempt @returns {Promise<Verdict>} */
  const judge = (attempt) => api("lessons/judge", { lesson: lesson.id, question: q.id, attempt }, signal);
  /** @param {"right" | "wrong" | "unmarked"} mark @param {HTMLElement} words */
  const say = (mark, words) => {
    const verdict = {
      right: t("Right.::an answer is correct"),
      wrong: t("Not yet.::an answer is wrong"),
      unmarked: "",
    }[mark];
    feedback.dataset.mark = mark;
    fill(feedback, h("p", {}, verdict && [h("strong", PAGE, verdict), " "], words));
  };

  /** Counts the changes to the answer. A mark is only ever shown under the answer that earned it. */
  let changes = 0;
  input.element.addEventListener("input", () => {
    changes++;
    fill(feedback);
  });

  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const attempt = await input.read();
    if (typeof attempt === "string") return say("unmarked", h("span", PAGE, attempt));
    const judged = changes;
    const { right, counts, stored, feedback: words } = await judge(attempt);
    if (counts) record(lesson, q.id, stored ? { text: stored } : attempt, right);
    if (judged === changes) say(right ? "right" : counts ? "wrong" : "unmarked", markup("span", words));
    showBadge();
    onprogress();
  };

  const restore = async () => {
    const { solved } = recall(lesson, q.id);
    await input.ready;
    if (!solved || changes > 0) return;
    const shown = await input.restore(solved);
    if (shown === false) return;
    const verdict = await judge(solved);
    if (!verdict.right || changes > 0) return;
    if (verdict.shown) input.restore({ text: verdict.shown });
    say("right", markup("span", verdict.feedback));
  };
  loading.push(restore().catch(report));
  onAnswerElsewhere(showBadge, signal);
  showBadge();
  const check = h(
    "button",
    { class: "button primary", ...PAGE },
    q.kind === "draw" ? t("Check my drawing") : t("Check::an answer"),
  );
  const inline = input.element instanceof HTMLInputElement;
  const ask = markup("p", q.ask, { id: `ask-${q.id}` });
  return h(
    "form",
    { class: "card stack question", "data-question": q.id, "aria-labelledby": ask.id, onsubmit },
    h("header", {}, badge, ask),
    q.diagram && diagram(q.diagram),
    q.try && q.kind !== "draw" && h("div", { class: "row try" }, panel.button(q.try)),
    !inline && input.element,
    h("div", { class: "row" }, inline && input.element, check),
    feedback,
  );
}
