// One call(route, request), over whichever transport this copy of the page has.
import settings from "../settings.js";
import { overHttp } from "./http.js";
import { inWorker } from "./worker-client.js";

/** @typedef {(route: string, body: string, file: File | undefined, signal: AbortSignal) => Promise<[number, string]>} Send */
/**
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} state
 * @property {number} [share] How much of the calculator has come.
 * @property {number} [games] Rated so far.
 * @property {number} [rows] Of a list, stored so far.
 * @property {string} [message] Why it failed.
 * @property {boolean} [isSlow] A call has been out for long enough to show.
 */

const SLOW_MILLISECONDS = 1000;

// The request is at fault, so sending it again would not help.
export class Refusal extends Error {
  /** @param {Json} answer */
  constructor({ error, field, cause, place }) {
    super(error);
    Object.assign(this, { field, reason: cause, place });
  }
}

export class Cancelled extends Error {
  constructor() {
    super("Cancelled. What you entered is still here.");
  }
}

/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Set<{ isSlow: boolean }>} */
const calls = new Set();
/** @type {Status} */
let status = settings.runtime ? { state: "loading", share: 0 } : { state: "ready" };
let cancelling = new AbortController();

/** @param {Status} next */
function report(next) {
  status = { ...next, isSlow: [...calls].some(({ isSlow }) => isSlow) };
  for (const listener of listeners) listener(status);
}

const send = settings.runtime ? inWorker(settings.runtime, report) : overHttp;

/** @param {(status: Status) => void} listener */
export function watchStatus(listener) {
  listeners.add(listener);
  listener(status);
  return () => listeners.delete(listener);
}

// Ends every call that is out.
export function cancel() {
  cancelling.abort();
  cancelling = new AbortController();
}

// Times a call, from when the calculator is ready. Returns the function that ends that.
function timeCall() {
  const entry = { isSlow: false };
  let timer = 0;
  calls.add(entry);
  const stopWatching = watchStatus(({ state }) => {
    if (state !== "ready" || timer) return;
    timer = setTimeout(() => {
      entry.isSlow = true;
      report(status);
    }, SLOW_MILLISECONDS);
  });
  return () => {
    stopWatching();
    clearTimeout(timer);
    calls.delete(entry);
    if (entry.isSlow) report(status);
  };
}

/** @type {(route: string, request: Json, file?: File) => Promise<Json>} */
export async function call(route, request, file) {
  const { signal } = cancelling;
  const stopTiming = timeCall();
  try {
    const [code, text] = await send(route, JSON.stringify(request), file, signal);
    if (code !== 200) throw new Refusal(JSON.parse(text));
    return JSON.parse(text);
  } catch (error) {
    if (signal.aborted) throw new Cancelled();
    throw error instanceof SyntaxError ? new Error("The answer could not be read. Try again.") : error;
  } finally {
    stopTiming();
  }
}
