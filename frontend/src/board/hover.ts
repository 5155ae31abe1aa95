/** Where the mouse rests, for players who aim with it and press keys with the other hand. */

const MOVES_THE_CURSOR = /^(Arrow|Page|Home|End|Tab)/;

/** Returns a way to find the element under the mouse: none once the keys have taken over. */
export function watchHover(signal: AbortSignal): () => Element | null {
  let mouse: PointerEvent | null = null;
  const forget = () => {
    mouse = null;
  };
  const follow = (event: PointerEvent) => {
    mouse = event.pointerType === "mouse" ? event : null;
  };
  const onKey = ({ key }: KeyboardEvent) => MOVES_THE_CURSOR.test(key) && forget();
  window.addEventListener("pointermove", follow, { signal, passive: true });
  window.addEventListener("keydown", onKey, { signal });
  document.documentElement.addEventListener("pointerleave", forget, { signal });
  // Looked up afresh, since a new board may have been built under a mouse that has not moved.
  return () => mouse && document.elementFromPoint(mouse.clientX, mouse.clientY);
}
