// The answers of web/record.py.

export interface Question {
  id: string;
  text: string;
  /** The wording of each answer. */
  choices: Record<string, string>;
}

export interface GameOutcome {
  /** Why the game is not rated, if it is not. */
  reason: string | null;
  change: number | null;
  opponent: string;
  rating: number | null;
}

/** Of page/record. */
export interface Standing {
  /** As `career` gives it, with only the games that are not rated. */
  result: Json;
  charts: { points: Json[]; is_by_date: boolean }[];
  /** By the game's id. */
  outcomes: Record<string, GameOutcome>;
  /** With the changes that each answer makes. */
  disputes: { question: Question; changes: Record<string, Entries> }[];
}

/** Of page/record-import and page/record-event. It has no changes while it has questions. */
export interface Proposal {
  changes: Entries;
  found: number;
  added: number;
  filled: number;
  corrected: number;
  questions: Question[];
  player: string;
  notes: string[];
}
