import { useState } from "preact/hooks";
import { Stepper } from "../../review/Stepper";
import { DiagramBoard, stepMarksOf } from "./DiagramBoard";
import type { Lesson } from "./lessons";

/** A worked example, one step at a time. */
export function Example({ lesson: { title, example } }: { lesson: Lesson }) {
  const [index, setIndex] = useState(0);
  const { steps } = example;
  const marks = stepMarksOf(steps, index);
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
