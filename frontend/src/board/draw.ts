/** The grid's elements. They are built once for a shape, then patched where a look has changed. */

import { Cell } from "./cell";
import { keyOf, type Point } from "./grid";
import { type BoardState, keysToRedraw, looksOf } from "./state";
import { turn, type View, viewOf } from "./view";

/** A larger change spreads row by row over a few frames, so that none is slow on a cheap phone. */
const CELLS_A_FRAME = 90;
const ORIGIN: Point = { x: 0, y: 0 };

export class Drawing {
  view: View = { columns: 0, rows: 0, upright: false };
  /** The cell that holds the grid's one tab stop. */
  cursor = ORIGIN;
  /** Where the last move was made. A large change spreads from here. */
  source = ORIGIN;
  private drawn: BoardState = { rows: [] };
  private unpainted: readonly Cell[] = [];
  private nextFrame = 0;
  private cells = new Map<string, Cell>();
  private pressed: HTMLElement[] = [];

  constructor(readonly grid: HTMLElement) {}

  draw(state: BoardState): void {
    const view = viewOf(state.rows, state.upright ?? false);
    const { columns, rows, upright } = this.view;
    const reshaped = view.columns !== columns || view.rows !== rows || view.upright !== upright;
    const hadFocus = this.holds(document.activeElement);
    if (reshaped) this.build(view);

    const lookOf = looksOf(state);
    const keys = reshaped ? this.cells.keys() : keysToRedraw(this.drawn, state);
    const cells = [...keys].flatMap((key) => this.cells.get(key) ?? []);
    for (const cell of cells) cell.tell(lookOf(cell.point));
    this.drawn = state;

    const rowOf = (point: Point) => turn(point, view.upright).y;
    const distance = ({ point }: Cell) => Math.abs(rowOf(point) - rowOf(this.source));
    const changed = [...new Set([...this.unpainted, ...cells])]
      .filter((cell) => cell.needsPaint)
      .sort((a, b) => distance(a) - distance(b));
    // Several updates may come in one frame, so a large change leaves its painting to the frames.
    const isSmall = this.unpainted.length === 0 && changed.length <= CELLS_A_FRAME;
    this.paint(changed, reshaped || isSmall ? changed.length : 0);

    if (reshaped && hadFocus) this.focusCursor();
  }

  stopPainting(): void {
    cancelAnimationFrame(this.nextFrame);
  }

  press(points: readonly Point[]): void {
    const pressed = this.elementsAt(points);
    for (const element of [...this.pressed, ...pressed]) {
      element.toggleAttribute("data-pressed", pressed.includes(element));
    }
    this.pressed = pressed;
  }

  moveCursor(point: Point): void {
    this.elementAt(this.cursor)?.setAttribute("tabindex", "-1");
    this.elementAt(point)?.setAttribute("tabindex", "0");
    this.cursor = point;
  }

  focusCursor(): void {
    this.elementAt(this.cursor)?.focus({ preventScroll: true });
  }

  elementsAt(points: readonly Point[]): HTMLElement[] {
    return points.flatMap((point) => this.elementAt(point) ?? []);
  }

  elementAt(point: Point): HTMLElement | undefined {
    return this.cells.get(keyOf(point))?.element;
  }

  holds(target: EventTarget | null): boolean {
    return target instanceof Node && this.grid.contains(target);
  }

  /** Null for anything but a cell of this grid: another board's cells have the same attributes. */
  pointOf(target: EventTarget | null): Point | null {
    if (!(target instanceof HTMLElement && this.holds(target))) return null;
    return this.cells.get(`${target.dataset.x},${target.dataset.y}`)?.point ?? null;
  }

  /** A press on a stone's rounded corner misses its element, so there the place is measured. */
  pointUnder(event: MouseEvent): Point | null {
    if (!this.holds(event.target)) return null;
    const hit = this.pointOf(event.target);
    if (hit) return hit;
    const box = this.grid.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * this.view.columns);
    const y = Math.floor(((event.clientY - box.top) / box.height) * this.view.rows);
    return this.cells.get(keyOf(turn({ x, y }, this.view.upright)))?.point ?? null;
  }

  private build(view: View): void {
    this.view = view;
    this.cells = new Map();
    this.unpainted = [];
    const rows = Array.from({ length: view.rows }, (_, y) => {
      const row = document.createElement("div");
      row.setAttribute("role", "row");
      for (let x = 0; x < view.columns; x++) {
        const cell = new Cell(turn({ x, y }, view.upright));
        this.cells.set(keyOf(cell.point), cell);
        row.append(cell.element);
      }
      return row;
    });
    this.grid.replaceChildren(...rows);
    this.moveCursor(this.elementAt(this.cursor) ? this.cursor : ORIGIN);
  }

  private paint(cells: readonly Cell[], limit: number): void {
    this.stopPainting();
    for (const cell of cells.slice(0, limit)) cell.paint();
    this.unpainted = cells.slice(limit);
    if (this.unpainted.length === 0) return;
    this.nextFrame = requestAnimationFrame(() => this.paint(this.unpainted, CELLS_A_FRAME));
  }
}
