// Loads Pyodide and chessrate, and answers the page's calls in order.
import { attachLists, changeKeptLists, HOME } from "./kept-lists.js";

/** @type {Json} */
let python;
let queue = Promise.resolve();
// Of the call in hand. Python may have taken the failed import for something else.
let hasDownloadFailed = false;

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

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Blocks, as only a worker may, because an import cannot await.
 * @param {URL} url
 */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
  } catch (error) {
    hasDownloadFailed = true;
    throw error;
  }
  return new Uint8Array(request.response);
}

/** @param {string} name */
const downloadText = async (name) => new TextDecoder().decode(await download(new URL(`../${name}`, import.meta.url)));

/** @param {Json} runtime */
async function start(runtime) {
  const stopWatching = watchDownloads(runtime.bytes);
  const indexURL = new URL(`${runtime.folder}/`, runtime.site).href;
  const urlOf = (/** @type {string} */ bundle) => new URL(runtime.bundles[bundle], runtime.site);
  const [pyodide, source, modules, first] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
      loadPyodide({ indexURL, env: { CHESSRATE_HOME: HOME } }),
    ),
    downloadText("loader.py"),
    downloadText("modules.json"),
    download(urlOf(runtime.first)),
  ]);
  stopWatching();
  pyodide.runPython(source);
  const fetchBundle = (/** @type {string} */ bundle) => pyodide.toPy(downloadNow(urlOf(bundle)));
  const loader = pyodide.globals.get("Loader")("/bundles", pyodide.toPy(JSON.parse(modules)), fetchBundle);
  loader.add(runtime.first, pyodide.toPy(first));
  await attachLists(pyodide.FS).catch(() => {}); // A browser that allows no storage has no lists.
  pyodide.pyimport("chessrate.web.routes");
  python = pyodide;
  postMessage({ state: "ready" });
}

/** @type {(module: string, name: string, ...values: unknown[]) => [number, string]} */
function callPython(module, name, ...values) {
  const answer = python.pyimport(module)[name](...values);
  try {
    return answer.toJs();
  } finally {
    answer.destroy();
  }
}

/** @param {Json} message */
async function changeLists({ route, body, file }) {
  const { FS } = python;
  // Mounting reads the file in place, where a copy of a whole list might not fit in memory.
  FS.mkdirTree("/chosen");
  FS.mount(FS.filesystems.WORKERFS, { files: file ? [file] : [] }, "/chosen");
  FS.chdir("/chosen");
  try {
    const onRows = (/** @type {number} */ rows) => postMessage({ state: "ready", rows });
    return await changeKeptLists(FS, () =>
      callPython("chessrate.web.browser_lists", "change_lists", route, body, onRows),
    );
  } finally {
    FS.chdir("/");
    FS.unmount("/chosen");
  }
}

/** @param {Json} message */
function answer(message) {
  if (message.route.startsWith("lists/")) return changeLists(message);
  const onGames = (/** @type {number} */ games) => postMessage({ state: "ready", games });
  return callPython("chessrate.web.routes", "respond_with_progress", message.route, message.body, onGames);
}

/** @param {Json} message */
async function handle(message) {
  hasDownloadFailed = false;
  let outcome;
  try {
    if (message.runtime) return await start(message.runtime);
    if (!python) return;
    outcome = { answer: await answer(message) };
  } catch (error) {
    console.error(error);
    if (message.runtime) return postMessage({ state: "failed" });
    outcome = { fault: "calculation" };
  }
  postMessage({ id: message.id, ...(hasDownloadFailed ? { fault: "download" } : outcome) });
}

self.onmessage = ({ data }) => {
  queue = queue.then(() => handle(data));
};
