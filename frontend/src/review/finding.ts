/** A review's finding, in plain words. They suit the player and an onlooker alike. */

import { placeWords } from "../board";
import type { ReviewFragment } from "../generated/api";
import { formatChance } from "./chances";
import { listPlaces } from "./steps";

export interface Finding {
  readonly headline: string;
  readonly detail: string;
}

type Facts = Pick<ReviewFragment, "verdict" | "proof" | "refusal" | "wrongFlags" | "guess">;

/** For a game that was not won. */
export function findingOf(facts: Facts, upright: boolean): Finding {
  const { verdict, proof, refusal, wrongFlags, guess } = facts;
  if (wrongFlags.length) return chordFinding(facts, upright);
  if (refusal) return { headline: "No verdict on this one", detail: refusal.message };
  if (verdict === "FORCED_GUESS") {
    const forced = "No cell was certainly safe, so a guess had to be made.";
    return {
      headline: "A forced guess",
      detail: guess ? `${forced} ${guessWords(guess)}` : forced,
    };
  }
  if (!proof) {
    return {
      headline: "It would have taken a guess",
      detail: "No cell was certainly safe when the game ended.",
    };
  }
  const place = placeWords(proof.cell, upright);
  if (verdict === "KNOWN_MINE") {
    return {
      headline: "That mine could be known",
      detail: `The board already showed that ${place} held a mine.`,
    };
  }
  if (verdict === "NEEDLESS_GUESS") {
    return {
      headline: "A needless guess",
      detail: `That cell could have gone either way, but ${place} was certainly safe.`,
    };
  }
  return {
    headline: "There was a way on",
    detail: `When the game ended, ${place} was certainly safe.`,
  };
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
function chordFinding(facts: Facts, upright: boolean): Finding {
  const places = listPlaces(facts.wrongFlags, upright);
  const [headline, fault] =
    facts.wrongFlags.length > 1
      ? ["Wrong flags set off the chord", `These flags were on safe cells: ${places}.`]
      : ["A wrong flag set off the chord", `The flag at ${places} was on a safe cell.`];
  return { headline, detail: `${fault} ${chordVerdict(facts, upright)}` };
}

function chordVerdict({ proof, refusal }: Facts, upright: boolean): string {
  if (refusal) return refusal.message;
  if (!proof) return "No cell was certainly safe, so any way on was a forced guess.";
  const place = placeWords(proof.cell, upright);
  return proof.isMine
    ? `The chord opened a mine that could be known, at ${place}.`
    : `The risk was needless, since ${place} was certainly safe.`;
}
