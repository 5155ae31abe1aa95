/** Scrolling to a board, which otherwise stays where it is. */

const BREATHING_ROOM = 4;
/** Clear of the cue that a wide board goes on. */
const SIDE_ROOM = 24;

/** The nearest shift to `wanted` that puts a stretch between two limits, or fills them with it. */
function fit(wanted: number, toStart: number, toEnd: number): number {
  return Math.min(Math.max(wanted, Math.min(toStart, toEnd)), Math.max(toStart, toEnd));
}

function boundsOf(elements: readonly Element[]) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return {
    top: Math.min(...boxes.map((box) => box.top)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
    left: Math.min(...boxes.map((box) => box.left)),
    right: Math.max(...boxes.map((box) => box.right)),
  };
}

/**
 * Scrolls cells into the part of the window that lies above `floor`, with as much of their grid
 * around them as will fit. Says whether the grid moved.
 */
export function reveal(grid: HTMLElement, cells: readonly Element[], floor: number): boolean {
  const anyCell = grid.querySelector("[role=gridcell]");
  const frame = grid.parentElement;
  if (!anyCell || !frame) return false;
  const before = grid.getBoundingClientRect();

  // A cell's scroll margin is what keeps it clear of a header that sticks.
  const ceiling = Number.parseFloat(getComputedStyle(anyCell).scrollMarginTop);
  function down(wanted: number, elements: readonly Element[]): number {
    const { top, bottom } = boundsOf(elements);
    return fit(wanted, top - ceiling, bottom + BREATHING_ROOM - floor);
  }
  const forGrid = scrollY > 0 ? down(0, [grid]) : 0;
  scrollBy(0, cells.length > 0 ? down(forGrid, cells) : forGrid);

  // A wide board also scrolls sideways, inside its own frame.
  if (cells.length > 0) {
    const [lit, room] = [boundsOf(cells), frame.getBoundingClientRect()];
    frame.scrollBy(fit(0, lit.left - room.left - SIDE_ROOM, lit.right - room.right + SIDE_ROOM), 0);
  }
  const after = grid.getBoundingClientRect();
  return after.x !== before.x || after.y !== before.y;
}

export function roomUnder(grid: HTMLElement): number {
  return innerHeight - grid.getBoundingClientRect().bottom - BREATHING_ROOM;
}
