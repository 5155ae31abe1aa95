/** All that the rest of the app may use of the board. */

export { Board, type BoardProps } from "./Board";
export * from "./grid";
export type { BoardHandle, BoardRef } from "./handle";
export { hasModifier, isSpokenFor, nameOf } from "./keyboard";
export type { Move } from "./moves";
export { placeWords } from "./speech";
export type { Mark, Marks, Tone } from "./state";
export { DEFAULT_LONG_PRESS_MS } from "./touch";
export { useUpright } from "./useUpright";
