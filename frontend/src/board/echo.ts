/** The browser follows a press with a click or a context menu, which is no second press. */

const ECHO_MS = 500;

/** Returns a test of whether an event only echoes a press, wherever on the page that began. */
export function watchEchoes(signal: AbortSignal): (event: MouseEvent) => boolean {
  let isDown = false;
  let contact: PointerEvent | undefined;
  // Of two buttons, the first to be let go ends in a click, and has only a pointermove before it.
  function note(event: PointerEvent) {
    if (isDown || event.buttons !== 0) contact = event;
    isDown = event.buttons !== 0;
  }
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    window.addEventListener(type, note, { signal, capture: true, passive: true });
  }
  // A script's click() does not echo a hand's press, however soon it follows.
  return (event) =>
    event.isTrusted === contact?.isTrusted &&
    (event.buttons !== 0 || event.timeStamp - contact.timeStamp < ECHO_MS);
}
