/** Hands pointer events to the right reader, and keeps the browser's own gestures off the board. */

import type { Drawing } from "./draw";
import { watchGliding } from "./glide";
import { MouseReader } from "./mouse";
import type { GestureTarget } from "./moves";
import { type TouchOptions, TouchReader } from "./touch";

/** A click this soon after a release is the browser's echo of it. */
const ECHO_MS = 500;

export function listenToPointers(
  drawing: Drawing,
  target: GestureTarget,
  options: () => TouchOptions,
): () => void {
  const mouse = new MouseReader(target);
  const touch = new TouchReader(target, options);
  const listening = new AbortController();
  const { signal } = listening;
  const { grid } = drawing;
  const wasGliding = watchGliding(signal);
  let pressedOnBoard = false;
  let releasedAt = Number.NEGATIVE_INFINITY;

  const down = (event: PointerEvent) => {
    const point = drawing.pointUnder(event);
    pressedOnBoard = point !== null && event.buttons !== 0;
    // A press that closes a menu, or stops the page, has done its job.
    const closesMenu = document.querySelector(":is(:popover-open)") !== null;
    const isMove = pressedOnBoard && !closesMenu && !wasGliding(event.timeStamp);
    if (event.pointerType !== "mouse") touch.down(event, isMove ? point : null);
    else if (isMove) mouse.read(event, point);
  };
  const moveOrUp = (event: PointerEvent) => {
    if (event.pointerType === "mouse") {
      if (mouse.isHeld) mouse.read(event, drawing.pointUnder(event));
    } else if (event.type === "pointerup") touch.up(event);
    else touch.move(event);
    if (event.type === "pointerup" && pressedOnBoard) releasedAt = event.timeStamp;
  };
  const cancel = () => {
    mouse.cancel();
    touch.cancel();
  };
  // Screen readers and voice control activate a cell with a bare click.
  const bareClick = (event: MouseEvent) => {
    const point = drawing.pointOf(event.target);
    if (point && event.timeStamp - releasedAt > ECHO_MS) target.make("tap", point);
  };
  // A right press that began on the board may end off it, where Windows opens the menu.
  const noMenu = (event: MouseEvent) => {
    const fromBoard = mouse.isHeld || event.timeStamp - releasedAt < ECHO_MS;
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

  return () => {
    listening.abort();
    cancel();
  };
}
