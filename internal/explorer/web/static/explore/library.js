// The Open dialog.
import { api, setup } from "../lib/api.js";
import { button, dialog, fill, h, segmented } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { rich, t } from "../lib/say.js";
import { hasServer } from "../lib/transport.js";
import { catalogue } from "./catalogue.js";
import { drawingList } from "./drawings.js";
import { openFile } from "./paste.js";
import { fileTree } from "./tree.js";

/** @param {import("./explore.js").Explorer} explorer */
export async function showOpen(explorer) {
  const { opener } = explorer;
  const closed = new AbortController();
  const finish = (/** @type {() => Promise<unknown>} */ action) => {
    element.close();
    return action();
  };
  const pages = {
    catalogue: () => catalogue((id) => finish(() => opener.open({ pattern: id }))),
    folder: () => folder((path) => finish(() => opener.open({ path }))),
    drawings: () =>
      drawingList(explorer, (draft, { near }) => finish(() => opener.restore(draft, near)), closed.signal),
    text: () => textForm((pattern) => opener.open({ pattern }, t("Pasted pattern")).then(() => element.close())),
  };
  const content = h("div", { class: "library" });
  const show = async (/** @type {keyof typeof pages} */ page) => fill(content, await pages[page]());
  const first = (await setup()).folder ? "folder" : "catalogue";
  const sources = { catalogue: t("Catalogue"), folder: t("Folder"), drawings: t("Drawings"), text: t("Text") };
  // On the server, the page of a missing folder tells how to add one.
  if (!hasServer && first !== "folder") Reflect.deleteProperty(sources, "folder");
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => finish(() => openFile(opener, /** @type {FileList} */ (picker.files)[0])),
  });
  await show(first);
  const element = dialog(
    t("Open"),
    h(
      "div",
      { class: "row spread" },
      segmented(t("Source"), sources, first, show),
      button(t("Choose a file…"), () => picker.click(), { icon: "open", kind: "primary" }),
      picker,
    ),
    content,
  );
  element.classList.add("wide");
  element.addEventListener("close", () => closed.abort());
}

/** @param {(path: string) => unknown} choose */
async function folder(choose) {
  if (!(await setup()).folder)
    return h(
      "p",
      { class: "muted" },
      rich("To browse a folder of patterns here, start the explorer with {command}.", {
        command: h("code", {}, "conway serve --patterns DIR"),
      }),
    );
  /** @type {{paths: string[], cut: boolean}} */
  const { paths, cut } = await api("folder");
  return fileTree(
    paths,
    choose,
    cut && h("p", { class: "muted" }, t("The folder holds more files than can be listed.")),
  );
}

/** @param {(text: string) => Promise<void>} choose */
function textForm(choose) {
  const field = h("textarea", {
    class: "field mono",
    rows: 12,
    dir: "ltr",
    required: true,
    spellcheck: "false",
    "aria-label": t("Pattern text"),
    placeholder: t("RLE from a forum, a name such as {name}, or an apgcode such as {code}", {
      name: "acorn",
      code: "xq4_153",
    }),
  });
  const problem = h("p", { class: "error", role: "status" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return choose(field.value).catch((error) => fill(problem, capitalised(error.message)));
  };
  return h(
    "form",
    { class: "stack", onsubmit: submit },
    field,
    problem,
    h("div", {}, h("button", { class: "button primary" }, t("Open the text"))),
  );
}
