/** The techniques as Training names them, and the addresses of their puzzles and lessons. */

import type { Technique } from "../generated/api";
import { TECHNIQUES } from "../review/topics";

interface About {
  readonly name: string;
  /** The name inside a sentence. */
  readonly phrase: string;
  /** The end of its puzzles' address. Bookmarks hold this, so it must not change. */
  readonly slug: string;
  /** The idea, in a line. */
  readonly gist: string;
}

const pattern = (numbers: string, gist: string): About => ({
  name: `The ${numbers} pattern`,
  phrase: `the ${numbers} pattern`,
  slug: numbers,
  gist,
});

export const ABOUT: Record<Technique, About> = {
  ONE_NUMBER: {
    name: "One number",
    phrase: "reading one number",
    slug: "one-number",
    gist: "Find a number that has all its mines, or just enough room for them.",
  },
  ONE_ONE: pattern("1-1", "Find two numbers that one mine must serve."),
  ONE_TWO: pattern("1-2", "Find a number that needs more than its neighbour can share."),
  ONE_TWO_ONE: pattern("1-2-1", "Along a wall, the mines face the 1s."),
  ONE_TWO_TWO_ONE: pattern("1-2-2-1", "Along a wall, the mines face the 2s."),
  REDUCING: {
    name: "Reducing",
    phrase: "reducing a number",
    slug: "reducing",
    gist: "Take the known mines off each number, and a pattern appears.",
  },
  GROUPS: {
    name: "Groups",
    phrase: "groups of numbers",
    slug: "groups",
    gist: "Take three numbers together, or try a cell out until one breaks.",
  },
  COUNTING: {
    name: "Counting",
    phrase: "counting mines",
    slug: "counting",
    gist: "The count of mines left is a clue too.",
  },
};

/** From the easiest to the hardest. */
export const EVERY_TECHNIQUE = Object.keys(ABOUT) as Technique[];

export const puzzlesAddress = (technique: Technique) => `/training/${ABOUT[technique].slug}`;

export const lessonAddress = (technique: Technique) => TECHNIQUES[technique].href;
