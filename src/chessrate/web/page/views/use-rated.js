import { blamingFiles, filesOf } from "../parts/files.js";
import { useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { applicable } from "./corrections.js";

/** @typedef {ReturnType<typeof useRated>} Rated */

/**
 * The tournament is rated as it stands, and then with the corrections. The first answer says which lists and players
 * there are, and so which corrections apply. It also keeps the table on show when a correction is refused.
 * @param {Entries} fields
 * @param {Json} options
 */
export function useRated(fields, options) {
  const [repeats, setRepeats] = useState(0);
  const plainRequest = useMemo(() => {
    const files = filesOf(fields);
    return files && { files, ...options, players: fields.players ? [fields.players] : [] };
  }, [fields.files ?? fields.pasted, fields.players, JSON.stringify(options), repeats]);
  // Typing a correction moves no player, so it does not ask again.
  const plain = useAnswer(
    "page/tournament",
    useMemo(() => plainRequest && { ...plainRequest, corrections: fields.corrections }, [plainRequest]),
    plainRequest,
  );

  const applied = useMemo(() => applicable(fields.corrections ?? [], plain.answer), [fields.corrections, plain.answer]);
  const rows = applied.map(({ row }) => row);
  /** @type {Json | null} */
  const request = useMemo(
    () =>
      plainRequest && rows.length ? { ...plainRequest, players: [...plainRequest.players, ...rows] } : plainRequest,
    [plainRequest, JSON.stringify(rows)],
  );
  const isCorrected = request !== plainRequest && (!plain.isStale || plain.isUnconfirmed);
  const corrected = useAnswer("page/tournament-corrected", isCorrected ? request : null);

  const answering = isCorrected ? { ...corrected, answer: corrected.answer ?? plain.answer } : plain;
  const error = blamingFiles(answering.error);
  // The players file was accepted without the corrections, so a fault that is not in it is theirs.
  const isTheirs = isCorrected && error?.field === "players" && !error.place?.file;
  // While the next answer is awaited, the rows may no longer be the ones that the error counts.
  const refused = useMemo(
    () => (isTheirs ? applied[error.place?.row - 1 - (plainRequest?.players.length ?? 0)] : undefined),
    [answering.error],
  );
  return {
    request,
    answering,
    applied,
    /** For a change that the request does not show, such as a newly stored list. */
    rateAgain: () => setRepeats((before) => before + 1),
    /** @type {Json[]} */
    events: (request && error?.field !== "files" && answering.answer?.events) || [],
    error: isTheirs ? null : error,
    /** `at` is missing where corrections are each sound, and do not fit together. */
    fault: isTheirs ? { at: refused, message: String(error.reason) } : null,
  };
}
