// A page's way to its engine. Messages wait in the channel until its far end has been given to a worker.

/**
 * @typedef {object} Status
 * @property {number} loaded The share of the engine that has come.
 * @property {boolean} ready
 * @property {string} trouble Why it did not start, as a name in troubles.js, or "".
 */

const { port1, port2 } = new MessageChannel();
port1.start();

/** Send it to the worker, which may be this page's own or one that several share. */
export const farEnd = port2;

/**
 * Calls a listener whenever the engine's status changes.
 * @param {(status: Status) => void} listener
 */
export function onStatus(listener) {
  port1.addEventListener("message", ({ data }) => listener(data));
}

/**
 * Returns a port to a route, or with "" to a new board. Send it bytes, and null when done.
 * It sends true when it is open, then bytes, and the name of the trouble if it is cut.
 * @param {string} route
 * @param {string} language The tag of the language to answer in.
 */
export function openPort(route, language) {
  const channel = new MessageChannel();
  port1.postMessage({ route, language }, [channel.port2]);
  channel.port1.start();
  return channel.port1;
}
