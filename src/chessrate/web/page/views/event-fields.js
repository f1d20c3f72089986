// The fields of the Event view for each system. Names are the command's options.
import { number } from "../parts/fields.js";

const DATE = { name: "date", type: "date" };
const BORN = { name: "born", placeholder: "year" };
const PEAK = number("peak");

export const EVENT_FIELDS = {
  elo: {
    usual: [number("k", { placeholder: "32" })],
    rare: [number("floor")],
  },
  fide: {
    usual: [
      number("k", { placeholder: "worked out" }),
      { name: "kind", options: { "": "Standard", rapid: "Rapid", blitz: "Blitz" } },
      BORN,
    ],
    rare: [
      number("prior_games"),
      PEAK,
      DATE,
      { name: "time_control", placeholder: "90+30" },
      number("standard_rating", { hint: "If new to rapid or blitz" }),
      number("match_length", { hint: "If this is a match" }),
      { name: "list_month", placeholder: "2024-03" },
      number("unrated_as", { label: "Unrated count as", hint: "In the performance only" }),
      { name: "approved_fast", label: "Approved as standard at 45+30", isCheck: true },
      { name: "events", label: "Other events", lines: 2, isList: true, hint: "Of the same month, one on each line: rating=1990 W1850 D2040" },
    ],
  },
  uschess: {
    usual: [number("prior_games", { placeholder: "established" }), { name: "time_control", placeholder: "G/90;d5" }, number("floor")],
    rare: [
      { name: "kind", options: { "": "By time control", regular: "Regular", quick: "Quick", dual: "Dual", blitz: "Blitz" } },
      DATE,
      PEAK,
      { name: "record", label: "Earlier results", options: { "": "Mixed", "all-wins": "All wins", "all-losses": "All losses" } },
      { ...BORN, hint: "If unrated" },
      number("initial_rating", { hint: "If unrated" }),
      number("prize_under", { label: "Large prize under" }),
      number("bonus_threshold"),
      { name: "other_ratings", lines: 2, isList: true, hint: "If unrated, one on each line: fide:1850" },
      { name: "online", label: "Rated online", isCheck: true },
      { name: "match", label: "A match", isCheck: true },
      { name: "life_master", label: "Original Life Master", isCheck: true },
    ],
  },
};
