import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../board";
import { reveal } from "../board/reveal";
import { Icon } from "../ui/Icon";
import "./dock.css";

interface Props {
  title: string;
  /** Cells of the page's board to keep in view. The page scrolls whenever these change. */
  lit?: readonly Point[];
  onClose(): void;
  children: ComponentChildren;
}

/**
 * A card held at the foot of the window, so that words about the board stay in view with the
 * cells that they speak of, however tall the board is. It is not modal: the board stays in play.
 */
export function Dock({ title, lit = [], onClose, children }: Props) {
  const dock = useRef<HTMLElement>(null);

  useLayoutEffect(() => (dock.current ? makeRoomFor(dock.current) : undefined), []);
  useLayoutEffect(() => (dock.current ? borrowFocus(dock.current) : undefined), []);
  useEffect(() => {
    if (dock.current) reveal(lit, dock.current.getBoundingClientRect().top);
  }, [JSON.stringify(lit)]);

  return (
    <section
      ref={dock}
      class="dock card"
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <h2>{title}</h2>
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

/** Lengthens the page by the dock's height, so that nothing is out of reach behind it. */
function makeRoomFor(dock: HTMLElement): () => void {
  const { style } = document.documentElement;
  const measure = () => style.setProperty("--dock-height", `${dock.offsetHeight}px`);
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(dock);
  return () => observer.disconnect();
}

/** Moves the focus to the dock's words, and gives it back unless the player has moved on. */
function borrowFocus(dock: HTMLElement): () => void {
  const lender = document.activeElement;
  dock.querySelector<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
  return () => {
    if (lender instanceof HTMLElement && dock.contains(document.activeElement)) lender.focus();
  };
}
