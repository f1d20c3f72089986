// One call(route, request), over whichever transport this copy of the page has.
import settings from "../settings.js";
import { overHttp } from "./http.js";
import { inWorker } from "./worker-client.js";

export class Refusal extends Error {
  constructor({ error, field, cause, place }) {
    super(error);
    Object.assign(this, { field, reason: cause, place });
  }
}

const listeners = new Set();
let status = { state: settings.runtime ? "loading" : "ready", share: 0 };

function report(next) {
  status = next;
  for (const listener of listeners) listener(status);
}

const send = settings.runtime ? inWorker(settings.runtime, report) : overHttp;

export function watchStatus(listener) {
  listeners.add(listener);
  listener(status);
  return () => listeners.delete(listener);
}

export async function call(route, request, file) {
  const [code, text] = await send(route, JSON.stringify(request), file);
  if (code !== 200) throw new Refusal(JSON.parse(text));
  return JSON.parse(text);
}
