/** Scrolling to a place on a page that may still be loading. Each returns a way to call it off. */

/** Focuses the element a hash link names, once it exists. */
export function revealWhenPresent(id: string, within: HTMLElement): () => void {
  const watcher = new MutationObserver(reveal);
  function reveal() {
    const target = document.getElementById(id);
    if (!target) return;
    watcher.disconnect();
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }
  watcher.observe(within, { childList: true, subtree: true });
  reveal();
  return () => watcher.disconnect();
}

/**
 * A page that gets shorter, as when a card closes, would slide down under the hand to fill the
 * window. This keeps it as long as its scroll needs.
 */
export function keepScrollInReach(): () => void {
  function lengthen() {
    const reach = Math.min(scrollY + innerHeight, document.documentElement.scrollHeight);
    document.body.style.minHeight = scrollY > 0 ? `${reach}px` : "";
  }
  addEventListener("scroll", lengthen, { passive: true });
  return () => removeEventListener("scroll", lengthen);
}

/** Returns to `top` whenever the page grows, until the visitor takes over. */
export function holdScrollAt(top: number, within: HTMLElement): () => void {
  const watcher = new ResizeObserver(() => scrollTo(0, top));
  const listening = new AbortController();
  function stop() {
    watcher.disconnect();
    listening.abort();
  }
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, stop, { passive: true, signal: listening.signal });
  }
  watcher.observe(within);
  return stop;
}
