import { useLastAnswer } from "./store/answers.js";
import { Cancelled, call, Refusal } from "./transport/index.js";
import { useLayoutEffect, useRef, useState } from "./ui.js";

/** @typedef {{ request?: Json | null, answer?: Json, error?: (Error & { field?: string | null }) | null }} Outcome */

/** @type {Set<() => void>} For each answer on show that was cancelled or failed, what asks for it again. */
const retries = new Set();
/** @type {Set<(count: number) => void>} */
const listeners = new Set();

function announceRetries() {
  for (const listener of listeners) listener(retries.size);
}

// A function that asks again for every answer that was cancelled or failed. Null if there is none.
export function useRetry() {
  const [count, setCount] = useState(retries.size);
  useLayoutEffect(() => {
    listeners.add(setCount);
    return () => listeners.delete(setCount);
  }, []);
  if (count === 0) return null;
  return () => {
    for (const retry of [...retries]) retry();
  };
}

/**
 * The answer to `request`, which must keep its identity while it is unchanged. Null asks nothing.
 * One call is out at a time, and its answer is dropped if the request has changed since, so typing
 * never queues work and an old answer never replaces a newer one. After an error, or while waiting,
 * the last good answer stays, marked as stale. So does that of the last visit, until the first comes.
 * @param {string} route
 * @param {Json | null} request
 * @param {Json | null} question What that last answer is known by. Null keeps none.
 */
export function useAnswer(route, request, question = request) {
  const [state, setState] = useState(/** @type {Outcome} */ ({}));
  const line = useRef({ isBusy: false, latest: request }).current;
  line.latest = request;

  async function catchUp() {
    line.isBusy = true;
    for (let asked = null; line.latest && asked !== line.latest; ) {
      asked = line.latest;
      /** @type {Outcome} */
      const outcome = await call(route, asked).then(
        (answer) => ({ answer, error: null }),
        (error) => ({ error }),
      );
      // Cancelling also stops what was entered during the wait.
      if (outcome.error instanceof Cancelled) asked = line.latest;
      const settled = { ...outcome, request: asked };
      if (asked && asked === line.latest) setState((before) => ({ ...before, ...settled }));
    }
    line.isBusy = false;
  }

  useLayoutEffect(() => {
    if (!request) setState({});
    else if (state.request !== request && !line.isBusy) catchUp();
  }, [request]);

  const isWaiting = Boolean(request) && state.request !== request;
  const canRetry = !isWaiting && Boolean(state.error) && !(state.error instanceof Refusal);
  useLayoutEffect(() => {
    if (!canRetry) return;
    const retry = () => {
      setState(({ answer }) => ({ answer }));
      catchUp();
    };
    retries.add(retry);
    announceRetries();
    return () => {
      retries.delete(retry);
      announceRetries();
    };
  }, [canRetry]);

  const isStale = isWaiting || Boolean(state.error);
  const last = useLastAnswer(route, state.error instanceof Refusal ? null : question, isStale ? null : state.answer);
  return { answer: state.answer ?? last, error: state.error, isWaiting, isStale, isUnconfirmed: Boolean(last) };
}
