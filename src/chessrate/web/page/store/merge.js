// Joins two sets of changes to the same entries: those of two tabs, or an undo and what came after.

export const isSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
  a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @type {(value: unknown) => value is Json} */
const isObject = (value) => value?.constructor === Object;
/** @type {(value: unknown) => value is Json[]} */
const hasIds = (value) =>
  Array.isArray(value) && new Set(value.map((each) => each?.id).filter(Boolean)).size === value.length;
/** @type {(list: Json[]) => Json} */
const byId = (list) => Object.fromEntries(list.map((each) => [each.id, each]));

/**
 * Objects are joined key by key, and lists whose items have ids item by item. Anything else that
 * both have changed is a clash, which `ours` wins.
 * @template T
 * @param {T} base What both began with.
 * @param {T} ours
 * @param {T} theirs
 * @param {() => void} [onClash]
 * @returns {T}
 */
export function merge(base, ours, theirs, onClash) {
  if (isSame(base, ours)) return theirs;
  if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
  if (isObject(base) && isObject(ours) && isObject(theirs)) {
    const keys = Object.keys({ ...theirs, ...ours });
    const joined = keys.map((key) => [key, merge(base[key], ours[key], theirs[key], onClash)]);
    return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
  }
  if (hasIds(base) && hasIds(ours) && hasIds(theirs)) {
    const joined = merge(byId(base), byId(ours), byId(theirs), onClash);
    const order = theirs.map(({ id }) => id);
    for (const [at, { id }] of ours.entries()) if (!order.includes(id)) order.splice(at, 0, id);
    return /** @type {T} */ (order.flatMap((id) => joined[id] ?? []));
  }
  onClash?.();
  return ours;
}

/**
 * Two states of a record, cut down to the entries in which they differ.
 * @type {(before: import("./records.js").State, after: import("./records.js").State) => import("./records.js").Difference}
 */
export function difference(before, after) {
  const keys = Object.keys({ ...before.fields, ...after.fields });
  const changed = keys.filter((key) => !isSame(before.fields[key], after.fields[key]));
  /** @param {import("./records.js").State} state */
  const cut = ({ name, deleted, source, fields }) => ({
    ...{ name, deleted, source },
    fields: Object.fromEntries(changed.filter((key) => key in fields).map((key) => [key, fields[key]])),
  });
  return { before: cut(before), after: cut(after) };
}
