// What the page's modules pass to each other.

/** A request or an answer. Its keys are declared in Python, and docs/reference.md lists them. */
// biome-ignore lint/suspicious/noExplicitAny: a second copy of Python's types would drift.
type Json = Record<string, any>;

/** What the user has entered in a view. It is stored, so it holds only what JSON can. */
type Entries = Json;

interface ViewProps {
  fields: Entries;
  change: (changes: Entries) => void;
}

interface FormState extends ViewProps {
  error?: { message: string; field?: string | null } | null;
}

/** For a view that reaches other records than its own. */
interface DeskProps extends ViewProps {
  work: import("./store/open-record.js").OpenRecord;
  desk: import("./store/record-store.js").RecordStore;
  open: (work: import("./store/open-record.js").OpenRecord) => void;
}

interface ViewSpec {
  title: string;
  View: (props: DeskProps) => unknown;
  /** What a new record is called, in a view whose records are never drafts. */
  firstName?: string;
  /** Whether its records are built up over time, so that the page offers a backup where they are at risk. */
  needsBackup?: boolean;
  /** What the page's Undo is called in a view that has another. */
  undoLabel?: string;
  /** The entries of a new visit. */
  fields: Entries;
  /** Whether the address holds the entries, so that a link shares them. */
  isLinked?: boolean;
  /** The entries as a link holds them, where that differs: each is text. */
  /** What the visitor prefers, in place of some of `fields`. A link never takes these. */
  ownFields?: () => Entries;
  linked?: (fields: Entries) => Entries;
  /** A few words for the list of what is saved. */
  describe?: (fields: Entries) => string;
}
