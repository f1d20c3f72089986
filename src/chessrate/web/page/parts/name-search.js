// Finding a name as it is typed. The letters are those of model/names.py.

/** @type {Record<string, string>} */
const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i", ß: "ss" };

/** @type {(text: string, letters: Record<string, string>) => string} */
const translated = (text, letters) => text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);

/**
 * Müller as muller, and as mueller.
 * @param {string} text
 */
function spellings(text) {
  const lower = text.normalize().toLowerCase();
  return [lower, translated(lower, SPELLED_OUT)].map((each) =>
    translated(each.normalize("NFD").replace(/[\p{M}'`’]/gu, ""), PLAIN_LETTERS),
  );
}

/**
 * A test of whether a name holds every word of `search`.
 * @type {(search: string) => (name: string) => boolean}
 */
export function nameSearch(search) {
  const words = search
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(spellings);
  return (name) => {
    const own = words.length > 0 ? spellings(name).join(" ") : "";
    return words.every((forms) => forms.some((form) => own.includes(form)));
  };
}
