import type { LessonFragment } from "../../generated/api";
import { plural } from "../../lib/format";
import { ABOUT, puzzlesAddress } from "../../training/techniques";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";
import type { Lesson } from "./lessons";

interface Props {
  lesson: Lesson;
  progress: LessonFragment | undefined;
}

function whatIsLeft({ isDone, puzzlesNeeded, puzzlesSolved }: LessonFragment): string {
  if (isDone) return "This lesson is done.";
  if (puzzlesNeeded === 0) return "Solve the drill to finish this lesson.";
  const left = plural(puzzlesNeeded - puzzlesSolved, puzzlesSolved ? "more puzzle" : "puzzle");
  return `Solve ${left} to finish this lesson.`;
}

/** The way from a lesson to its puzzles. */
export function Onward({ lesson: { technique }, progress }: Props) {
  return (
    <div class="guide-onward row">
      <a class="button" href={puzzlesAddress(technique)}>
        Puzzles on {ABOUT[technique].phrase}
        <Icon name="right" />
      </a>
      <p class="muted small">
        <Changing>{progress ? whatIsLeft(progress) : ""}</Changing>
      </p>
    </div>
  );
}
