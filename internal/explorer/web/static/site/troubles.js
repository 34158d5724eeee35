import { t } from "../lib/say.js";

/** @type {Record<string, string>} The worker may serve pages in several languages, so it only names its troubles. */
export const troubles = {
  notLoaded: t("The engine did not load. Check the connection."),
  stopped: t("The engine stopped, most likely for lack of memory. It starts again with your last saved work."),
};
