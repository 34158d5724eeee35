import { t } from "./lib/say.js";
import { hasServer } from "./lib/transport.js";

/**
 * @typedef {object} Visit
 * @property {string[]} path What follows the section's name: ["2"] for #/learn/2.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the address changes.
 *
 * @typedef {object} Section
 * @property {string} name
 * @property {string} title
 * @property {() => Promise<{mount: (root: HTMLElement, visit: Visit) => void | Promise<void>}>} load
 * @property {string} [borrows] Another section's folder, whose styles it uses too.
 * @property {string} [needs] The name of a route in the server's Options.
 *   Without it, the navigation leaves the section out.
 */

/** @type {Section[]} In the order of the navigation. */
export const sections = [
  { name: "explore", title: t("Explore"), load: () => import("./explore/explore.js") },
  { name: "learn", title: t("Learn"), borrows: "play", load: () => import("./learn/learn.js") },
  { name: "play", title: t("Play::the section of games"), load: () => import("./play/play.js") },
  {
    name: "lines",
    title: t("Lines::the section of one-dimensional automata"),
    borrows: "explore",
    load: () => import("./explore/lines.js"),
  },
];

if (hasServer) sections.push({ name: "census", title: t("Census"), load: () => import("./census/census.js") });
