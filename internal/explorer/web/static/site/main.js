// What the static site adds to the page: its engine, and a copy that works offline.
import { h, toast } from "../lib/dom.js";
import { t } from "../lib/say.js";
import { farEnd, onStatus } from "./engine.js";
import { engineProgress } from "./progress.js";
import { startWorker } from "./start.js";

function sayOfflineReady() {
  const notice = h("div", { class: "engine-progress", role: "status" }, t("This page now works offline."));
  document.querySelector(".masthead")?.append(notice);
  setTimeout(() => notice.remove(), 3500);
}

/** Browsers offer no service worker over plain HTTP, and refuse one where they keep no site data. */
async function keepOffline() {
  const { serviceWorker } = navigator;
  let hadCopy = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadCopy) toast(t("A new version is ready."), { lasting: true, action: [t("Reload"), () => location.reload()] });
    else sayOfflineReady();
    hadCopy = true;
  });
  // By now the engine is in the browser's cache, so the copy need not download it again.
  await new Promise((resolve) => {
    onStatus(({ ready }) => ready && resolve(null));
  });
  await serviceWorker.register("offline.js");
}

document.querySelector(".masthead")?.append(engineProgress());
keepOffline().catch((error) => console.info("This page will not work offline:", error));
const attach = startWorker();
attach(farEnd);
