import { Refusal } from "../lib/api.js";
import { connect } from "../lib/transport.js";

/** @import { Link } from "../lib/transport.js" */
/**
 * @typedef {object} Reply
 * @property {number} id
 * @property {string} [error]
 * @property {string[]} [members] The patterns of an archive, if the error is that it has several.
 * @property {any} [result]
 * @property {any} [state]
 * @property {Uint8Array<ArrayBuffer>} body
 */

const NEWLINE = 10;

/**
 * A Socket carries one board's requests, and connects again when it is cut.
 * A message is a line of JSON, then bytes.
 */
export class Socket {
  /** @type {Map<number, (reply: Reply) => void>} */
  #pending = new Map();
  #lastID = 0;
  /** Why the board cannot be reached, or "" while it can. */
  trouble = "";
  /** @type {Promise<Link | null>} */
  #opened;
  #signal;
  #onchange;

  /**
   * @param {AbortSignal | undefined} signal Closes the socket for good.
   * @param {() => void} onchange Called when the trouble begins or ends. The server has forgotten the board by then.
   */
  constructor(signal, onchange) {
    this.#signal = signal;
    this.#onchange = onchange;
    this.#opened = this.#connect();
  }

  /** @returns {Promise<Link | null>} */
  #connect() {
    return new Promise((resolve) => {
      const closed = new AbortController();
      connect({
        onopen: (link) => {
          resolve(link);
          this.#signal?.addEventListener("abort", link.close, { signal: closed.signal });
          if (this.#signal?.aborted) link.close();
          else this.#setTrouble("");
        },
        onmessage: (message) => this.#receive(message),
        onclose: (trouble, retryMilliseconds) => {
          closed.abort();
          resolve(null);
          this.#lose(trouble, retryMilliseconds);
        },
      });
    });
  }

  /**
   * @param {string} trouble
   * @param {number} retryMilliseconds
   */
  #lose(trouble, retryMilliseconds) {
    this.#opened = Promise.resolve(null);
    const retry = () => {
      if (!this.#signal?.aborted) this.#opened = this.#connect();
    };
    if (!this.#signal?.aborted) {
      this.#setTrouble(trouble);
      setTimeout(retry, retryMilliseconds);
    }
    for (const [id, settle] of this.#pending) settle({ id, error: trouble, body: new Uint8Array() });
  }

  /** @param {string} trouble */
  #setTrouble(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#onchange();
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  #receive(message) {
    const end = message.indexOf(NEWLINE);
    const reply = {
      ...JSON.parse(new TextDecoder().decode(message.subarray(0, end))),
      body: message.subarray(end + 1),
    };
    this.#pending.get(reply.id)?.(reply);
  }

  /**
   * Sends a request. BigInts travel as decimal strings. The reply may hold an error.
   * @param {string} op
   * @param {unknown} [args]
   * @param {{body?: string | Uint8Array, signal?: AbortSignal}} [extra] The signal asks the server to stop early.
   * @returns {Promise<Reply>}
   */
  async request(op, args, { body = "", signal } = {}) {
    const link = await this.#opened;
    this.#signal?.throwIfAborted();
    if (!link) throw new Refusal(this.trouble);
    const id = ++this.#lastID;
    const cancel = () => link.send(pack({ id, op: "cancel" }, ""));
    link.send(pack({ id, op, args }, body));
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    const reply = await new Promise((resolve) => {
      this.#pending.set(id, resolve);
    });
    this.#pending.delete(id);
    signal?.removeEventListener("abort", cancel);
    this.#signal?.throwIfAborted();
    return reply;
  }
}

/**
 * @param {object} heading
 * @param {string | Uint8Array} body
 */
function pack(heading, body) {
  const text = JSON.stringify(heading, (_, value) => (typeof value === "bigint" ? String(value) : value));
  if (typeof body === "string") return `${text}\n${body}`;
  const line = new TextEncoder().encode(`${text}\n`);
  const message = new Uint8Array(line.length + body.length);
  message.set(line);
  message.set(body, line.length);
  return message;
}
