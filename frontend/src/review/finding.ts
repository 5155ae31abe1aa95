/** A review's finding, in plain words. They suit the player and an onlooker alike. */

import { includesPoint, type Marks } from "../board";
import type { ReviewFragment } from "../generated/api";
import { formatChance } from "./chances";
import { markAll } from "./steps";
import type { Words } from "./Wording";

export interface Finding {
  readonly headline: string;
  readonly detail: Words;
}

type Facts = Pick<
  ReviewFragment,
  "verdict" | "refusal" | "wrongFlags" | "guess" | "unavoidable"
> & { proof: Pick<NonNullable<ReviewFragment["proof"]>, "cell" | "isMine"> | null };

export const FORCED = "No cell was certainly safe, so a guess had to be made.";
export const WOULD_HAVE_COME =
  " Still, that coin toss would have come anyway: no number could ever have settled it.";

/** For a game that was not won. `safeCell` names the proved cell by the way that it is marked. */
export function findingOf(facts: Facts, safeCell: string): Finding {
  const { verdict, proof, refusal, wrongFlags, guess, unavoidable } = facts;
  if (wrongFlags.length) return chordFinding(facts, safeCell);
  if (refusal) return { headline: "No verdict on this one", detail: [refusal.message] };
  if (verdict === "FORCED_GUESS") {
    return {
      headline: "A forced guess",
      detail: [guess ? `${FORCED} ${guessWords(guess)}` : FORCED],
    };
  }
  if (!proof) {
    return {
      headline: "It would have taken a guess",
      detail: ["No cell was certainly safe when the game ended."],
    };
  }
  const place = { at: [proof.cell] };
  if (verdict === "KNOWN_MINE") {
    return {
      headline: "That mine could be known",
      detail: ["The board already showed that the cell", place, " held a mine."],
    };
  }
  if (verdict === "NEEDLESS_GUESS") {
    return {
      headline: "A needless guess",
      detail: [
        `The cell opened could have gone either way, but ${safeCell}`,
        place,
        ` was certainly safe.${unavoidable ? WOULD_HAVE_COME : ""}`,
      ],
    };
  }
  return {
    headline: "There was a way on",
    detail: [`When the game ended, ${safeCell}`, place, " was certainly safe."],
  };
}

/** The cells that a finding speaks of, but for the mine, which shows by itself. */
export function findingMarks({ proof, wrongFlags }: Facts): Marks {
  return [
    ...markAll(proof && !proof.isMine ? [proof.cell] : [], { tone: "safe" }),
    ...markAll(wrongFlags, { tone: "wrong", words: "this flag set off the chord" }),
  ];
}

function guessWords({ chance, bestChance }: NonNullable<Facts["guess"]>): string {
  const [taken, best] = [formatChance(chance), formatChance(bestChance)];
  const risk = `The chance of a mine in the cell opened was ${taken}`;
  if (chance === bestChance) {
    return `${risk}, and no cell was safer.${chance <= 0.5 ? " That was just unlucky." : ""}`;
  }
  return taken === best
    ? `${risk}, and the safest cell was only a shade better.`
    : `${risk}, but in the safest cell it was only ${best}.`;
}

/** The player chose no cell here: the mistake was the flag, so that comes first. */
function chordFinding(facts: Facts, safeCell: string): Finding {
  const places = { at: facts.wrongFlags };
  const [headline, fault]: [string, Words] =
    facts.wrongFlags.length > 1
      ? ["Wrong flags set off the chord", ["The flags", places, " were on safe cells. "]]
      : ["A wrong flag set off the chord", ["The flag", places, " was on a safe cell. "]];
  return { headline, detail: [...fault, ...chordVerdict(facts, safeCell)] };
}

function chordVerdict({ proof, refusal, wrongFlags, unavoidable }: Facts, safeCell: string): Words {
  if (refusal) return [refusal.message];
  if (!proof) return ["No cell was certainly safe, so any way on was a forced guess."];
  const place = { at: [proof.cell] };
  if (proof.isMine)
    return ["The chord opened a mine that could be known", { ...place, lead: "," }, "."];
  if (includesPoint(wrongFlags, proof.cell)) return ["The numbers already showed as much."];
  return [
    `The risk was needless, since ${safeCell}`,
    place,
    ` was certainly safe.${unavoidable ? WOULD_HAVE_COME : ""}`,
  ];
}
