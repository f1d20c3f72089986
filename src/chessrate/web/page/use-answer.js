import { call } from "./transport/index.js";
import { useLayoutEffect, useRef, useState } from "./ui.js";

// The answer to `request`, which must keep its identity while it is unchanged. Null asks nothing.
// One call is out at a time, and its answer is dropped if the request has changed since, so typing
// never queues work and an old answer never replaces a newer one. After an error, or while waiting,
// the last good answer stays, marked as stale.
export function useAnswer(route, request, known) {
  const [state, setState] = useState(known ? { request, answer: known } : {});
  const line = useRef({ isBusy: false }).current;
  line.latest = request;

  async function catchUp() {
    line.isBusy = true;
    for (let asked; line.latest && asked !== line.latest; ) {
      asked = line.latest;
      const outcome = await call(route, asked).then(
        (answer) => ({ answer, error: null }),
        (error) => ({ error }),
      );
      const settled = { ...outcome, request: asked };
      if (asked === line.latest) setState((before) => ({ ...before, ...settled }));
    }
    line.isBusy = false;
  }

  useLayoutEffect(() => {
    if (!request) setState({});
    else if (state.request !== request && !line.isBusy) catchUp();
  }, [request]);

  const isWaiting = Boolean(request) && state.request !== request;
  return { answer: state.answer, error: state.error, isWaiting, isStale: isWaiting || Boolean(state.error) };
}
