// The answers of Game and Event before Python has loaded, read from tables that systems/quick.py describes.
// They have the shape of Python's, without the notes and the working, and are null for whatever a table does
// not cover. A test holds them to Python's.

/** @import { Row } from "./parts/game-list.js" */
/** @typedef {{ rating: number, k?: number, born?: number, floor?: number, prior_games?: number }} Player */
/** @typedef {{ opponent: number | null, score: number, reason?: string }} Game `reason` is why it is not rated. */

const SCORES = { win: 1, draw: 0.5, loss: 0 };
const ROW_SCORES = new Map(Object.entries({ W: 1, D: 0.5, L: 0, "": Number.NaN }));
const CURVE = { reach: 600, step: 10, lowest: 100 };
const MOST_GAMES = 60;

/** @type {(steps: [number, number | null][], at: number) => number | null} */
const lookUp = (steps, at) => steps.findLast(([from]) => from <= at)?.[1] ?? null;

/** @type {(text: string, lowest: number, highest: number) => number} NaN unless it is one, in that range. */
const whole = (text, lowest, highest) =>
  /^[1-9]\d*$/.test(text) && +text >= lowest && +text <= highest ? +text : Number.NaN;

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(make: (score: number) => Json) => Json} */
const byResult = (make) => Object.fromEntries(Object.entries(SCORES).map(([name, score]) => [name, make(score)]));

/** @type {(tables: Json | undefined, kind: string | undefined, now: Date) => Json | null} */
function tableFor(tables, kind, now) {
  // Python goes by the device's own date, and not by UTC.
  const today = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  const table = kind ? tables?.[kind] : Object.values(tables ?? {})[0];
  return table && today >= table.since && today < table.until ? { ...table, year: now.getFullYear() } : null;
}

/** @type {(table: Json, rating: number, opponent: number) => number} */
function expectedScore(table, rating, opponent) {
  const cap = lookUp(table.cap, rating) ?? Infinity;
  const lead = Math.max(-cap, Math.min(cap, rating - opponent));
  const hundredths = lookUp(table.expected, lead);
  return hundredths === null ? 1 / (1 + 10 ** (-lead / table.scale)) : hundredths / 100;
}

/** @type {(table: Json, player: Player, games: number) => number} */
function kFor(table, { rating, k, born, prior_games: prior = Infinity }, games) {
  const effective = lookUp(table.effective_games, rating);
  if (effective) return table.k_numerator / (Math.min(prior, effective) + games);
  const isJunior = born && table.year - born <= table.junior_age;
  const listed = k ?? Number(lookUp(isJunior ? table.junior_k : table.k, rating));
  return Math.min(listed, Math.floor((table.k_limit ?? Infinity) / games));
}

/** @type {(table: Json, player: Player, games: Game[]) => Json} */
function rated(table, player, games) {
  const { rating } = player;
  const counted = games.filter(({ reason }) => !reason);
  const k = kFor(table, player, counted.length);
  const rows = games.map(({ opponent, score, reason = null }) => {
    const expected = reason ? null : expectedScore(table, rating, Number(opponent));
    const change = expected === null ? 0 : k * (score - expected);
    return { opponent, score, expected, change, counted: !reason, reason };
  });
  const [score, expected] = [sum(counted.map((game) => game.score)), sum(rows.map((row) => row.expected ?? 0))];
  const earned = k * (score - expected);
  const bonus = Math.max(0, earned - (lookUp(table.bonus_hurdle, counted.length) ?? Infinity));
  const floor = player.floor ?? lookUp(table.floor, rating) ?? -Infinity;
  const change = Math.max(table.is_exact ? Math.round(100 * earned) / 100 : earned + bonus, floor - rating);
  const rounded = table.is_exact
    ? rating + Math.sign(change) * Math.round(Math.abs(change))
    : Math.round(rating + change);
  return {
    ...{ rating, change, score, bonus, games: rows, notes: [], messages: [], steps: [] },
    ...(counted.length > 0 || !table.k_numerator ? { k, expected } : { k: null, expected: null }),
    new_rating: rounded < (table.unrated_below ?? -Infinity) ? null : rounded,
    new_rating_exact: rating + change,
  };
}

/** @type {(table: Json, games: Game[]) => number | null} */
function performance(table, games) {
  const opponents = games.filter(({ reason }) => !reason).map(({ opponent }) => Number(opponent));
  const score = sum(games.map((game) => (game.reason ? 0 : game.score)));
  const lead = lookUp(table.performance, Math.round((100 * score) / opponents.length));
  if (lead !== null) return Math.round(sum(opponents) / opponents.length) + lead;
  if (score === 0 || score === opponents.length) return null;
  let found = 0;
  for (let step = table.highest; step > 1e-9; step /= 2) {
    found += sum(opponents.map((each) => expectedScore(table, found, each))) < score ? step : -step;
  }
  return Number(found.toFixed(6));
}

/** @type {(table: Json, rating: string, entries: Json) => Player | null} */
function playerOf(table, rating, entries) {
  /** @type {Player} */
  const player = { rating: whole(rating, table.lowest, table.highest) };
  for (const [name, text] of Object.entries(entries)) {
    const [lowest, highest] = table.entries[name] ?? [];
    if (text) Object.assign(player, { [name]: whole(text, lowest, highest) });
  }
  return Object.values(player).includes(Number.NaN) || Number(player.floor) > player.rating ? null : player;
}

/** @type {(tables: Json | undefined, request: Json, now: Date) => Json | null} */
export function quickGame(tables, request, now) {
  const table = tableFor(tables, "", now);
  if (!table || !Object.hasOwn(SCORES, request.result)) return null;
  const ks = table.entries.k ? [request.k, request.opponent_k || (table.shares_k && request.k)] : [];
  const [own, other] = [request.rating, request.opponent].map((text, side) => playerOf(table, text, { k: ks[side] }));
  if (!own || !other) return null;

  /** @type {(player: Player, opponent: Player, score: number) => Json} */
  const side = (player, { rating }, score) => ({
    ...rated(table, player, [{ opponent: rating, score }]),
    system: request.system,
  });
  const results = byResult((score) => side(own, other, score));
  const player = results[request.result];
  const ratings = new Set([other.rating]);
  for (let each = own.rating - CURVE.reach; each <= own.rating + CURVE.reach; each += CURVE.step) {
    if (each >= CURVE.lowest && each <= table.highest) ratings.add(each);
  }
  return {
    player,
    opponent: side(other, own, 1 - player.score),
    prospects: { opponent: other.rating, expected: player.expected, ...results },
    curve: [...ratings].sort((a, b) => a - b).map((each) => [each, expectedScore(table, own.rating, each)]),
  };
}

/** @type {(text: string) => Row[] | null} The games of a link, as the page itself writes them. */
export function quickRows(text) {
  const found = text.split(/\s+/).map((word) => /^(?:bye|([WDL]?)(?:unr|([1-9]\d{2,3})))$/.exec(word));
  if (found.includes(null) || found.length > MOST_GAMES) return null;
  return found.map((each) =>
    each?.[0] === "bye" ? { result: "bye", opponent: "" } : { result: each?.[1] ?? "", opponent: each?.[2] ?? "0" },
  );
}

/** @type {(table: Json, row: Row, rows: Row[]) => Game | null} The score of a game to play is NaN. */
function gameOf(table, { result, opponent, name, after }, rows) {
  if (result === "bye") return { opponent: null, score: 1, reason: result };
  const score = ROW_SCORES.get(result);
  const mayBeJoined = result && rows.slice(0, after ?? 0).some((row) => !row.result && row.opponent === opponent);
  if (score === undefined || name || mayBeJoined) return null;
  if (opponent === "0") return table.unrated_opponent && { opponent: null, score, reason: table.unrated_opponent };
  const rating = whole(opponent, table.lowest, table.highest);
  return rating ? { opponent: rating, score } : null;
}

/** @type {(rateWith: (more: Game[]) => Json, toPlay: Game[], rating: number, target: number | null) => Json} */
function outlookOf(rateWith, toPlay, rating, target) {
  const counting = toPlay.filter(({ reason }) => !reason);
  const finishes = Array.from({ length: 2 * counting.length + 1 }, (_, halves) => {
    const scored = counting.map((game, index) => ({ ...game, score: Math.max(0, Math.min(1, halves / 2 - index)) }));
    return { ...rateWith(scored), score: halves / 2 };
  });
  /** @param {number | null} least */
  const scoreFor = (least) =>
    finishes.find((/** @type {Json} */ each) => least && each.new_rating >= least)?.score ?? null;
  return { games: counting.length, finishes, break_even: scoreFor(rating), target, target_score: scoreFor(target) };
}

/** @type {(tables: Json | undefined, request: Json, now: Date) => Json | null} */
export function quickEvent(tables, { system, kind, rating, target, rows, ...entries }, now) {
  const table = tableFor(tables, kind, now);
  const player = table && playerOf(table, rating, entries);
  if (!table || !player || !rows?.length || rows.length > MOST_GAMES) return null;
  /** @type {Game[]} */
  const games = rows.map((/** @type {Row} */ row) => gameOf(table, row, rows));
  const aim = target ? whole(target, table.lowest, table.highest) : null;
  if (!games.every(Boolean) || Number.isNaN(aim)) return null;

  const [played, toPlay] = [games.filter(({ score }) => score >= 0), games.filter(({ score }) => Number.isNaN(score))];
  let isSure = true;
  /** @param {Game[]} some */
  const rate = (some) => {
    const result = rated(table, player, some);
    const exact = result.new_rating_exact;
    // On a half, the last bit of a float decides the rounding.
    const isOnHalf = Math.abs((exact % 1) - 0.5) < 1e-6;
    if (!table.is_exact && (isOnHalf || exact < table.lowest)) isSure = false;
    return result;
  };
  const rateWith = (/** @type {Game[]} */ more) => rate([...played, ...more]);
  const result = {
    ...rate(played),
    system,
    kind: table.kind,
    performance: performance(table, played),
    pending: toPlay.map((game) => ({
      opponent: game.opponent,
      ...byResult((score) => rateWith([{ ...game, score }])),
    })),
    outlook: toPlay.length > 0 || aim ? outlookOf(rateWith, toPlay, player.rating, aim) : null,
  };
  const running = played.map((_, index) => rate(played.slice(0, index + 1)).change);
  return isSure ? { result, running } : null;
}
