import type { PastGameFragment } from "../../generated/api";
import { plural } from "../../lib/format";
import { TECHNIQUES } from "../../review/topics";

type Assessed = Pick<PastGameFragment, "status" | "assessment">;

/** Nothing if that is not known. */
export function cleanOrLucky(guesses: number | null | undefined): string | undefined {
  if (typeof guesses !== "number") return undefined;
  return guesses ? `Lucky: ${plural(guesses, "guess", "guesses")}` : "Clean";
}

/** A few words on a win or a loss, once it has been assessed. */
export function howItWent({ status, assessment }: Assessed): string | undefined {
  if (status === "WON") return cleanOrLucky(assessment?.guesses);
  const technique = assessment?.technique && TECHNIQUES[assessment.technique]?.name;
  switch (assessment?.verdict) {
    case "KNOWN_MINE":
      return technique ? `Known mine: ${technique}` : "Known mine";
    case "NEEDLESS_GUESS":
      return technique ? `Needless guess: ${technique}` : "A guess that had to come";
    case "FORCED_GUESS":
      return "Forced guess";
    default:
      return undefined;
  }
}
