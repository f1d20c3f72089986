// The Game view's answer before Python has loaded, read from a table that systems/quick.py describes.
// It has the shape of Python's answer, without the notes and the working. A test holds it to Python's.

const SCORES = new Map([
  ["win", 1],
  ["draw", 0.5],
  ["loss", 0],
]);
const CURVE = { reach: 600, step: 10, lowest: 100 };

/** @type {(steps: [number, number | null][], at: number) => number | null} */
const lookUp = (steps, at) => steps.findLast(([from]) => from <= at)?.[1] ?? null;

/** @type {(text: string, lowest: number, highest: number) => number | null} */
const whole = (text, lowest, highest) =>
  /^[1-9]\d*$/.test(text) && +text >= lowest && +text <= highest ? +text : null;

/** @type {(table: Json, rating: number, opponent: number) => number} */
function expectedScore(table, rating, opponent) {
  const cap = lookUp(table.cap, rating) ?? Infinity;
  const lead = Math.max(-cap, Math.min(cap, rating - opponent));
  const hundredths = lookUp(table.expected, lead);
  return hundredths === null ? 1 / (1 + 10 ** (-lead / table.scale)) : hundredths / 100;
}

/** @type {(table: Json, rating: number, opponent: number, k: number, score: number) => Json} */
function outcome(table, rating, opponent, k, score) {
  const earned = k * (score - expectedScore(table, rating, opponent));
  const floor = lookUp(table.floor, rating) ?? -Infinity;
  const change = Math.max(table.is_exact ? Math.round(100 * earned) / 100 : earned, floor - rating);
  const rounded = table.is_exact
    ? rating + Math.sign(change) * Math.round(Math.abs(change))
    : Math.round(rating + change);
  const isUnrated = rounded < (table.unrated_below ?? -Infinity);
  return { change, new_rating: isUnrated ? null : rounded, new_rating_exact: rating + change };
}

/** @type {(table: Json, rating: number, given?: string) => number | null} */
const kFor = (table, rating, given) =>
  given && table.highest_k ? whole(given, 1, table.highest_k) : lookUp(table.k, rating);

/** @type {(table: Json, rating: number, opponent: number) => number[][]} */
function curve(table, rating, opponent) {
  const ratings = new Set([opponent]);
  for (let each = rating - CURVE.reach; each <= rating + CURVE.reach; each += CURVE.step) {
    if (each >= CURVE.lowest && each <= table.highest) ratings.add(each);
  }
  return [...ratings].sort((a, b) => a - b).map((each) => [each, expectedScore(table, rating, each)]);
}

/**
 * Null for whatever the table does not cover.
 * @param {Json | null | undefined} table
 * @param {Json} request
 * @param {Date} now
 * @returns {Json | null}
 */
export function quickGame(table, request, now) {
  // Python goes by the device's own date, and not by UTC.
  const today = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  if (!table || today < table.since || today >= table.until) return null;
  const [own, other] = [request.rating, request.opponent].map((text) => whole(text, table.lowest, table.highest));
  const score = SCORES.get(request.result);
  if (own === null || other === null || score === undefined) return null;
  const k = kFor(table, own, request.k);
  const otherK = kFor(table, other, request.opponent_k || (table.shares_k ? request.k : ""));
  if (k === null || otherK === null) return null;

  const shared = { system: request.system, notes: [], messages: [], steps: [] };
  const results = [...SCORES].map(([name, each]) => [name, outcome(table, own, other, k, each)]);
  return {
    player: { ...shared, rating: own, k, score, ...outcome(table, own, other, k, score) },
    opponent: {
      ...shared,
      rating: other,
      k: otherK,
      score: 1 - score,
      ...outcome(table, other, own, otherK, 1 - score),
    },
    prospects: { opponent: other, expected: expectedScore(table, own, other), ...Object.fromEntries(results) },
    curve: curve(table, own, other),
  };
}
