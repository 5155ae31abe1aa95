/**
 * Where one game gained or lost time against another on the same board.
 *
 * People clear a board in different orders, so times are compared by place. All the time from one
 * opening click to the next, with the thinking and flagging between them, is charged to the cell
 * that the later click opened. Every millisecond is charged once, so the parts add up.
 */

import { isNumber, keyOf, type Point, pointsWhere, type Rows, widthOf } from "../../board";
import type { RecordedClick } from "./timeline";

export interface Recorded {
  readonly start: Rows;
  readonly solution: Rows;
  readonly clicks: readonly (RecordedClick & Point)[];
  readonly elapsedMs: number;
}

/** One thing of each game. */
export type Both<Thing> = readonly [Thing, Thing];

/** A click that opened safe cells. */
export interface Step {
  /** How many clicks came before it. */
  readonly after: number;
  readonly atMs: number;
  readonly tookMs: number;
  /** The cell that its time is charged to. */
  readonly cell: Point;
  readonly opened: readonly Point[];
  /** From 0 to 1: the share now open of the safe cells that the deal left hidden. */
  readonly progress: number;
}

/** A square of cells, and the time that each game spent in it. */
export interface Stretch {
  readonly from: Point;
  readonly to: Point;
  readonly ms: Both<number>;
}

export interface Comparison {
  readonly steps: Both<readonly Step[]>;
  /** The share of the board that both cleared, and the time that each took over it. */
  readonly common: { readonly share: number; readonly ms: Both<number> };
  /** The parts of that in which their times differ most, the greatest first. No two overlap. */
  readonly stretches: readonly Stretch[];
  /** The rest of what both cleared. */
  readonly elsewhereMs: Both<number>;
  /** On cells that only one of them opened, and after the last opening. Nothing between two wins. */
  readonly apartMs: Both<number>;
}

const MOST_STRETCHES = 3;
/** Less is a wobble of the hand or the line. */
const LEAST_GAP_MS = 200;
const WIDEST_SMALL_BOARD = 9;

const both = <From, To>([first, second]: Both<From>, of: (one: From) => To): Both<To> => [
  of(first),
  of(second),
];
const total = (numbers: readonly number[]) => numbers.reduce((sum, each) => sum + each, 0);
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** How much longer the first took. */
export const gapOf = ([first, second]: Both<number>) => first - second;

export const isWithin = ({ from, to }: Pick<Stretch, "from" | "to">, { x, y }: Point) =>
  x >= from.x && x <= to.x && y >= from.y && y <= to.y;

export function mismatchOf([first, second]: Both<Omit<Recorded, "clicks" | "elapsedMs">>) {
  if (first.solution.join() !== second.solution.join()) return "BOARD";
  return first.start.join() === second.start.join() ? null : "START";
}

function cellsToOpen({ start, solution }: Recorded): number {
  return pointsWhere(solution, isNumber).length - pointsWhere(start, isNumber).length;
}

function stepsOf(game: Recorded): Step[] {
  const steps: Step[] = [];
  const toOpen = cellsToOpen(game);
  let count = 0;
  game.clicks.forEach((click, after) => {
    const opened = click.changes.filter(({ cell }) => isNumber(cell));
    if (!opened.length) return;
    // A chord is made on an open cell, and an opening may spread far from the click.
    const cell = opened.reduce((a, b) => (distance(b, click) < distance(a, click) ? b : a));
    const tookMs = click.atMs - (steps.at(-1)?.atMs ?? 0);
    count += opened.length;
    steps.push({ after, atMs: click.atMs, tookMs, cell, opened, progress: count / toOpen });
  });
  return steps;
}

const timeOf = (steps: readonly Step[]) => total(steps.map(({ tookMs }) => tookMs));

/** A square about each step, moved inwards at an edge. The greatest gap is first. */
function candidates(steps: Both<readonly Step[]>, board: Rows): Stretch[] {
  const side = Math.max(widthOf(board), board.length) > WIDEST_SMALL_BOARD ? 5 : 3;
  const first = (middle: number, length: number) =>
    Math.max(0, Math.min(middle - (side - 1) / 2, length - side));
  return (
    steps
      .flat()
      // The later sort is stable, so of equal squares the one about the longest pause is chosen.
      .sort((a, b) => b.tookMs - a.tookMs || a.cell.y - b.cell.y || a.cell.x - b.cell.x)
      .map(({ cell }) => {
        const from = { x: first(cell.x, widthOf(board)), y: first(cell.y, board.length) };
        const to = {
          x: Math.min(from.x + side, widthOf(board)) - 1,
          y: Math.min(from.y + side, board.length) - 1,
        };
        const inside = (step: Step) => isWithin({ from, to }, step.cell);
        return { from, to, ms: both(steps, (each) => timeOf(each.filter(inside))) };
      })
      .filter(({ ms }) => Math.abs(gapOf(ms)) >= LEAST_GAP_MS)
      .sort((a, b) => Math.abs(gapOf(b.ms)) - Math.abs(gapOf(a.ms)))
  );
}

const overlap = (a: Stretch, b: Stretch) =>
  a.from.x <= b.to.x && b.from.x <= a.to.x && a.from.y <= b.to.y && b.from.y <= a.to.y;

/** The greatest gaps. The last place goes to the other side, if that has none yet. */
function chooseStretches(sorted: readonly Stretch[]): Stretch[] {
  const chosen: Stretch[] = [];
  const sideOf = ({ ms }: Stretch) => Math.sign(gapOf(ms));
  while (chosen.length < MOST_STRETCHES) {
    const free = sorted.filter((each) => !chosen.some((other) => overlap(each, other)));
    const isLast = chosen.length === MOST_STRETCHES - 1;
    const otherSide = free.find((each) => chosen.every((other) => sideOf(other) !== sideOf(each)));
    const next = (isLast && otherSide) || free[0];
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** The two must have no `mismatchOf`. */
export function compare(games: Both<Recorded>): Comparison {
  const steps = both(games, stepsOf);
  const [first, second] = both(steps, (each) => each.flatMap(({ opened }) => opened.map(keyOf)));
  const openedBySecond = new Set(second);
  const common = new Set(first.filter((key) => openedBySecond.has(key)));
  const commonSteps = both(steps, (each) => each.filter(({ cell }) => common.has(keyOf(cell))));
  const stretches = chooseStretches(candidates(commonSteps, games[0].solution));
  const commonMs = both(commonSteps, timeOf);
  const sides = [0, 1] as const;
  return {
    steps,
    common: { share: common.size / (cellsToOpen(games[0]) || 1), ms: commonMs },
    stretches,
    elsewhereMs: both(sides, (side) => commonMs[side] - total(stretches.map(({ ms }) => ms[side]))),
    apartMs: both(sides, (side) => games[side].elapsedMs - commonMs[side]),
  };
}

export const progressAt = (steps: readonly Step[], atMs: number) =>
  steps.findLast((step) => step.atMs <= atMs)?.progress ?? 0;

/**
 * How much later the first game got as far as it has after `clicks`, than the second did. Null if
 * the second never got so far.
 */
export function lagAfter([first, second]: Comparison["steps"], clicks: number): number | null {
  const step = first.findLast(({ after }) => after < clicks);
  if (!step) return 0;
  const level = second.find(({ progress }) => progress >= step.progress);
  return level ? step.atMs - level.atMs : null;
}

/** How many clicks a game had made before its slowest step that opened any of a stretch. */
export function placeOf(stretch: Stretch, steps: readonly Step[]): number {
  const charged = ({ cell, tookMs }: Step) => (isWithin(stretch, cell) ? tookMs : 0);
  const touching = steps.filter(({ opened }) => opened.some((cell) => isWithin(stretch, cell)));
  return touching.sort((a, b) => charged(b) - charged(a))[0]?.after ?? 0;
}
