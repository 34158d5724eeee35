import { call } from "./transport.js";

/** A Refusal is an error whose message is meant for the user. */
export class Refusal extends Error {}

/**
 * Calls a JSON route, and throws a Refusal with its error.
 * @param {string} name
 * @param {unknown} [input]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function api(name, input = {}, signal) {
  const { result, error } = await call(name, JSON.stringify(input), signal);
  if (error !== undefined) throw new Refusal(error);
  return result;
}

/**
 * @typedef {Record<"id" | "name" | "called" | "kind" | "description" | "finder", string> & {aliases?: string[], rows: string[]}} Entry
 * @typedef {{start: boolean, folder: boolean, catalogue: Entry[]} & Record<string, unknown>} Setup
 */

/** @type {Promise<Setup> | undefined} */
let asked;

/** Says what the server was started with. @returns {Promise<Setup>} */
export const setup = () => (asked ??= api("setup"));
