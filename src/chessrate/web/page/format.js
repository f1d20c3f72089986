// Figures and messages, as the page shows them.
export const SYSTEMS = { elo: "Elo", fide: "FIDE", uschess: "US Chess" };
export const RESULTS = { 1: "Win", 0.5: "Draw", 0: "Loss" };

export const figure = (value, places = 2) => (value == null ? "" : String(Number(value.toFixed(places))));
export const rating = (value) => (value == null ? "unrated" : figure(value));
export const percent = (share) => `${(100 * share).toFixed(0)}%`;
export const points = (score) => String(score).replace(/^0?\.5$|\.5$/, "½");
export const listName = ({ system, kind }) => `${SYSTEMS[system]} ${kind ?? ""}`.trim();
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// FIDE's changes are exact in hundredths.
export function signed(change, system) {
  const size = Math.abs(change);
  const digits = system === "fide" ? size.toFixed(2).replace(/0$/, "") : size.toFixed(1);
  return (Number(digits) === 0 ? "" : change > 0 ? "+" : "−") + digits;
}

export const FIELD_LABELS = {
  k: "K",
  born: "Born",
  prior_games: "Earlier games",
  peak: "Peak rating",
  kind: "List",
  date: "First day",
  event: "Other events",
  other_rating: "Other ratings",
  players: "Players file",
  start: "Starting rating",
  compare_k: "Compare K",
  initial: "Starting ratings",
};

export function labelOf(name) {
  return FIELD_LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

// Notes name the command's options. Here they name the page's fields.
export function forPage(message) {
  return message
    .replaceAll(/(?:in|with) --players/g, "for the player, or in a players file")
    .replace("--player shows", "a player's card shows")
    .replace(/run chessrate players update.*/, "store one under “FIDE's list”.")
    .replace("chessrate history", "the Club view")
    .replaceAll(/(?<=^|[ (])--([a-z][a-z0-9-]*)/g, (_, option) => `“${labelOf(option.replaceAll("-", "_"))}”`);
}
