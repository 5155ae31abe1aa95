/** A board wider than its frame scrolls inside it, and a cut edge must not pass for a real one. */

/** The frame's padding: so little scrolling hides no cell. */
const SLACK_PX = 4;

/** Marks the sides on which the grid goes on, for the style sheet to draw a cue there. */
export function markCutEdges(grid: HTMLElement, signal: AbortSignal): void {
  const frame = grid.parentElement;
  const cues = frame?.parentElement;
  if (!frame || !cues) return;
  const mark = () => {
    const toRight = frame.scrollWidth - frame.clientWidth - frame.scrollLeft;
    cues.toggleAttribute("data-more-left", frame.scrollLeft > SLACK_PX);
    cues.toggleAttribute("data-more-right", toRight > SLACK_PX);
  };
  const sizes = new ResizeObserver(mark);
  sizes.observe(frame);
  sizes.observe(grid);
  frame.addEventListener("scroll", mark, { signal, passive: true });
  signal.addEventListener("abort", () => sizes.disconnect());
}
