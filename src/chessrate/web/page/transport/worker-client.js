// The transport of the static site: Python, in a worker.
const NOT_LOADED = "The calculator could not be loaded. Check the connection, then reload the page.";
/** @type {Record<string, string>} */
const FAULTS = {
  download: "A part of the calculator could not be fetched. Check the connection, then try again.",
  calculation:
    "The calculation failed, through a fault in chessrate or a lack of memory. What you entered is still here.",
};

/**
 * @param {Json} runtime
 * @param {(status: import("./index.js").Status) => void} report
 * @returns {import("./index.js").Send}
 */
export function inWorker(runtime, report) {
  // The page's security policy binds a worker that starts from a blob, and not one from a URL.
  // In Firefox such a worker's static imports pass the service worker by, and so fail offline.
  // A dynamic import does not, but messages can arrive before it ends.
  const source = `
    const early = [];
    self.onmessage = (event) => early.push(event);
    import(${JSON.stringify(new URL("worker.js", import.meta.url))}).then(
      () => early.forEach((event) => self.onmessage(event)),
      () => postMessage({ state: "failed" }),
    );`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Map<number, { message: Json, resolve: (answer: [number, string]) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  let lastId = 0;
  let hasFailed = false;
  let isStarting = true;
  let worker = start();
  // WebKit freezes a page that is left. A worker frozen while it opens the store would hold up the next page's.
  addEventListener("pagehide", () => isStarting && worker.terminate());
  addEventListener("pageshow", ({ persisted }) => {
    if (!(persisted && isStarting)) return;
    worker = start();
    for (const { message } of waiting.values()) worker.postMessage(message);
  });

  function start() {
    const started = new Worker(address, { type: "module" });
    started.onerror = fail;
    started.onmessage = ({ data }) => started === worker && receive(data);
    started.postMessage({ runtime: { ...runtime, site: document.baseURI } });
    return started;
  }

  /** @param {Json} data */
  function receive(data) {
    if (hasFailed) return;
    if (data.state === "failed") return fail();
    if (data.state === "ready") isStarting = false;
    if (data.state) return report({ ...data, state: data.state });
    const caller = waiting.get(data.id);
    waiting.delete(data.id);
    report({ state: "ready" });
    if (data.answer) caller?.resolve(data.answer);
    else caller?.reject(new Error(FAULTS[data.fault]));
    // After a fault, Python may be out of memory or unable to run at all.
    if (data.fault === "calculation" && waiting.size === 0) restart();
  }

  /** @param {string} message */
  function rejectAll(message) {
    for (const { reject } of waiting.values()) reject(new Error(message));
    waiting.clear();
  }

  function fail() {
    hasFailed = true;
    report({ state: "failed", message: NOT_LOADED });
    rejectAll(NOT_LOADED);
  }

  function restart() {
    worker.terminate();
    [worker, isStarting] = [start(), true];
    report({ state: "loading", share: 1 });
  }

  // Interrupting Python needs shared memory, which a plain host's headers do not allow.
  function abort() {
    if (waiting.size === 0) return;
    rejectAll("Cancelled.");
    restart();
  }

  return (route, body, file, signal) =>
    new Promise((resolve, reject) => {
      if (hasFailed) throw new Error(NOT_LOADED);
      signal.addEventListener("abort", abort);
      const message = { id: ++lastId, route, body, file };
      waiting.set(lastId, { message, resolve, reject });
      worker.postMessage(message);
    });
}
