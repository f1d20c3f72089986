// The last answer to a request, to show on a return visit while Python loads.
import settings from "../settings.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { readAnswer, writeAnswer } from "./records.js";

/** @type {Set<unknown>} */
const onShow = new Set();
const changes = new EventTarget();

/** @param {unknown} question It can hold whole files, so it is known by two 32-bit hashes and its length. */
function keyOf(question) {
  const text = JSON.stringify(question);
  let [a, b] = [0, 0];
  for (let at = 0; at < text.length; at += 1) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return `${text.length} ${a} ${b}`;
}

/**
 * Keeps `answer`, and until there is one, gives what was kept for the same question.
 * @param {string} route
 * @param {Json | null} question It must keep its identity while it is unchanged.
 * @param {Json | null | undefined} answer Python's, to this very question.
 * @returns {Json | undefined}
 */
export function useLastAnswer(route, question, answer) {
  const [found, setFound] = useState(/** @type {{ question?: Json, last?: Json }} */ ({}));
  const own = useRef({ key: "", isAnswered: false }).current;
  own.isAnswered ||= Boolean(answer);
  useLayoutEffect(() => {
    // A server answers sooner than the store does.
    if (!settings.runtime || !question || (own.isAnswered && !answer)) return;
    const key = keyOf([route, question]);
    const work = answer
      ? writeAnswer(key, answer, own.key)
      : readAnswer(key).then((last) => setFound({ question, last }));
    work.catch(() => {});
    if (answer) own.key = key;
  }, [question, answer]);

  const last = !own.isAnswered && found.question === question ? found.last : undefined;
  useLayoutEffect(() => {
    if (!last) return;
    onShow.add(own);
    changes.dispatchEvent(new Event("change"));
    return () => {
      onShow.delete(own);
      changes.dispatchEvent(new Event("change"));
    };
  }, [last]);
  return last;
}

/** Whether anything on show is a last answer that Python has yet to confirm. */
export function useIsUnconfirmed() {
  const [isAny, setAny] = useState(false);
  useEffect(() => {
    const update = () => setAny(onShow.size > 0);
    update();
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return isAny;
}
