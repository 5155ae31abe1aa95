/**
 * A double press is aimed once. If its first half takes the control away, the second must not
 * work whatever comes to lie there: a cell, another button, the answer to a question.
 */

const DOUBLE_PRESS_MS = 500;
const MOUSE_DRIFT_PX = 12;
const FINGER_DRIFT_PX = 32;
const BOARD = "[role=grid]";
const CONTROL = `${BOARD}, a, button, label, summary`;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(CONTROL) ?? target) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

const listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => addEventListener(type, listener, { capture: true });

function guardPointers(): void {
  let aimed: { x: number; y: number; control: Element | null } | undefined;
  let releasedAt = Number.NEGATIVE_INFINITY;
  let stray: PointerEvent | undefined;

  function isStray(event: PointerEvent): boolean {
    if (!aimed || event.timeStamp - releasedAt > DOUBLE_PRESS_MS) return false;
    const { x, y, control } = aimed;
    const drift = event.pointerType === "mouse" ? MOUSE_DRIFT_PX : FINGER_DRIFT_PX;
    return (
      controlOf(event.target) !== control &&
      Math.hypot(event.clientX - x, event.clientY - y) <= drift &&
      controlOf(document.elementFromPoint(x, y)) !== control
    );
  }

  listen("pointerdown", (event) => {
    const control = controlOf(event.target);
    stray = isStray(event) ? event : undefined;
    if (!stray) aimed = { x: event.clientX, y: event.clientY, control };
    else if (control?.matches(BOARD)) event.stopPropagation();
  });
  listen("pointerup", (event) => {
    releasedAt = event.timeStamp;
  });
  listen("click", (event) => {
    // The system counts a mouse's clicks, by the speed that its owner has set.
    const isSecond = stray && event.detail > (stray.pointerType === "mouse" ? 1 : 0);
    if (isSecond && event.timeStamp - releasedAt < DOUBLE_PRESS_MS) swallow(event);
    stray = undefined;
  });
}

/** Enter on a button may hand the focus to the board, where a second Enter would dig. */
function guardKeys(): void {
  let onControl: KeyboardEvent | undefined;
  listen("keydown", (event) => {
    const isOnBoard = controlOf(event.target)?.matches(BOARD);
    const isSecond =
      event.key === onControl?.key && event.timeStamp - onControl.timeStamp < DOUBLE_PRESS_MS;
    if (isOnBoard && isSecond) swallow(event);
    else onControl = !isOnBoard && ["Enter", " "].includes(event.key) ? event : undefined;
  });
}

export function guardSecondPresses(): void {
  guardPointers();
  guardKeys();
}
