// The transport under `chessrate serve`.
export async function overHttp(route, body) {
  let response;
  try {
    response = await fetch(route, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  } catch {
    throw new Error("The local server does not answer. Start it again with: chessrate serve");
  }
  if (response.status >= 500 && response.status !== 503) throw new Error("The calculation failed. The terminal shows why.");
  return [response.status, await response.text()];
}
