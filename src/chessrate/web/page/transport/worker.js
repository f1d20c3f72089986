// Loads Pyodide and chessrate, and answers the page's calls in order.
import { attachLists, changeKeptLists, HOME } from "./kept-lists.js";

/** @type {{ pyodide: Json, loader: Json, runtime: Json }} */
let python;
let queue = Promise.resolve();

class DownloadError extends Error {}

/** @type {(response: Response, onBytes: (count: number) => void) => Promise<void>} */
async function countBytes(response, onBytes) {
  const reader = response.clone().body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) onBytes(part.value.length);
}

/**
 * Pyodide fetches its own files and reports no progress, so the bytes are counted in passing.
 * It also waits for ever after a failed fetch, so that is reported from here.
 * @param {number} total
 */
function watchDownloads(total) {
  const plainFetch = self.fetch;
  let received = 0;
  const fail = () => postMessage({ state: "failed" });
  /** @param {number} count */
  function onBytes(count) {
    received += count;
    if (self.fetch !== plainFetch) postMessage({ state: "loading", share: Math.min(1, received / total) });
  }
  self.fetch = (...request) => {
    const fetching = plainFetch(...request);
    fetching.then((response) => (response.ok ? countBytes(response, onBytes) : fail())).catch(fail);
    return fetching;
  };
  return () => {
    self.fetch = plainFetch;
  };
}

/** @type {(url: URL, onBytes?: (count: number) => void) => Promise<Uint8Array>} */
async function download(url, onBytes) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    if (onBytes) await countBytes(response, onBytes);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new DownloadError(String(url), { cause });
  }
}

/** @param {string} name */
const downloadText = async (name) => new TextDecoder().decode(await download(new URL(`../${name}`, import.meta.url)));

/** @param {Json} runtime */
async function start(runtime) {
  const stopWatching = watchDownloads(runtime.bytes);
  const indexURL = new URL(`${runtime.folder}/`, runtime.site).href;
  const [pyodide, source, modules, first] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL, env: { CHESSRATE_HOME: HOME } }),
    ),
    downloadText("loader.py"),
    downloadText("modules.json"),
    download(new URL(runtime.bundles[runtime.first].path, runtime.site)),
  ]);
  stopWatching();
  pyodide.runPython(source);
  const loader = pyodide.globals.get("Loader")("/bundles", pyodide.toPy(JSON.parse(modules)));
  loader.add(runtime.first, pyodide.toPy(first));
  await attachLists(pyodide.FS).catch(() => {}); // A browser that allows no storage has no lists.
  python = { pyodide, loader, runtime };
  await untilAnswered(() => attempt("chessrate.web.routes", "respond", "", ""));
  postMessage({ state: "ready" });
}

/** @param {string} name */
async function addBundle(name) {
  const { pyodide, loader, runtime } = python;
  const { path, bytes } = runtime.bundles[name];
  let received = 0;
  postMessage({ state: "ready", share: 0 });
  const packed = await download(new URL(path, runtime.site), (count) => {
    received += count;
    postMessage({ state: "ready", share: received / bytes });
  });
  loader.add(name, pyodide.toPy(packed));
  postMessage({ state: "ready" });
}

/**
 * A status and its text, or the name of a bundle that Python lacks.
 * @typedef {[number, string] | string} Attempt
 */

/** @type {(module: string, name: string, ...values: unknown[]) => Attempt} */
function attempt(module, name, ...values) {
  const outcome = python.loader.attempt(module, name, ...values);
  if (typeof outcome === "string") return outcome;
  try {
    return outcome.toJs();
  } finally {
    outcome.destroy();
  }
}

/** @param {() => Attempt | Promise<Attempt>} work */
async function untilAnswered(work) {
  for (;;) {
    const outcome = await work();
    if (typeof outcome !== "string") return outcome;
    await addBundle(outcome);
  }
}

/** @param {Json} message */
async function changeLists({ route, body, file }) {
  const { FS } = python.pyodide;
  // Mounting reads the file in place, where a copy of a whole list might not fit in memory.
  FS.mkdirTree("/chosen");
  FS.mount(FS.filesystems.WORKERFS, { files: file ? [file] : [] }, "/chosen");
  FS.chdir("/chosen");
  try {
    const onRows = (/** @type {number} */ rows) => postMessage({ state: "ready", rows });
    return await changeKeptLists(FS, () => attempt("chessrate.web.browser_lists", "change_lists", route, body, onRows));
  } finally {
    FS.chdir("/");
    FS.unmount("/chosen");
  }
}

/** @param {Json} message */
function answer(message) {
  if (message.route.startsWith("lists/")) return changeLists(message);
  const onGames = (/** @type {number} */ games) => postMessage({ state: "ready", games });
  return attempt("chessrate.web.routes", "respond_with_progress", message.route, message.body, onGames);
}

/** @param {Json} message */
async function handle(message) {
  try {
    if (message.runtime) await start(message.runtime);
    else if (python) postMessage({ id: message.id, answer: await untilAnswered(() => answer(message)) });
  } catch (error) {
    console.error(error);
    if (message.runtime) postMessage({ state: "failed" });
    else postMessage({ id: message.id, fault: error instanceof DownloadError ? "download" : "calculation" });
  }
}

self.onmessage = ({ data }) => {
  queue = queue.then(() => handle(data));
};
