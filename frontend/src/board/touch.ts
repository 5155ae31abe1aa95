/** Reads gestures from fingers or a pen. */

import type { Point } from "./grid";
import type { GestureTarget } from "./moves";

export interface TouchOptions {
  readonly longPressMs?: number | undefined;
  /** Whether a long press that flags buzzes. */
  readonly vibrate?: boolean | undefined;
}

export const DEFAULT_LONG_PRESS_MS = 350;
const SLIDE_PX = 10;
const BUZZ_MS = 15;
/** Two thumbs may overlap, but fingers that land this close together are a pinch. */
const TOGETHER_MS = 25;

interface Touch {
  readonly down: PointerEvent;
  readonly point: Point;
  readonly timer: number;
}

export class TouchReader {
  private readonly touches = new Map<number, Touch>();

  constructor(
    private readonly target: GestureTarget,
    private readonly options: () => TouchOptions,
  ) {}

  /** Takes every finger on the page, since a pinch may begin with one off the board. */
  down(event: PointerEvent, point: Point | null): void {
    if (event.isPrimary) this.cancel();
    const previous = [...this.touches.values()].at(-1);
    const isSecondThumb = previous && event.timeStamp - previous.down.timeStamp > TOGETHER_MS;
    if (!point || !(event.isPrimary || isSecondThumb)) {
      this.cancel();
      return;
    }
    const delay = this.options().longPressMs ?? DEFAULT_LONG_PRESS_MS;
    const timer = window.setTimeout(() => this.longPress(point), delay);
    this.touches.set(event.pointerId, { down: event, point, timer });
    this.target.hold("tap", point);
  }

  move(event: PointerEvent): void {
    const down = this.touches.get(event.pointerId)?.down;
    if (down && Math.hypot(event.screenX - down.screenX, event.screenY - down.screenY) > SLIDE_PX) {
      this.cancel();
    }
  }

  up(event: PointerEvent): void {
    const touch = this.touches.get(event.pointerId);
    if (!touch) return;
    clearTimeout(touch.timer);
    this.touches.delete(event.pointerId);
    if (this.touches.size === 0) this.target.hold("tap", null);
    this.target.make("tap", touch.point);
  }

  cancel(): void {
    for (const { timer } of this.touches.values()) clearTimeout(timer);
    this.touches.clear();
    this.target.hold("tap", null);
  }

  /** A number cannot be flagged, so there a long press stays a slow tap. */
  private longPress(point: Point): void {
    const isPinch = this.touches.size > 1;
    if (!isPinch && !this.target.make("flag", point)) return;
    this.cancel();
    if (!isPinch && this.options().vibrate) navigator.vibrate?.(BUZZ_MS);
  }
}
