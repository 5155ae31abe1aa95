/** Hands pointer events to the right reader, and keeps the browser's own gestures off the board. */

import type { Drawing } from "./draw";
import { watchEchoes } from "./echo";
import { watchGliding } from "./glide";
import { MouseReader } from "./mouse";
import type { GestureTarget } from "./moves";
import { type TouchOptions, TouchReader } from "./touch";

/** About how long a hand takes to notice that the cell it was aiming at has gone. */
const REACTION_MS = 400;

export interface Pointers {
  /** Drops the gestures under way. */
  cancel(): void;
  /** Drops them, and takes no press for a moment, because the cells have moved under the hand. */
  rest(): void;
}

export function listenToPointers(
  drawing: Drawing,
  target: GestureTarget,
  options: () => TouchOptions,
  signal: AbortSignal,
): Pointers {
  const mouse = new MouseReader(target);
  const touch = new TouchReader(target, options);
  const { grid } = drawing;
  const wasGliding = watchGliding(signal);
  const isEcho = watchEchoes(signal);
  let pressedOnBoard = false;
  let restedAt = Number.NEGATIVE_INFINITY;

  const down = (event: PointerEvent) => {
    const point = drawing.pointUnder(event);
    pressedOnBoard = point !== null && event.buttons !== 0;
    const isStill = !wasGliding(event.timeStamp) && event.timeStamp - restedAt > REACTION_MS;
    const isMove = pressedOnBoard && isStill;
    if (event.pointerType !== "mouse") touch.down(event, isMove ? point : null);
    else if (isMove) mouse.read(event, point);
  };
  const moveOrUp = (event: PointerEvent) => {
    if (event.pointerType === "mouse") {
      if (mouse.isHeld) mouse.read(event, drawing.pointUnder(event));
    } else if (event.type === "pointerup") touch.up(event);
    else touch.move(event);
  };
  const cancel = () => {
    mouse.cancel();
    touch.cancel();
  };
  // Screen readers and voice control activate a cell with a bare click.
  const bareClick = (event: MouseEvent) => {
    const point = drawing.pointOf(event.target);
    if (point && !isEcho(event)) target.make("tap", point);
  };
  // A right press that began on the board may end off it, where Windows opens the menu.
  const noMenu = (event: MouseEvent) => {
    const fromBoard = mouse.isHeld || (pressedOnBoard && isEcho(event));
    if (fromBoard || drawing.holds(event.target)) event.preventDefault();
  };
  // A press would start autoscroll, and moving the focus would hold up the frame that shows it.
  const noDefault = (event: MouseEvent) => event.preventDefault();
  const focusOnRelease = (event: MouseEvent) => {
    const point = drawing.pointUnder(event);
    if (point) drawing.elementAt(point)?.focus({ preventScroll: true, focusVisible: false });
  };

  window.addEventListener("pointerdown", down, { signal });
  window.addEventListener("pointermove", moveOrUp, { signal });
  window.addEventListener("pointerup", moveOrUp, { signal });
  window.addEventListener("pointercancel", cancel, { signal });
  window.addEventListener("blur", cancel, { signal });
  window.addEventListener("contextmenu", noMenu, { signal });
  grid.addEventListener("click", bareClick, { signal });
  grid.addEventListener("mousedown", noDefault, { signal });
  grid.addEventListener("mouseup", focusOnRelease, { signal });
  signal.addEventListener("abort", cancel);
  return {
    cancel,
    rest() {
      // Presses are timed by their events' stamps, so this is too.
      restedAt = new Event("rest").timeStamp;
      cancel();
    },
  };
}
