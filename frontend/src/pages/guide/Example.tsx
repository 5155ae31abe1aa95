import { useState } from "preact/hooks";
import { Stepper } from "../../review/Stepper";
import { marksAt } from "../../review/steps";
import { chanceMarksOf, DiagramBoard } from "./DiagramBoard";
import type { Lesson } from "./lessons";

/** A worked example, one step at a time. */
export function Example({ lesson: { title, example } }: { lesson: Lesson }) {
  const [index, setIndex] = useState(0);
  const { steps } = example;
  const marks = [...marksAt(steps, index), ...chanceMarksOf(steps.slice(0, index + 1))];
  return (
    <div class="guide-card card">
      <h3>See it</h3>
      <DiagramBoard diagram={example} label={`Example: ${title}`} marks={marks} />
      <Stepper
        steps={steps}
        index={index}
        onIndex={setIndex}
        finish={{ label: "Again", run: () => setIndex(0) }}
      />
    </div>
  );
}
