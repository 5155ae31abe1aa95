/** After a flick the page glides on, and the touch that stops it is no tap. */

const STILL_AFTER_MS = 100;

/** Returns a test of whether the page was gliding at a given time. */
export function watchGliding(signal: AbortSignal): (at: number) => boolean {
  let isDragged = false;
  let liftedAt = Number.NEGATIVE_INFINITY;
  let glidedAt = Number.NEGATIVE_INFINITY;
  const listen = (type: string, listener: (event: Event) => void) =>
    window.addEventListener(type, listener, { signal, capture: true, passive: true });

  // The browser cancels a pointer when it takes it over to scroll.
  listen("pointercancel", () => {
    isDragged = true;
  });
  listen("touchend", ({ timeStamp }) => {
    if (isDragged) liftedAt = timeStamp;
    isDragged = false;
  });
  listen("scroll", ({ timeStamp }) => {
    if (timeStamp - Math.max(liftedAt, glidedAt) < STILL_AFTER_MS) glidedAt = timeStamp;
  });
  return (at) => at - glidedAt < STILL_AFTER_MS;
}
