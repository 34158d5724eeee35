// A scatter plot of a nim-sequence.
import { fill, h } from "../lib/dom.js";
import { formatCount } from "../lib/format.js";
import { svg } from "../lib/icons.js";
import { t } from "../lib/say.js";
import { caption } from "./games/drawing.js";
import { upTo } from "./games/heaps.js";

/** @typedef {import("./sequence.js").Sequence} Sequence */

const MOST_BANDS = 40;

/** Multiples of 1, 2 or 5 times a power of ten, in at most so many steps. @param {number} most @param {number} steps */
function ticks(most, steps) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / steps)));
  const step = power * ([1, 2, 5].find((factor) => most / (factor * power) <= steps) ?? 10);
  return upTo(Math.floor(most / step) + 1).map((i) => i * step);
}

/**
 * @param {Sequence} sequence
 * @param {number} width
 * @param {number} height
 * @param {{bare?: boolean}} [look] A bare plot has no axes.
 */
export function plot({ values, period, preperiod, maxValue }, width, height, { bare = false } = {}) {
  const [last, highest] = [values.length - 1, Math.max(maxValue, 1)];
  const [left, right, top, bottom] = bare
    ? [4, width - 4, 4, height - 4]
    : [20 + 7 * formatCount(highest).length, width - 16, 36, height - 30];
  const x = (/** @type {number} */ heap) => left + ((right - left) * heap) / last;
  const y = (/** @type {number} */ value) => bottom - ((bottom - top) * value) / highest;
  const size = Math.min(7, Math.max(last < 300 ? 4 : last < 3000 ? 3 : 2, (0.9 * (right - left)) / last));

  // Dots that would cover each other are drawn once, so that a million heaps cost no more than the plot has room for.
  const drawn = new Uint8Array(width * height);
  let dots = "";
  values.forEach((value, heap) => {
    const place = Math.floor(y(value) / 1.5) * width + Math.floor(x(heap) / 1.5);
    if (!drawn[place]) dots += `M${x(heap).toFixed(1)} ${y(value).toFixed(1)}h0`;
    drawn[place] = 1;
  });

  const periods = period ? Math.ceil((last - preperiod) / period) : 0;
  const bandWidth = periods <= MOST_BANDS ? period : last;
  const bands = upTo(periods <= MOST_BANDS ? periods : 1)
    .map((i) => preperiod + i * bandWidth)
    .map((first, i) =>
      svg("rect", {
        class: i % 2 ? "band" : "band even",
        x: x(first),
        y: top - 10,
        width: x(Math.min(first + bandWidth, last)) - x(first),
        height: bottom - top + 18,
      }),
    );
  const late = x(preperiod) > width / 2;
  const axes = bare
    ? []
    : [
        ...bands,
        ...ticks(highest, 8).flatMap((value) => [
          svg("path", { class: "rule", d: `M${left} ${y(value)}H${right}` }),
          caption(formatCount(value), left - 12, y(value), "tick end"),
        ]),
        ...ticks(last, (right - left) / 90).map((heap) =>
          caption(formatCount(heap), x(heap), bottom + 20, x(heap) > width - 30 ? "tick end" : "tick middle"),
        ),
        ...(period
          ? [
              svg("path", { class: "onset", d: `M${x(preperiod)} 4V${bottom + 8}` }),
              caption(
                t("period {period, number} from {heap, number}", { period, heap: preperiod }),
                x(preperiod) + (late ? -7 : 7),
                12,
                late ? "note end" : "note",
              ),
            ]
          : []),
      ];
  const element = svg(
    "svg",
    { class: "play-plot", viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...axes,
    svg("path", { class: "dots", d: dots, "stroke-width": size }),
  );
  return {
    element,
    x,
    y,
    heapAt: (/** @type {number} */ across) => Math.round((last * (across - left)) / (right - left)),
  };
}

/**
 * Returns a plot that fits its place, and reads out the heap that the pointer or the arrow keys choose.
 * @param {Sequence} sequence
 * @param {AbortSignal} signal
 */
export function explorablePlot(sequence, signal) {
  const { values } = sequence;
  const cursor = svg("circle", { class: "cursor", r: 7 });
  const reading = h("p", { class: "play-reading figure", "aria-hidden": "true" });
  /** @type {ReturnType<typeof plot> | undefined} */
  let drawn;
  let heap = sequence.maxAt;

  function choose(/** @type {number} */ wanted) {
    heap = Math.max(0, Math.min(values.length - 1, wanted));
    const text = t("Heap {heap, number} has value {value, number}", { heap, value: values[heap] });
    Object.assign(frame, { ariaValueNow: heap, ariaValueText: text });
    fill(reading, text);
    cursor.setAttribute("transform", `translate(${drawn?.x(heap)} ${drawn?.y(values[heap])})`);
  }

  const point = (/** @type {PointerEvent} */ event) =>
    drawn && choose(drawn.heapAt(event.clientX - frame.getBoundingClientRect().x));
  const page = sequence.period || Math.ceil(values.length / 20);
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -page,
    PageUp: page,
    Home: -Infinity,
    End: Infinity,
  };
  const frame = h("div", {
    class: "play-plot-frame",
    dir: "ltr",
    role: "slider",
    tabindex: 0,
    "aria-label": t("Heap"),
    "aria-valuemin": 0,
    "aria-valuemax": values.length - 1,
    onpointerdown: point,
    onpointermove: point,
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (!Object.hasOwn(steps, event.key) || event.altKey) return;
      event.preventDefault();
      choose(heap + steps[event.key]);
    },
  });
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth === 0) return;
    drawn = plot(sequence, frame.clientWidth, frame.clientHeight);
    fill(frame, drawn.element).firstElementChild?.append(cursor);
    choose(heap);
  });
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
  return h("div", {}, frame, reading);
}
