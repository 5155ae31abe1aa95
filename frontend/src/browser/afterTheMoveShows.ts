/** A timer, since a hidden tab has no frames. */
const TWO_FRAMES_MS = 32;

/**
 * Laying out even a few letters takes a fifth of a frame on a slow phone, so words about a move
 * wait until its cells have been drawn. Returns a way to call the task off.
 */
export function afterTheMoveShows(task: () => void): () => void {
  const timer = setTimeout(task, TWO_FRAMES_MS);
  return () => clearTimeout(timer);
}
