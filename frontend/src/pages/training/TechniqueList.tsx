import type { ProgressFragment, Technique } from "../../generated/api";
import { plural } from "../../lib/format";
import { LessonBadge } from "../../training/LessonBadge";
import { ABOUT, EVERY_TECHNIQUE, puzzlesAddress } from "../../training/techniques";
import { lessonOf } from "./nextStep";

/** A few cells that call each technique to mind. */
const EMBLEMS: Record<Technique, string> = {
  ONE_NUMBER: "1F",
  ONE_ONE: "11",
  ONE_TWO: "12",
  ONE_TWO_ONE: "121",
  ONE_TWO_TWO_ONE: "1221",
  REDUCING: "F32",
  GROUPS: "1.2.1",
  COUNTING: "..F",
};

function Emblem({ technique }: { technique: Technique }) {
  return (
    <span class="training-emblem" aria-hidden="true" translate={false}>
      {[...EMBLEMS[technique]].map((face, index) => (
        <span key={index} class="cell" data-face={face} />
      ))}
    </span>
  );
}

function tallyOf(training: ProgressFragment | null, technique: Technique): string {
  const {
    right = 0,
    wrong = 0,
    mistakes = 0,
  } = training?.techniques.find((each) => each.technique === technique) ?? {};
  const solved = right + wrong > 0 && `${right} of ${right + wrong} right`;
  return [solved, mistakes && plural(mistakes, "mistake")].filter(Boolean).join(" · ");
}

export function TechniqueList({ training }: { training: ProgressFragment | null }) {
  return (
    <section class="stack" aria-labelledby="puzzles">
      <h2 id="puzzles">Endless puzzles</h2>
      <ol class="training-techniques">
        {EVERY_TECHNIQUE.map((technique) => (
          <li key={technique}>
            <a class="card" href={puzzlesAddress(technique)}>
              <Emblem technique={technique} />
              <b>{ABOUT[technique].name}</b>
              <span class="training-gist muted small">{ABOUT[technique].gist}</span>
              <span class="row muted small">
                <LessonBadge progress={lessonOf(training, technique)} />
                {tallyOf(training, technique)}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
