// Keeps a tap from landing on something that the thumb did not aim at, and shows that a tap has been sent.

const DOUBLE_TAP_MS = 350;
const SETTLE_MS = 700;
const NEAR_PX = 40;

let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
let settling = 0;
/** @type {Element | null | undefined} */
let pressed;

/** Ignores taps for a moment, because what is under the thumb has just changed. */
export function settle() {
  clearTimeout(settling);
  document.body.classList.add("settling");
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

/** Reports whether a tap is being acted on, so that what changes now is no surprise. */
export const justTapped = () => Boolean(pressed);

/**
 * Marks the button that is being pressed as busy, until its command has been answered.
 * @param {Promise<unknown>} answered
 */
export async function showAsSent(answered) {
  const button = pressed;
  button?.setAttribute("aria-busy", "true");
  await answered;
  button?.removeAttribute("aria-busy");
}

/** Where the thumb was last cheering. It may drum on there long after the button has gone. */
let cheering = last;

/** @param {MouseEvent} event */
function isStray(event) {
  const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  /**
   * @param {typeof tap} earlier
   * @param {number} within milliseconds
   */
  const repeats = (earlier, within) =>
    tap.time - earlier.time < within && Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < NEAR_PX;
  const target = event.target instanceof Element ? event.target : undefined;
  if (target?.closest(".cheer") || repeats(cheering, SETTLE_MS)) {
    cheering = tap;
    return !target?.closest(".cheer");
  }
  if (target?.closest("input, nav, .step")) return false;
  if (document.body.classList.contains("settling") || repeats(last, DOUBLE_TAP_MS)) return true;
  last = tap;
  return false;
}

addEventListener(
  "click",
  (event) => {
    const byKeyboard = event.detail === 0;
    if (!byKeyboard && isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressed = event.target instanceof Element ? event.target.closest("button") : undefined;
    setTimeout(() => (pressed = undefined));
  },
  { capture: true },
);
