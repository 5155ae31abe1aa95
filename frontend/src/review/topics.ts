import type { Technique } from "../generated/api";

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
  GROUPS: { name: "Groups", ...topic("Add up, or suppose it were a mine", "supposing") },
  COUNTING: { name: "Counting", ...topic("Counting mines", "counting") },
};
