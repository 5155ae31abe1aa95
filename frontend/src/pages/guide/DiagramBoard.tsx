import { Board, type BoardProps, type Marks, type Rows } from "../../board";
import { plural } from "../../lib/format";
import { boardPreferences } from "../../play/device/preferences";
import { chanceLook } from "../../review/chances";
import { markAll, marksAt } from "../../review/steps";
import type { LessonStep } from "./lessonSteps";
import type { Diagram } from "./lessons";

export function chanceMarksOf(steps: readonly LessonStep[]): Marks {
  return steps.flatMap(({ chance }) =>
    chance ? markAll(chance.cells, chanceLook(chance.value)) : [],
  );
}

/** One step's marks, with the chances that have been given so far. */
export function stepMarksOf(steps: readonly LessonStep[], index: number): Marks {
  return [...marksAt(steps, index), ...chanceMarksOf(steps.slice(0, index + 1))];
}

interface Props extends Pick<BoardProps, "label" | "marks" | "flagMode" | "onMove"> {
  diagram: Diagram;
  /** The diagram with the reader's flags. */
  rows?: Rows;
}

export function DiagramBoard({ diagram, ...board }: Props) {
  const { longPressMs, vibrate, clickChords } = boardPreferences();
  return (
    <div class="guide-diagram">
      <Board rows={diagram.rows} {...{ longPressMs, vibrate, clickChords }} {...board} />
      {diagram.showsCount && <p class="badge">{plural(diagram.mines, "mine")} in all</p>}
    </div>
  );
}
