// The answers of web/record.py.

import type { Question, Review } from "../../parts/review.js";

export interface SavedEvent {
  id: string;
  event: string;
  start: string;
  end: string;
  kind?: string;
  games: number;
}

export interface GameOutcome {
  /** Why the game is not rated, if it is not. */
  reason: string | null;
  change: number | null;
  opponent: string;
  rating: number | null;
  system: string;
  /** The change under each further system that rates it. */
  further: [string, number | null][];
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
  events: SavedEvent[];
  /** What saved events give the fields that are blank. */
  from_events: Entries;
}

/** Of page/record-import. */
export interface Imported extends Review {
  player: string;
}

/** Of page/record-event. */
export interface Saved extends Review {
  saved_as: string;
  /** To the record that the event leaves. */
  former_changes: Entries;
}
