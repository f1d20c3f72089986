/** What web/club.py and web/club_import.py answer. */

export interface Contents {
  /** In the order of play, and between the members that are left after merges. */
  games: { id: string; white: string; black: string; is_covered: boolean }[];
  members: { id: string; games: number; merged: string[]; can_be_deleted: boolean }[];
}

export interface GameLines {
  count: number;
  games: string[];
}

export interface Question {
  key: string;
  text: string;
  choices: Record<string, string>;
  answer: string;
  games: string[];
}

export interface Review {
  /** To the stored fields. Null deletes one. */
  changes: Entries;
  name: string | null;
  found: number;
  known: number;
  added: GameLines;
  entered: GameLines;
  deleted: GameLines;
  corrected: GameLines;
  newcomers: string[];
  /** Each with a member's id, or "" for a new member. */
  names: [string, string][];
  questions: Question[];
  needs_day: boolean;
  notes: string[];
  may_be_misread: boolean;
}
