// The static site's transport, which takes the place of lib/transport.js: messages to a worker.
import { language } from "../lib/language.js";
import { t } from "../lib/say.js";
import { openPort } from "./engine.js";
import { troubles } from "./troubles.js";

/** @import * as Transport from "../lib/transport.js" */

const RETRY_MILLISECONDS = 3000;

export const hasServer = false;

/** @type {Promise<{route: string, input: object, result: unknown}[]> | undefined} */
let prepared;

/**
 * Finds an answer that was worked out when the site was built, so that lessons show while the engine loads.
 * @param {string} route
 * @param {string} body
 */
async function preparedAnswer(route, body) {
  prepared ??= fetch(import.meta.resolve(`./answers-${language.tag}.json`))
    .then((response) => response.json())
    .catch(() => []); // the engine gives the same answers
  return (await prepared).find((answer) => answer.route === route && JSON.stringify(answer.input) === body);
}

/** @type {typeof Transport.call} */
export async function call(route, body, signal) {
  const known = await preparedAnswer(route, body);
  signal?.throwIfAborted();
  if (known) return { result: structuredClone(known.result) };
  const port = openPort(route, language.tag);
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
      port.addEventListener("message", ({ data }) => {
        if (typeof data === "string") resolve({ error: troubles[data] });
        if (data instanceof Uint8Array) resolve(JSON.parse(new TextDecoder().decode(data)));
      });
      send(port, body);
    });
  } finally {
    done.abort();
    close(port);
  }
}

/** @type {typeof Transport.connect} */
export function connect({ onopen, onmessage, onclose }) {
  const port = openPort("", language.tag);
  const cut = (/** @type {string} */ trouble) => {
    close(port);
    onclose(trouble, RETRY_MILLISECONDS);
  };
  port.addEventListener("message", ({ data }) => {
    if (data === true) onopen({ send: (message) => send(port, message), close: () => cut(t("The board is closed.")) });
    else if (typeof data === "string") cut(troubles[data]);
    else onmessage(data);
  });
}

/**
 * @param {MessagePort} port
 * @param {string | Uint8Array<ArrayBuffer>} message Its bytes are given away.
 */
function send(port, message) {
  const bytes = typeof message === "string" ? new TextEncoder().encode(message) : message;
  port.postMessage(bytes, [bytes.buffer]);
}

/** @param {MessagePort} port */
function close(port) {
  port.postMessage(null);
  port.close();
}
