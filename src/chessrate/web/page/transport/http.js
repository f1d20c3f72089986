// The transport under `chessrate serve`.
const NO_SERVER = "chessrate is no longer running on this computer. Start it again, then try again.";
const FAILED = "The calculation failed. The window in which chessrate was started shows why.";

/** @type {import("./index.js").Send} */
export async function overHttp(route, body, _file, signal) {
  let status, text;
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal,
    });
    [status, text] = [response.status, await response.text()];
  } catch {
    throw new Error(NO_SERVER);
  }
  if (status >= 500 && status !== 503) throw new Error(FAILED);
  return [status, text];
}
