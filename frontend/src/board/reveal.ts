import type { Point } from "./grid";

const BREATHING_ROOM = 12;

/**
 * Scrolls cells of the page's board into the part of the window that lies above `floor`, with as
 * much of the board around them as will fit.
 */
export function reveal(points: readonly Point[], floor: number): void {
  const board = document.querySelector("[role=grid]");
  const anyCell = board?.querySelector("[role=gridcell]");
  if (!board || !anyCell) return;
  const cells = points.flatMap(
    ({ x, y }) => board.querySelector(`[data-x="${x}"][data-y="${y}"]`) ?? [],
  );
  // A wide board also scrolls sideways, inside its own frame.
  for (const cell of [cells.at(-1), cells[0]])
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });

  // A cell's scroll margin is what keeps it clear of a header that sticks.
  const ceiling = Number.parseFloat(getComputedStyle(anyCell).scrollMarginTop);
  /** The nearest scroll to `wanted` that shows all of these, or fills the room with them. */
  function fit(wanted: number, elements: readonly Element[]): number {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const toCeiling = Math.min(...boxes.map((box) => box.top)) - ceiling;
    const toFloor = Math.max(...boxes.map((box) => box.bottom)) + BREATHING_ROOM - floor;
    return Math.min(Math.max(wanted, Math.min(toCeiling, toFloor)), Math.max(toCeiling, toFloor));
  }
  const forBoard = scrollY > 0 ? fit(0, [board]) : 0;
  scrollBy(0, cells.length > 0 ? fit(forBoard, cells) : forBoard);
}
