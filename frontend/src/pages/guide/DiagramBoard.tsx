import { Board, type BoardProps, type Marks } from "../../board";
import { plural } from "../../lib/format";
import { chanceLook } from "../../review/chances";
import { markAll } from "../../review/steps";
import type { Diagram, LessonStep } from "./lessons";

export function chanceMarksOf(steps: readonly LessonStep[]): Marks {
  return steps.flatMap(({ chance }) =>
    chance ? markAll(chance.cells, chanceLook(chance.value)) : [],
  );
}

interface Props extends Pick<BoardProps, "label" | "marks" | "onMove"> {
  diagram: Diagram;
}

export function DiagramBoard({ diagram, ...board }: Props) {
  return (
    <div class="guide-diagram">
      <Board rows={diagram.rows} {...board} />
      {diagram.showsCount && <p class="badge">{plural(diagram.mines, "mine")} in all</p>}
    </div>
  );
}
