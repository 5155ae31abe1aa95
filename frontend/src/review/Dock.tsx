import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { BoardRef, Point } from "../board";
import { Icon } from "../ui/Icon";
import { scrollInColumn } from "../ui/scrollInColumn";
import "./dock.css";

interface Props {
  title: string;
  /** Where the cell that the title speaks of is, for those who cannot see it. */
  place?: string | undefined;
  board: BoardRef;
  /** Cells of the board to keep in view. The page scrolls whenever these change. */
  lit?: readonly Point[];
  onClose(): void;
  children: ComponentChildren;
}

/** With this much room under the board, the dock makes do with it, and the board need not move. */
const LEAST_HEIGHT_PX = 168;

/**
 * A card of words about the board, in view with the cells that they speak of: beside the board if
 * the page has a column there, and else at the foot of the window. The board stays in play.
 */
export function Dock({ title, place, board, lit = [], onClose, children }: Props) {
  const dock = useRef<HTMLElement>(null);

  useLayoutEffect(() => (dock.current ? makeRoomFor(dock.current, board) : undefined), []);
  useLayoutEffect(() => scrollInColumn(dock.current), []);
  useLayoutEffect(() => (dock.current ? borrowFocus(dock.current) : undefined), []);
  useEffect(() => {
    function reveal() {
      if (!dock.current || lit.length === 0) return;
      const isAtFoot = getComputedStyle(dock.current).getPropertyValue("--dock-place") === "foot";
      const floor = isAtFoot ? dock.current.getBoundingClientRect().top : innerHeight;
      board.current?.revealStep(lit, floor);
    }
    reveal();
    return afterEachTurn(reveal);
  }, [JSON.stringify(lit)]);

  return (
    <section
      ref={dock}
      class="dock card"
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <h2>
        {title}
        {place && <span class="visually-hidden">: {place}</span>}
      </h2>
      {children}
      <button
        type="button"
        class="button quiet square dock-close"
        aria-label="Close"
        onClick={onClose}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}

/** What the dock has to say. It takes the focus, so a screen reader starts here. */
export function DockWords({ children }: { children: ComponentChildren }) {
  return (
    <p class="dock-words" tabIndex={-1}>
      {children}
    </p>
  );
}

/** The height alone changes as a phone's address bar slides away, which is no reason to scroll. */
function afterEachTurn(run: () => void): () => void {
  let width = innerWidth;
  let frame = 0;
  function onResize() {
    if (innerWidth === width) return;
    width = innerWidth;
    // The board is laid out afresh in the next frame.
    frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(run);
    });
  }
  addEventListener("resize", onResize);
  return () => {
    cancelAnimationFrame(frame);
    removeEventListener("resize", onResize);
  };
}

/** Lengthens the page by the dock's height, so that nothing is out of reach behind it. */
function makeRoomFor(dock: HTMLElement, board: BoardRef): () => void {
  const { style } = document.documentElement;
  const measure = () => style.setProperty("--dock-height", `${dock.offsetHeight}px`);
  function fit() {
    const room = board.current?.roomUnder() ?? 0;
    dock.style.setProperty("--dock-room", room >= LEAST_HEIGHT_PX ? `${room}px` : null);
  }
  const observer = new ResizeObserver(measure);
  fit();
  measure();
  observer.observe(dock);
  addEventListener("resize", fit);
  return () => {
    observer.disconnect();
    removeEventListener("resize", fit);
  };
}

let lastLender: Element | null = null;

/** Moves the focus to the dock's words, and gives it back unless the player has moved on. */
function borrowFocus(dock: HTMLElement): () => void {
  // One dock after another borrows from whoever lent to the first.
  if (document.activeElement !== document.body) lastLender = document.activeElement;
  const lender = lastLender;
  dock.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
  return () => {
    if (!(lender instanceof HTMLElement && dock.contains(document.activeElement))) return;
    // The lender may be out of sight until the dock has gone, and another dock may follow this.
    queueMicrotask(() => document.querySelector(".dock") || lender.focus({ preventScroll: true }));
  };
}
