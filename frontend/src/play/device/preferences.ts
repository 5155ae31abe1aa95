/** What the device remembers of how its player likes to play. */

import { DEFAULT_LONG_PRESS_MS } from "../../board";
import { oneOf, storedSignal } from "../../browser/storage";
import type { Mode } from "../../generated/api";
import { GRADES, SIZES } from "../../lib/labels";

/** The modes that New game deals. */
export const EVERYDAY_MODES = ["FREE", "FIRST_DIG", "CLASSIC"] as const satisfies Mode[];
export type EverydayMode = (typeof EVERYDAY_MODES)[number];

export const LONG_PRESS_DELAYS_MS = [150, 200, 250, 300, 350, 400, 500, 650, 800];

/** In pixels. Fitted cells take the room there is. */
export const CELL_SIZES = { fitted: undefined, small: 24, medium: 32, large: 44 };
export type CellSize = keyof typeof CELL_SIZES;

const onByDefault = (stored: unknown) => stored !== false;
const offByDefault = (stored: unknown) => stored === true;

export const lastSize = storedSignal("size", oneOf(SIZES, "BEGINNER"));
export const lastMode = storedSignal("mode", oneOf(EVERYDAY_MODES, "FREE"));
/** For Head start. It is kept while another mode is played. */
export const lastGrade = storedSignal("grade", oneOf(GRADES, "STANDARD"));
export const longPressMs = storedSignal(
  "long-press",
  oneOf(LONG_PRESS_DELAYS_MS, DEFAULT_LONG_PRESS_MS),
);
export const vibrate = storedSignal("vibrate", onByDefault);
export const clickChords = storedSignal("click-chords", onByDefault);
export const cellSize = storedSignal(
  "cell-size",
  oneOf(Object.keys(CELL_SIZES) as CellSize[], "fitted"),
);

export const keysFollowMouse = storedSignal("keys-follow-mouse", offByDefault);
export const dimFinished = storedSignal("dim-finished", offByDefault);
export const pencilMarks = storedSignal("pencil-marks", offByDefault);
export const noQuestion = storedSignal("no-question", offByDefault);
/** Whether the Flag button is down. It stays so, in every game and tab, until it is pressed. */
export const flagMode = storedSignal("flag-mode", offByDefault);

/** The settings, as the board takes them. */
export const boardPreferences = () => ({
  longPressMs: longPressMs.value,
  vibrate: vibrate.value,
  clickChords: clickChords.value,
  keysFollowMouse: keysFollowMouse.value,
  dimFinished: dimFinished.value,
  cellSize: CELL_SIZES[cellSize.value],
});
