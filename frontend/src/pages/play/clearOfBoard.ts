import { pointsWhere, type Rows } from "../../board";
import { playBoard } from "./playBoard";

const EXPLODED = "X";
/** Enough of the card to show how the game ended, and that more lies below. */
const HEADLINE_PX = 56;

/**
 * The result stays below a board that leaves room for its headline. Over a taller one it waits at
 * the screen's foot, where it may come up over the mine that went off. The board must not move, so
 * the card stands above the mine instead, until the player scrolls.
 */
export function keepClearOfBoard(card: HTMLElement, rows: Rows): () => void {
  const exploded = pointsWhere(rows, (cell) => cell === EXPLODED);
  const settle = () => card.style.removeProperty("translate");

  function stepAside() {
    settle();
    const roomUnder = (playBoard.current?.roomUnder() ?? 0) - scrollY;
    card.style.position = roomUnder >= HEADLINE_PX ? "static" : "";
    const own = card.getBoundingClientRect();
    const blasts = playBoard.current?.boxesOf(exploded) ?? [];
    const isCovered = ({ top, bottom, right }: DOMRect) =>
      bottom > own.top && top < own.bottom && right > own.left;
    if (!blasts.some(isCovered)) return;
    // Clear of the numbers around it, too.
    const clear = Math.min(...blasts.map(({ top, height }) => top - 1.5 * height));
    card.style.translate = `0 ${clear - own.bottom}px`;
  }

  // The card of a daily or a match grows when its rank comes.
  const sizes = new ResizeObserver(stepAside);
  sizes.observe(card);
  const scrolledTo = scrollY;
  const onScroll = () => scrollY !== scrolledTo && settle();
  addEventListener("scroll", onScroll);
  return () => {
    sizes.disconnect();
    removeEventListener("scroll", onScroll);
  };
}
