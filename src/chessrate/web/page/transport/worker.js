// Loads Pyodide and chessrate, and answers the page's calls in order.
let python;
let libraries;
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
    import(`${runtime.url}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime.url })),
    download("chessrate.zip"),
  ]);
  stopWatching();
  addToPath(pyodide, "chessrate.zip", chessrate);
  python = { pyodide, respond: pyodide.pyimport("chessrate.web.routes").respond };
  postMessage({ state: "ready" });
}

async function answer({ route, body }) {
  // Only files can need the libraries for workbooks and reports.
  if (!libraries && body.includes('"files"')) {
    addToPath(python.pyodide, "libraries.zip", await download("libraries.zip"));
    libraries = true;
  }
  const pair = python.respond(route, body);
  try {
    return pair.toJs();
  } finally {
    pair.destroy();
  }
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
