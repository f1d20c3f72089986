import { createContext } from "../ui.js";

/** Opens a new draft of the view on show, with the given entries. The present ones stay in Saved. */
export const NewDraft = createContext(/** @type {(entries: Entries, source?: "example") => void} */ (() => {}));
