import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { showDocuments } from "../lib/versions.js";
import { drawings } from "./progress.js";
import { describeSketch, drawSketch, sketchOf } from "./sketch.js";
import { PAGE } from "./tongue.js";

/** @import { Task } from "./task.js" */

/** @param {Task} task */
const showVersions = (task) =>
  showDocuments(t("Your drawings for this task"), {
    shelf: drawings,
    only: (doc) => doc.key === task.key,
    describe: (sketch) => ({ text: describeSketch(sketch), picture: drawSketch(sketch) }),
    choose: (draft) => task.choose(draft),
    empty: t("You have drawn nothing for this task yet."),
    current: task.version,
    unfolded: true,
  });

/**
 * Makes the buttons that go under the board while it has a task.
 * @param {Task} task
 * @param {AbortSignal} signal
 */
export function taskControls(task, signal) {
  const undo = button(t("Undo"), () => task.undo(), { icon: "undo", iconOnly: true });
  const redo = button(t("Redo"), () => task.redo(), { icon: "redo", iconOnly: true });
  const again = button(t("Start again"), () => task.startAgain());
  const versions = button(t("Versions"), () => showVersions(task));
  const show = () => {
    const focused = [undo, redo, again].find((control) => control === document.activeElement);
    undo.disabled = !task.canUndo;
    redo.disabled = !task.canRedo;
    again.disabled = task.isAtStart;
    // A disabled button would drop the keys.
    if (focused?.disabled) [undo, redo, versions].find((control) => !control.disabled)?.focus();
  };
  task.addEventListener("change", show, { signal });
  show();
  return h("div", { class: "row task-controls" }, undo, redo, again, versions);
}

/** Makes a picture for the question, which shows that its drawing is kept. @param {Task} task */
export function taskPreview(task) {
  const element = h("span", { class: "task-preview muted", ...PAGE });
  task.addEventListener("change", () => {
    const sketch = sketchOf(task.text);
    fill(element, !task.isAtStart && [drawSketch(sketch), describeSketch(sketch)]);
  });
  return element;
}
