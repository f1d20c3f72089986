import settings from "../settings.js";
import { Refusal } from "../transport/index.js";
import { useRef } from "../ui.js";

/**
 * Python's answer, or until its first one comes, that of the system's tables.
 * @template {{ answer?: Json | null, error?: Error | null, isStale: boolean, isUnconfirmed?: boolean }} Answering
 * @param {Answering} answering
 * @param {(tables: Json | undefined, request: Json, now: Date) => Json | null} quick
 * @param {Json | null} request
 * @returns {Answering}
 */
export function useFirstAnswer(answering, quick, request) {
  // Python's very first answer may be to entries that have changed since.
  const hasCaughtUp = useRef(false);
  hasCaughtUp.current ||= Boolean(answering.answer) && !answering.isStale;
  const isPythonsTurn = hasCaughtUp.current || answering.isUnconfirmed || answering.error instanceof Refusal;
  const answer = request && !isPythonsTurn && quick(settings.systems[request.system]?.quickTables, request, new Date());
  return answer ? { ...answering, answer, error: null, isWaiting: false, isStale: false } : answering;
}
