// The syntax of messages, which Go's package say describes and reads alike. Here <name>…</name> is markup too.

/**
 * @typedef {object} Language A language.json, with its folder's name as the tag.
 * @property {string} tag
 * @property {string} name
 * @property {"ltr" | "rtl"} direction
 * @property {string} group
 * @property {number} groupFrom
 * @property {string} decimal
 * @property {string} comma
 * @property {string} and
 * @property {string} [andBeforeLatin]
 * @property {string} or
 *
 * @typedef {string | {name: string, kind?: string, forms?: Record<string, Part[]>, inside?: Part[]}} Part
 * @typedef {(...children: (Node | string)[]) => Node} Wrapper
 * @typedef {string | number | bigint} Value
 * @typedef {Record<string, Value | Node | Wrapper>} Values
 */

const TOKEN = /\{(\w+)(?:\}|, (number)\}|, (plural),)|<(\w+)>(?=.*<\/\4>)|<\/\w+>|[^{}#<]+|./sy;
const FORM_OPENING = /\s*(=\d+|[a-z]+) ?\{/y;

/** @type {Map<string, Part[]>} */
const parsed = new Map();

/** @param {string} message */
function parse(message) {
  let at = 0;
  const take = (/** @type {RegExp} */ pattern) => {
    pattern.lastIndex = at;
    const match = pattern.exec(message);
    if (match) at = pattern.lastIndex;
    return match;
  };

  /**
   * @param {string} end What closes these parts.
   * @param {string} counted The value for which # stands.
   */
  function readParts(end, counted) {
    /** @type {Part[]} */
    const parts = [];
    let depth = 0;
    for (let token = take(TOKEN); token; token = take(TOKEN)) {
      const [text, name, number, plural, tag] = token;
      if (text === end && depth === 0) break;
      if (text === "{") depth++;
      if (text === "}" && depth > 0) depth--;
      if (plural) parts.push({ name, forms: readForms(name) });
      else if (name) parts.push({ name, kind: number });
      else if (tag) parts.push({ name: tag, inside: readParts(`</${tag}>`, counted) });
      else if (text === "#" && counted) parts.push({ name: counted, kind: "number" });
      else parts.push(text.replaceAll("⟦", "\u2066").replaceAll("⟧", "\u2069"));
    }
    return parts;
  }

  /** @param {string} counted */
  function readForms(counted) {
    /** @type {Record<string, Part[]>} */
    const forms = {};
    for (let form = take(FORM_OPENING); form; form = take(FORM_OPENING)) forms[form[1]] = readParts("}", counted);
    at++;
    return forms;
  }

  return readParts("", "");
}

/** Keeps a text's own direction from mixing with that of the sentence around it. @param {string} text */
export const isolate = (text) => `\u2068${text}\u2069`;

/** Puts values into the messages of one language. */
export class Formatter {
  #language;
  #plurals;

  /** @param {Language} language */
  constructor(language) {
    this.#language = language;
    this.#plurals = new Intl.PluralRules([language.tag, "en"]);
  }

  /**
   * @param {string} message
   * @param {Values} values
   */
  format(message, values) {
    const parts = parsed.get(message) ?? parse(message);
    parsed.set(message, parts);
    return this.#fill(parts, values);
  }

  /**
   * @param {Part[]} parts
   * @param {Values} values
   * @returns {(string | Node)[]}
   */
  #fill(parts, values) {
    return parts.flatMap((part) => {
      if (typeof part === "string") return part;
      const value = values[part.name] ?? `{${part.name}}`;
      if (typeof value === "function") return value(...this.#fill(part.inside ?? [], values));
      if (typeof value === "object") return value;
      if (part.forms) return this.#fill(this.#form(part.forms, String(value)), values);
      return this.keepDirection(part.kind ? this.number(value) : String(value));
    });
  }

  /**
   * All but whole numbers take the form "other". Of a long one, only the last digits matter.
   * @param {Record<string, Part[]>} forms
   * @param {string} numeral
   */
  #form(forms, numeral) {
    const digits = /^-?(\d+)$/.exec(numeral)?.[1];
    const name = digits && this.#plurals.select(Number(digits.length > 7 ? `1${digits.slice(-6)}` : digits));
    return forms[`=${numeral}`] ?? forms[name || "other"] ?? forms.other ?? [];
  }

  /** @param {string} text */
  keepDirection(text) {
    return this.#language.direction === "rtl" && !/^\d*$/.test(text) ? isolate(text) : text;
  }

  /**
   * Gives a decimal numeral of any length the language's separators. It leaves any other text alone.
   * @param {Value} value
   */
  number(value) {
    const { group, groupFrom, decimal } = this.#language;
    const [, sign, whole, fraction] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(String(value)) ?? [];
    if (!whole) return String(value);
    const startsGroup = (/** @type {number} */ i) => i > 0 && (whole.length - i) % 3 === 0 && whole.length >= groupFrom;
    const grouped = Array.from(whole, (digit, i) => (startsGroup(i) ? group + digit : digit)).join("");
    return sign + grouped + (fraction ? decimal + fraction : "");
  }

  /**
   * @param {Value[]} items
   * @param {"and" | "or" | "comma"} link What stands before the last.
   */
  list(items, link) {
    const words = items.map((item) => this.keepDirection(String(item)));
    const last = words.pop() ?? "";
    const { comma, andBeforeLatin } = this.#language;
    const before = (link === "and" && /^\u2068*[ -~]/.test(last) && andBeforeLatin) || this.#language[link];
    return words.length === 0 ? last : words.join(comma) + before + last;
  }
}
