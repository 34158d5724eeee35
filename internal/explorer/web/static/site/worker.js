// The worker: it loads the engine, hands it the ports that pages open, and starts it again if it stops.
// The engine is internal/explorer/worker, and engine.js is the other end of these ports.

/**
 * @typedef {{tag: string, about: string, catalogue: string} | null} LanguageFiles Null stands for English.
 * @typedef {(route: string, language: LanguageFiles, port: MessagePort, done: () => void) => void} Serve
 */

/** The site's builder fills this in. */
const BUILD = { bytes: 0 };

const RETRY_MILLISECONDS = 3000;
const NOT_LOADED = "notLoaded";
const STOPPED = "stopped";

const scope = /** @type {any} */ (globalThis);
/** @type {Set<MessagePort>} */
const pages = new Set();
/** @type {Set<MessagePort>} The boards and calls that the engine has, or will have once it has started. */
const ports = new Set();
/** @type {import("./engine.js").Status} */
const status = { loaded: 0, ready: false, trouble: "" };
/** @type {[module: WebAssembly.Module, extras: ArrayBuffer, runtime: unknown] | undefined} */
let parts;
/** @type {Promise<Serve | null> | null} */
let engine = null;
/** @type {any} Go's runtime for the running engine. */
let go = null;

/** @param {Partial<typeof status>} news */
function announce(news) {
  Object.assign(status, news);
  for (const page of pages) page.postMessage(status);
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count Hears of each piece.
 */
async function download(name, count) {
  const response = await fetch(import.meta.resolve(name));
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  const counter = new TransformStream({
    transform(piece, controller) {
      count(piece.length);
      controller.enqueue(piece);
    },
  });
  return response.body.pipeThrough(counter);
}

function load() {
  let bytes = 0;
  const count = (/** @type {number} */ more) => {
    bytes += more;
    announce({ loaded: bytes / BUILD.bytes });
  };
  const compile = (/** @type {ReadableStream} */ zipped) => {
    const code = zipped.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
  };
  return Promise.all([
    download("./engine.bin", count).then(compile),
    download("./extras.zip", count).then((stream) => new Response(stream).arrayBuffer()),
    import(import.meta.resolve("./wasm_exec.js")),
  ]);
}

/** Requests wait meanwhile, so a link that was followed on a poor connection still opens. */
async function loadInTheEnd() {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      console.warn(error);
      announce({ trouble: NOT_LOADED });
    }
    await new Promise((resolve) => {
      setTimeout(resolve, RETRY_MILLISECONDS);
    });
    announce({ loaded: 0, trouble: "" });
  }
}

/** @returns {Promise<Serve>} */
async function start() {
  parts ??= await loadInTheEnd();
  const [module, extras] = parts;
  go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  /** @type {Serve} */
  const serve = await new Promise((started) => {
    scope.host = { extras: new Uint8Array(extras), started };
    go.run(instance).finally(() => stop(STOPPED));
  });
  announce({ ready: true, trouble: "" });
  return serve;
}

/**
 * Cuts every port. The next one that is opened starts a new engine.
 * @param {string} trouble
 */
function stop(trouble) {
  // Go's timers would hold on to the old engine's memory, and wake it.
  for (const timer of go?.["_scheduledTimeouts"].values() ?? []) clearTimeout(timer);
  go = engine = null;
  for (const port of ports) {
    port.postMessage(trouble);
    port.close();
  }
  ports.clear();
  announce({ ready: false, trouble });
}

function running() {
  engine ??= start().catch((error) => {
    console.warn(error);
    stop(STOPPED);
    return null;
  });
  return engine;
}

/** @type {Map<string, LanguageFiles>} */
const languages = new Map([["en", null]]);

/** The engine speaks English until a language's files have come. @param {string} tag */
async function filesOf(tag) {
  const read = async (/** @type {string} */ name) =>
    new Response(await download(`../languages/${tag}/${name}`, () => {})).text();
  try {
    if (!languages.has(tag)) {
      const [about, catalogue] = await Promise.all([read("language.json"), read("engine.json")]);
      languages.set(tag, { tag, about, catalogue });
    }
  } catch (error) {
    console.warn(error);
  }
  return languages.get(tag) ?? null;
}

/** @param {MessageEvent<{route: string, language: string}>} event */
async function open({ data: { route, language }, ports: [port] }) {
  ports.add(port);
  const files = await filesOf(language);
  const serve = await running();
  if (!serve || !ports.has(port)) return;
  port.postMessage(true);
  serve(route, files, port, () => ports.delete(port));
}

addEventListener("message", ({ ports: [page] }) => {
  pages.add(page);
  page.addEventListener("message", open);
  page.start();
  page.postMessage(status);
  running();
});

// A trap, or a stack that is too deep, leaves Go in no state to go on.
addEventListener("error", () => go && stop(STOPPED));
