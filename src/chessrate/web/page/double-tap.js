// A double tap does no more than one tap, even where the first has moved another button under the finger.
const WITHIN_MS = 400;
const WITHIN_PIXELS = 24;
// A heading only sorts its table.
const ACTIONS = "button:not(th *)";

export function ignoreSecondTaps() {
  let isTouch = false;
  /** @type {MouseEvent | undefined} */
  let last;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);

  /** @param {MouseEvent} tap A mouse counts its own clicks, and a key counts none. */
  function onTap(tap) {
    if (tap.detail === 0 || !(tap.target instanceof Element && tap.target.closest(ACTIONS))) return;
    const isRepeat =
      last &&
      (isTouch || tap.detail > 1) &&
      tap.timeStamp - last.timeStamp < WITHIN_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < WITHIN_PIXELS;
    if (isRepeat) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  }
  addEventListener("click", onTap, true);
}
