// A view's fields, kept in the address's fragment, which a browser never sends anywhere.
// Format 1 is #v=1&view=NAME&FIELD=VALUE..., and links in that form must keep opening.
const VERSION = "1";

export function readLink(fragment) {
  const { v, view, ...fields } = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (v === VERSION) return { view, fields };
  return { isUnknown: v !== undefined };
}

export function writeLink(view, fields) {
  return `#${new URLSearchParams({ v: VERSION, view, ...withoutBlanks(fields) })}`;
}

export function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => String(value ?? "").trim()));
}
