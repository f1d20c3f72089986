/** What web/club.py and web/club_import.py answer. */

import type { Review as SharedReview } from "../../parts/review.js";

export interface Contents {
  /** In the order of play, and between the members that are left after merges. */
  games: { id: string; white: string; black: string; season?: string; is_covered: boolean }[];
  members: { id: string; games: number; merged: string[]; can_be_deleted: boolean }[];
}

export interface Review extends SharedReview {
  name: string | null;
  newcomers: string[];
  /** Each with a member's id, or "" for a new member. */
  names: [string, string][];
  needs_day: boolean;
  may_be_misread: boolean;
}
