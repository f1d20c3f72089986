// A rating that is half typed is not a mistake yet, so what is said about it waits until the field is left.
import { useLayoutEffect, useRef, useState } from "../ui.js";

// 17, 1,70 or 1200P.
const HALF_TYPED = /^(?:\d{0,3}|\d[.,]\d{0,2}|\d+ ?\(?[P/])$/i;

/** @type {HTMLInputElement | null} */
let halfTyped = null;
const finishing = new EventTarget();

/** @param {Event} event */
function follow({ type, target }) {
  const isTyping = type === "input" && target instanceof HTMLInputElement && "rating" in target.dataset;
  halfTyped = isTyping && HALF_TYPED.test(target.value.trim()) ? target : null;
  if (type !== "input") finishing.dispatchEvent(new Event("finish"));
}
for (const type of ["input", "change", "focusout"]) addEventListener(type, follow, true);

/**
 * Whether `said` came while a rating was half typed. It outlasts the last digit, until the next answer comes.
 * @param {unknown} said
 * @param {string} [id] The one field that it is about.
 */
export function useIsPremature(said, id) {
  const premature = useRef(/** @type {unknown} */ (null));
  const [, setFinishes] = useState(0);
  if (halfTyped?.isConnected && (!id || id === halfTyped.id)) premature.current = said;
  const isPremature = Boolean(said) && said === premature.current;
  useLayoutEffect(() => {
    if (!isPremature) return;
    const finish = () => {
      premature.current = null;
      setFinishes((count) => count + 1);
    };
    finishing.addEventListener("finish", finish);
    return () => finishing.removeEventListener("finish", finish);
  }, [isPremature]);
  return isPremature;
}
