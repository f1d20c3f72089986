import settings from "../settings.js";
import { Refusal } from "../transport/index.js";

/**
 * Python's answer, or until its first one comes, that of the system's tables.
 * @template {{ answer?: Json | null, error?: Error | null }} Answering
 * @param {Answering} answering
 * @param {(tables: Json | undefined, request: Json, now: Date) => Json | null} quick
 * @param {Json} request
 * @returns {Answering}
 */
export function withFirstAnswer(answering, quick, request) {
  const isPythonsTurn = answering.answer || answering.error instanceof Refusal;
  const answer = !isPythonsTurn && quick(settings.systems[request.system]?.quickTables, request, new Date());
  return answer ? { ...answering, answer, isWaiting: false, isStale: false } : answering;
}
