import type { StepFragment, Technique } from "../generated/api";

export interface Topic {
  readonly title: string;
  readonly href: string;
}

const topic = (title: string, section: string): Topic => ({ title, href: `/guide#${section}` });

const patternTopic = (pattern: string) => topic(`The ${pattern} pattern`, `pattern-${pattern}`);

export const GUESSING = topic("When and where to guess", "guessing");

/** Each technique's short name, and the lesson that teaches it. From the easiest to the hardest. */
export const TECHNIQUES: Record<Technique, Topic & { readonly name: string }> = {
  ONE_NUMBER: { name: "One number", ...topic("First steps", "first-steps") },
  ONE_ONE: { name: "1-1", ...patternTopic("1-1") },
  ONE_TWO: { name: "1-2", ...patternTopic("1-2") },
  ONE_TWO_ONE: { name: "1-2-1", ...patternTopic("1-2-1") },
  ONE_TWO_TWO_ONE: { name: "1-2-2-1", ...patternTopic("1-2-2-1") },
  REDUCING: { name: "Reducing", ...topic("Reducing a number", "reducing") },
  GROUPS: { name: "Groups", ...topic("Suppose it were a mine", "supposing") },
  COUNTING: { name: "Counting", ...topic("Counting mines", "counting") },
};

type Taught = Pick<StepFragment, "kind" | "reason" | "pattern" | "mines">;

/** The section of the guide that teaches a step of this sort. */
export function topicOf({ kind, reason, pattern, mines }: Taught): Topic {
  if (pattern) return patternTopic(pattern);
  // A tally cites a whole group of numbers, but takes them one at a time.
  if (kind === "ONE_NUMBER" || reason === "TALLY") return topic("First steps", "first-steps");
  // Every comparison of two numbers works like one of these two.
  if (kind === "TWO_NUMBERS") return patternTopic(mines.length ? "1-2" : "1-1");
  if (kind === "GROUP") return topic("Suppose it were a mine", "supposing");
  return topic("Counting mines", "counting");
}
