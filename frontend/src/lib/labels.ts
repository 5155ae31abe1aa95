import type { Grade, Mode, Size, Status } from "../generated/api";

export const SIZES = ["BEGINNER", "INTERMEDIATE", "EXPERT"] as const satisfies Size[];

export const SIZE_LABELS: Record<Size, string> = {
  BEGINNER: "Beginner",
  INTERMEDIATE: "Intermediate",
  EXPERT: "Expert",
};

export function boardLabel(game: { size: Size | null; width: number; height: number }): string {
  return game.size ? SIZE_LABELS[game.size] : `${game.width} × ${game.height}`;
}

export const SIZE_OPTIONS = SIZES.map((value) => ({ value, label: SIZE_LABELS[value] }));

export const SIZE_SHAPES: Record<Size, { width: number; height: number; mines: number }> = {
  BEGINNER: { width: 9, height: 9, mines: 10 },
  INTERMEDIATE: { width: 16, height: 16, mines: 40 },
  EXPERT: { width: 30, height: 16, mines: 99 },
};

export const MODE_LABELS: Record<Mode, string> = {
  FREE: "Head start",
  DAILY: "Daily",
  FIRST_DIG: "First dig",
  CLASSIC: "Classic",
  PRACTICE: "Practice",
  MATCH: "Match",
};

/** What a sentence calls a game that is its player's one attempt. */
export const attemptNoun = (mode: Mode) => (mode === "MATCH" ? "match" : "daily");

export const GRADES = ["GENTLE", "STANDARD", "TOUGH", "FIENDISH"] as const satisfies Grade[];

export const GRADE_LABELS: Record<Grade, string> = {
  GENTLE: "Gentle",
  STANDARD: "Standard",
  TOUGH: "Tough",
  FIENDISH: "Fiendish",
};

export const GRADE_MEANINGS: Record<Grade, string> = {
  GENTLE: "One number at a time.",
  STANDARD: "Up to two numbers at a time.",
  TOUGH: "Deeper logic, just once.",
  FIENDISH: "Deeper logic, twice or more.",
};

export const GRADE_OPTIONS = GRADES.map((value) => ({ value, label: GRADE_LABELS[value] }));

/** "Tough Expert". The standard grade goes without saying. */
export function withGrade(label: string, grade: Grade | null): string {
  return grade && grade !== "STANDARD" ? `${GRADE_LABELS[grade]} ${label}` : label;
}

export const STATUS_LABELS: Record<Status, string> = {
  READY: "Ready",
  PLAYING: "Under way",
  WON: "Solved",
  LOST: "Hit a mine",
  GAVE_UP: "Gave up",
  IDLE: "Timed out",
  ABSENT: "Left early",
  CUT_SHORT: "Cut short",
};

export const isLive = (status: Status) => status === "READY" || status === "PLAYING";

export const isTimeout = (status: Status) => status === "IDLE" || status === "ABSENT";
