/** What to do next: due mistakes, then the weakest technique, then the first that is not learnt. */

import type { LessonFragment, ProgressFragment, Technique } from "../../generated/api";
import { plural } from "../../lib/format";
import { ABOUT, EVERY_TECHNIQUE, lessonAddress, puzzlesAddress } from "../../training/techniques";
import { timeUntil } from "./words";

export const MISTAKES_SLUG = "mistakes";

interface NextStep {
  readonly headline: string;
  readonly detail: string;
  readonly action: string;
  readonly href: string;
}

export function lessonOf(
  training: ProgressFragment | null,
  technique: Technique,
): LessonFragment | undefined {
  return training?.lessons.find(({ id }) => lessonAddress(technique).endsWith(`#${id}`));
}

export function adviceFor(training: ProgressFragment | null): NextStep {
  if (training?.mistakesDue) {
    const isOne = training.mistakesDue === 1;
    return {
      headline: `${plural(training.mistakesDue, "mistake")} to put right`,
      detail: `From your own ${isOne ? "game" : "games"}, turned or mirrored. Each time that you solve one, it stays away for longer.`,
      action: isOne ? "Put it right" : "Put them right",
      href: `/training/${MISTAKES_SLUG}`,
    };
  }
  const unlearnt = EVERY_TECHNIQUE.find((each) => !lessonOf(training, each)?.isDone);
  const technique = training?.weakest?.technique ?? unlearnt ?? "GROUPS";
  const practise = {
    action: `Practise ${ABOUT[technique].phrase}`,
    href: puzzlesAddress(technique),
  };
  if (training?.nextDueAt) {
    const detail = `Your next mistake comes back ${timeUntil(training.nextDueAt, training.now)}.`;
    return { ...practise, headline: "Nothing is due", detail };
  }
  const promise = "When a game goes wrong, the position will wait for you here.";
  if (training?.techniques.some(({ right }) => right > 0)) {
    return { ...practise, headline: "No mistakes to put right", detail: promise };
  }
  return {
    ...practise,
    headline: "Start with a puzzle",
    detail: `Find one cell that is certain. There is no clock, and nothing to lose. ${promise}`,
    action: "Try a puzzle",
  };
}
