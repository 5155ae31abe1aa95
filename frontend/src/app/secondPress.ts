/**
 * A double press is aimed once. If its first half takes the control away, the second must not
 * work whatever comes to lie there: a cell, another button, the answer to a question.
 */

import { traitsOf } from "../lib/traits";
import { table } from "../play/table/table";

const DOUBLE_PRESS_MS = 500;
/** A slip on the board of a daily or a match spends the one attempt. */
const AFTER_AN_ATTEMPTS_DEAL_MS = 1000;
const MOUSE_DRIFT_PX = 12;
const FINGER_DRIFT_PX = 32;
const BOARD = "[role=grid]";
const CONTROL = `${BOARD}, a, button, label, summary`;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(CONTROL) ?? target) : null;

const gameShown = () => table.peek()?.id;

/** Whether a press, made `ms` ago with the game `before` on the table, has just dealt an attempt. */
function hasJustDealt(before: string | undefined, ms: number): boolean {
  const game = table.peek()?.game.peek();
  if (!game || game.id === before) return false;
  return traitsOf(game.mode).isAttempt && ms <= AFTER_AN_ATTEMPTS_DEAL_MS;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

const listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => addEventListener(type, listener, { capture: true });

function guardPointers(): void {
  let aimed: { x: number; y: number; control: Element | null; game?: string } | undefined;
  let aimedAt = Number.NEGATIVE_INFINITY;
  let releasedAt = Number.NEGATIVE_INFINITY;
  let stray: PointerEvent | undefined;

  function isStray(event: PointerEvent): boolean {
    if (!aimed) return false;
    const { x, y, control, game } = aimed;
    const isQuick = event.timeStamp - releasedAt <= DOUBLE_PRESS_MS;
    if (!isQuick && !hasJustDealt(game, event.timeStamp - aimedAt)) return false;
    const drift = event.pointerType === "mouse" ? MOUSE_DRIFT_PX : FINGER_DRIFT_PX;
    return (
      controlOf(event.target) !== control &&
      Math.hypot(event.clientX - x, event.clientY - y) <= drift &&
      controlOf(document.elementFromPoint(x, y)) !== control
    );
  }

  listen("pointerdown", (event) => {
    const control = controlOf(event.target);
    stray = isStray(event) ? event : undefined;
    if (!stray) aimed = { x: event.clientX, y: event.clientY, control, game: gameShown() };
    else if (control?.matches(BOARD)) event.stopPropagation();
  });
  listen("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (!stray) aimedAt = releasedAt;
  });
  listen("click", (event) => {
    // The system counts a mouse's clicks, by the speed that its owner has set.
    const isSecond = stray && event.detail > (stray.pointerType === "mouse" ? 1 : 0);
    if (isSecond && event.timeStamp - releasedAt < DOUBLE_PRESS_MS) swallow(event);
    stray = undefined;
  });
}

/** Enter on a button may hand the focus to the board, where a second Enter would dig. */
function guardKeys(): void {
  let onControl: KeyboardEvent | undefined;
  let game: string | undefined;
  listen("keydown", (event) => {
    const isOnBoard = controlOf(event.target)?.matches(BOARD);
    const ms = event.key === onControl?.key ? event.timeStamp - onControl.timeStamp : Infinity;
    if (isOnBoard && (ms < DOUBLE_PRESS_MS || hasJustDealt(game, ms))) return swallow(event);
    onControl = !isOnBoard && ["Enter", " "].includes(event.key) ? event : undefined;
    game = gameShown();
  });
}

export function guardSecondPresses(): void {
  guardPointers();
  guardKeys();
}
