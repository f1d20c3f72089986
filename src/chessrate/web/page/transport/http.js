// The transport under `chessrate serve`.
const NO_SERVER = "chessrate is no longer running on this computer. Start it again, then try again.";
const FAILED = "The calculation failed. The window in which chessrate was started shows why.";

/** @type {import("./index.js").Send} */
export async function overHttp(route, body, file, signal) {
  let status, text;
  try {
    // A file is the whole body, so that neither end has to hold it in memory.
    const address = file ? `${route}?${new URLSearchParams({ name: file.name, request: body })}` : route;
    const content = file ? { body: file } : { headers: { "Content-Type": "application/json" }, body };
    const response = await fetch(address, { method: "POST", signal, ...content });
    [status, text] = [response.status, await response.text()];
  } catch {
    throw new Error(NO_SERVER);
  }
  if (status >= 500 && ![503, 507].includes(status)) throw new Error(FAILED);
  return [status, text];
}
