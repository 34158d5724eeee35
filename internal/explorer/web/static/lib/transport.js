// How the page reaches its service: here, the server. The static site has site/transport.js in this file's place.
import { language } from "./language.js";
import { t } from "./say.js";

/**
 * @typedef {{result?: any, error?: string}} Answer
 *
 * @typedef {object} Link It carries one board's messages.
 * @property {(message: string | Uint8Array<ArrayBuffer>) => void} send Does nothing once the link is cut.
 * @property {() => void} close Frees the board.
 *
 * @typedef {object} Listeners
 * @property {(link: Link) => void} onopen
 * @property {(message: Uint8Array<ArrayBuffer>) => void} onmessage
 * @property {(trouble: string, retryMilliseconds: number) => void} onclose The board is forgotten by then.
 */

const TRY_AGAIN_LATER = 1013;
const LOST = t("The server does not answer. Is conway serve still running?");

/** @type {boolean} Without one, the page leaves out what needs a machine. */
export const hasServer = true;

/**
 * Calls a JSON route. It rejects only if the signal aborts.
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function call(route, body, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body, signal };
  try {
    const response = await fetch(`api/${route}?lang=${language.tag}`, request);
    return await response.json();
  } catch (error) {
    if (signal?.aborted) throw error;
    return { error: LOST };
  }
}

/**
 * Asks for a new board.
 * @param {Listeners} listeners
 */
export function connect({ onopen, onmessage, onclose }) {
  const socket = new WebSocket(new URL(`socket?lang=${language.tag}`, location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  /** @type {Link} */
  const link = {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
    close: () => socket.close(),
  };
  socket.addEventListener("open", () => onopen(link));
  socket.addEventListener("message", ({ data }) => onmessage(new Uint8Array(data)));
  socket.addEventListener("close", ({ code, reason }) => {
    const n = reason.replaceAll(/\D/g, "");
    const full = t("The server already has {n, plural, one {# board} other {# boards}} open. Close a tab.", {
      n,
    });
    if (code === TRY_AGAIN_LATER) onclose(full, 5000);
    else onclose(LOST, 1000);
  });
}
