// Loads Pyodide and chessrate, and answers the page's calls in order.
import { HOME, attachLists, changeKeptLists } from "./kept-lists.js";

let python;
let hasLibraries;
let queue = Promise.resolve();

// Pyodide fetches its own files and reports no progress, so the bytes are counted in passing.
// It also waits for ever after a failed fetch, so that is reported from here.
function watchDownloads(total) {
  const plainFetch = self.fetch;
  let received = 0;
  async function countBytes(reader) {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      postMessage({ state: "loading", share: Math.min(1, received / total) });
    }
  }
  const fail = () => postMessage({ state: "failed" });
  self.fetch = (...request) => {
    const fetching = plainFetch(...request);
    fetching.then((response) => (response.ok ? countBytes(response.clone().body.getReader()) : fail())).catch(fail);
    return fetching;
  };
  return () => (self.fetch = plainFetch);
}

async function download(name) {
  const response = await fetch(new URL(`../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function addToPath(pyodide, name, bytes) {
  pyodide.FS.writeFile(`/${name}`, bytes);
  pyodide.runPython(`import sys; sys.path.append("/${name}")`);
}

async function start(runtime) {
  const stopWatching = watchDownloads(runtime.bytes);
  const [pyodide, chessrate] = await Promise.all([
    import(`${runtime.url}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime.url, env: { CHESSRATE_HOME: HOME } })),
    download("chessrate.zip"),
  ]);
  stopWatching();
  addToPath(pyodide, "chessrate.zip", chessrate);
  await attachLists(pyodide.FS).catch(() => {}); // A browser that allows no storage has no lists.
  python = { pyodide, respond: pyodide.pyimport("chessrate.web.routes").respond };
  postMessage({ state: "ready" });
}

function unpacked(pair) {
  try {
    return pair.toJs();
  } finally {
    pair.destroy();
  }
}

async function changeLists({ route, body, file }) {
  const { FS, pyimport } = python.pyodide;
  // Mounting reads the file in place, where a copy of a whole list might not fit in memory.
  FS.mkdirTree("/chosen");
  FS.mount(FS.filesystems.WORKERFS, { files: file ? [file] : [] }, "/chosen");
  FS.chdir("/chosen");
  try {
    const onRows = (rows) => postMessage({ state: "ready", rows });
    const lists = pyimport("chessrate.web.browser_lists");
    return await changeKeptLists(FS, () => unpacked(lists.change_lists(route, body, onRows)));
  } finally {
    FS.chdir("/");
    FS.unmount("/chosen");
  }
}

async function answer(message) {
  const { route, body } = message;
  const hasFiles = body.includes('"files"') || route.startsWith("lists/");
  if (hasFiles && !hasLibraries) {
    addToPath(python.pyodide, "libraries.zip", await download("libraries.zip"));
    hasLibraries = true;
  }
  return route.startsWith("lists/") ? changeLists(message) : unpacked(python.respond(route, body));
}

async function handle(message) {
  if (message.runtime) return start(message.runtime).catch(() => postMessage({ state: "failed" }));
  if (!python) return;
  try {
    postMessage({ id: message.id, answer: await answer(message) });
  } catch (error) {
    postMessage({ id: message.id, fault: `The calculation failed: ${String(error).trim().split("\n").at(-1)}` });
  }
}

self.onmessage = ({ data }) => {
  queue = queue.then(() => handle(data));
};
