/** The first half of a hint: where to start, without the answer. */

import { keyOf } from "../board";
import type { IdeaFragment } from "../generated/api";
import { cellsWith, type Step, type TextPart } from "./steps";

/** There are only so many shapes. */
const MOST_NUMBERS_NAMED = 4;

export function nudgeFor(ideas: readonly IdeaFragment[]): Step {
  return { parts: wordsFor(ideas), clues: [], safe: [], mines: [] };
}

function wordsFor(ideas: readonly IdeaFragment[]): TextPart[] {
  const first = ideas.filter(({ inference }) => inference === 0);
  const numbers = numbersIn(first);
  const isCounting = first[0]?.technique === "COUNTING";
  if (numbers.length === 0) {
    const text = isCounting
      ? "Compare the mines that are left with the cells that could hold them."
      : "Find every mine that you can, and then count the mines that are left.";
    return [{ text }];
  }
  const count = isCounting ? ", and count the mines that are left" : "";
  const isOne = cellsWith({ parts: numbers }, "NUMBER").length === 1 && !isCounting;
  if (first.length === ideas.length) {
    const ending = `${count}. ${isOne ? "It shows" : "Together they show"} a safe cell.`;
    return [{ text: "Look at " }, ...numbers, { text: ending }];
  }
  const finds = first.some((idea) => cellsWith(idea, "MINE").length > 0) ? "a mine" : "something";
  const ending = `${count}. ${isOne ? "It shows" : "They show"} ${finds} that leads on to a safe cell.`;
  return [{ text: "Start with " }, ...numbers, { text: ending }];
}

/** "the 1, the 2 and the 1", or "the lit numbers" if there are too many to tell apart. */
function numbersIn(ideas: readonly IdeaFragment[]): TextPart[] {
  const named = ideas.flatMap(({ parts }) => parts.filter(({ label }) => label));
  const numbers = [...new Map(named.map((part) => [String(part.cells.map(keyOf)), part])).values()];
  if (numbers.length > MOST_NUMBERS_NAMED) {
    const cells = numbers.flatMap((part) => part.cells);
    return [{ text: "the " }, { text: "lit numbers", role: "NUMBER", cells }];
  }
  return numbers.flatMap((part, place) => {
    const joint = place === 0 ? "" : place === numbers.length - 1 ? " and " : ", ";
    return [{ text: `${joint}the ` }, { ...part, role: "NUMBER" }];
  });
}
