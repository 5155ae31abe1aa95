export { announce } from "./announce";
export { Board, type BoardProps } from "./Board";
export type { Point, Rows } from "./grid";
export type { Move } from "./moves";
export { reveal, revealStep, roomUnderBoard } from "./reveal";
export { placeWords } from "./speech";
export type { Mark, Marks, Tone } from "./state";
export { useUpright } from "./useUpright";
