import { toast } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";

/**
 * Shows what is doubtful about a file that has been read.
 * @param {string[]} warnings
 * @param {AbortSignal} signal Aborts when the file's pattern has gone.
 * @param {{lasting?: boolean}} [how]
 */
export function showWarnings(warnings, signal, how) {
  if (warnings.length > 0) toast(warnings.map(capitalised).join(" · "), { ...how, failure: true, signal });
}
