// The transport of the static site: Python, in a worker.
const FAILED = "The calculator could not be loaded. Check the connection, then reload the page.";

export function inWorker(runtime, report) {
  // The page's security policy binds a worker that starts from a blob, and not one from a URL.
  const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  const waiting = new Map();
  let lastId = 0;
  let hasFailed = false;

  function fail() {
    hasFailed = true;
    report({ state: "failed", message: FAILED });
    for (const { reject } of waiting.values()) reject(new Error(FAILED));
    waiting.clear();
  }

  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if (data.state === "failed") return fail();
    if (data.state) return hasFailed || report(data);
    const { resolve, reject } = waiting.get(data.id);
    waiting.delete(data.id);
    return data.answer ? resolve(data.answer) : reject(new Error(data.fault));
  };
  worker.postMessage({ runtime: { ...runtime, url: new URL(`${runtime.folder}/`, document.baseURI).href } });

  return (route, body, file) =>
    new Promise((resolve, reject) => {
      if (hasFailed) throw new Error(FAILED);
      waiting.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, route, body, file });
    });
}
