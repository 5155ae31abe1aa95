/** Scrolling the page's board, which otherwise stays where it is. */

import type { Point } from "./grid";

/** Sent to a grid that has moved under the player's hand. */
export const SCROLLED_TO_STEP = "scrolled-to-step";

const BREATHING_ROOM = 4;
/** Clear of the cue that a wide board goes on. */
const SIDE_ROOM = 24;

const pageBoard = () => document.querySelector("[role=grid]");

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
 * Scrolls cells of the page's board into the part of the window that lies above `floor`, with as
 * much of the board around them as will fit.
 */
export function reveal(points: readonly Point[], floor: number): void {
  const board = pageBoard();
  const anyCell = board?.querySelector("[role=gridcell]");
  const frame = board?.parentElement;
  if (!board || !anyCell || !frame) return;
  const cells = points.flatMap(
    ({ x, y }) => board.querySelector(`[data-x="${x}"][data-y="${y}"]`) ?? [],
  );

  // A cell's scroll margin is what keeps it clear of a header that sticks.
  const ceiling = Number.parseFloat(getComputedStyle(anyCell).scrollMarginTop);
  function down(wanted: number, elements: readonly Element[]): number {
    const { top, bottom } = boundsOf(elements);
    return fit(wanted, top - ceiling, bottom + BREATHING_ROOM - floor);
  }
  const forBoard = scrollY > 0 ? down(0, [board]) : 0;
  scrollBy(0, cells.length > 0 ? down(forBoard, cells) : forBoard);
  if (cells.length === 0) return;

  // A wide board also scrolls sideways, inside its own frame.
  const [lit, room] = [boundsOf(cells), frame.getBoundingClientRect()];
  frame.scrollBy(fit(0, lit.left - room.left - SIDE_ROOM, lit.right - room.right + SIDE_ROOM), 0);
}

/** Like `reveal`, for a board in use: if it has to move, it takes no press for a moment. */
export function revealStep(points: readonly Point[], floor: number): void {
  const board = pageBoard();
  const before = board?.getBoundingClientRect();
  reveal(points, floor);
  const after = board?.getBoundingClientRect();
  if (after?.x !== before?.x || after?.y !== before?.y) {
    board?.dispatchEvent(new Event(SCROLLED_TO_STEP));
  }
}

/** How much of the window lies under the page's board. It is negative if the board runs past it. */
export function roomUnderBoard(): number {
  return innerHeight - (pageBoard()?.getBoundingClientRect().bottom ?? 0) - BREATHING_ROOM;
}
