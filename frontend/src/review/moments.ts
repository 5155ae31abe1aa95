/** The moments of a game, in plain words. They suit the player and an onlooker alike. */

import type { Point } from "../board";
import type { MomentFragment, ReviewFragment } from "../generated/api";
import { formatDuration, plural } from "../lib/format";
import { FORCED, WOULD_HAVE_COME } from "./finding";
import type { Words } from "./Wording";

export type Moment = MomentFragment;
type Facts = Omit<Moment, "position">;

/** A shorter wait before a guess or a flag is not worth a mention. */
const NOTABLE_PAUSE_MS = 2000;

function lengthOf(ms: number): string {
  return ms < 60_000 ? `${Math.floor(ms / 1000)} s` : formatDuration(ms);
}

export function titleOf({ kind, isFatal, verdict, unavoidable, pauseMs }: Facts): string {
  if (kind === "PAUSE") return `A pause of ${lengthOf(pauseMs)}`;
  if (kind === "WRONG_FLAG") return "A wrong flag";
  if (isFatal) return verdict === "KNOWN_MINE" ? "A known mine" : "The fatal guess";
  if (verdict === "FORCED_GUESS") return "A forced guess";
  return unavoidable ? "A coin toss" : "A lucky guess";
}

/** When it came, to follow its title. */
export function timeOf({ kind, atMs, pauseMs }: Facts): string {
  if (kind === "PAUSE") return `from ${formatDuration(atMs - pauseMs)}`;
  const wait = pauseMs >= NOTABLE_PAUSE_MS ? `, after a pause of ${lengthOf(pauseMs)}` : "";
  return `at ${formatDuration(atMs)}${wait}`;
}

/** For one that was not fatal. `safe` is the cell that its proof is about, if it has one. */
export function detailOf(moment: Facts, safe: Point | undefined): Words {
  const { kind, cells, isMistake, verdict, unavoidable } = moment;
  const ringed = [`the ringed ${cells.length > 1 ? "cells" : "cell"}`, { at: cells }];
  const otherwise = safe ? [" The ticked cell", { at: [safe] }, " was certainly safe."] : [];
  if (kind === "PAUSE") {
    return safe
      ? ["The ticked cell", { at: [safe] }, " was the easiest to prove safe."]
      : ["No cell could be proved safe here."];
  }
  if (kind === "WRONG_FLAG") {
    return isMistake
      ? ["A flag went on ", ...ringed, ", which the numbers already showed to be safe."]
      : ["A flag went on ", ...ringed, ", which was safe. Nothing proved it yet.", ...otherwise];
  }
  if (verdict === "FORCED_GUESS") return [`${FORCED} It fell on `, ...ringed, "."];
  const anyway = unavoidable ? [WOULD_HAVE_COME] : [];
  return ["Nothing proved ", ...ringed, " safe.", ...otherwise, ...anyway];
}

export interface Luck {
  readonly verdict: string;
  /** Follows the verdict, if there were any. */
  readonly guesses?: string;
}

/** How much a win owed to luck. Null if the solver could not tell. */
export function luckOf(
  { guesses, moments }: Pick<ReviewFragment, "guesses"> & { moments: readonly Facts[] },
  wasHinted: boolean,
): Luck | null {
  if (!guesses) return null;
  if (guesses.length === 0)
    return { verdict: wasHinted ? "No guesses" : "A clean win: no guesses" };
  // Of too many guesses, the needless ones are those that are kept as moments.
  if (moments.some(({ kind, isMistake }) => kind === "GUESS" && isMistake)) {
    return { verdict: "A lucky win:", guesses: plural(guesses.length, "guess", "guesses") };
  }
  return {
    verdict: "Well played:",
    guesses: plural(guesses.length, "unavoidable guess", "unavoidable guesses"),
  };
}
