import { useState } from "preact/hooks";
import { includesPoint, type Marks, type Move, type Point } from "../../board";
import { litWords, markAll, marksOf, sentenceOf } from "../../review/steps";
import { chanceMarksOf, DiagramBoard } from "./DiagramBoard";
import {
  afterMove,
  answersTo,
  markPicks,
  pictureOf,
  questionFor,
  UNTRIED,
  wrongPicks,
} from "./drills";
import type { Lesson } from "./lessons";

const NOTICES = { asking: "muted", right: "notice good", wrong: "notice warn" };

/** A question on a live board. It ends at the first wrong pick or the last right one. */
export function Drill({ lesson }: { lesson: Lesson }) {
  const { title, drill, find } = lesson;
  const [attempt, setAttempt] = useState(UNTRIED);
  const { picks } = attempt;
  const [gaveUp, setGaveUp] = useState(false);
  const { state, words } = markPicks(drill, find, picks);
  const isOver = gaveUp || state !== "asking";

  const play = (move: Move) => setAttempt((before) => afterMove(drill, find, before, move));

  function revealOrRestart() {
    setGaveUp(!isOver);
    setAttempt(UNTRIED);
  }

  const marks = isOver
    ? solutionMarks(lesson, wrongPicks(drill, find, picks))
    : markAll(picks, { tone: find === "mines" ? "mine" : "safe" });
  return (
    <div class="guide-card card">
      <h3>Try it</h3>
      <DiagramBoard
        diagram={drill}
        label={`Drill: ${title}`}
        rows={isOver ? drill.rows : pictureOf(drill, attempt)}
        marks={marks}
        flagMode={find === "mines"}
        onMove={isOver ? undefined : play}
      />
      <p class="guide-question">{questionFor(drill, find)}</p>
      <div class="guide-marking" role="status">
        {words && <p class={NOTICES[state]}>{words}</p>}
        {isOver &&
          drill.steps.map((step, index) => (
            <p key={index}>
              {sentenceOf(step.parts, false)}
              <span class="visually-hidden"> {litWords(step, false)}</span>
            </p>
          ))}
      </div>
      <button type="button" class="button" onClick={revealOrRestart}>
        {isOver ? "Try again" : "Show the answer"}
      </button>
    </div>
  );
}

function solutionMarks({ drill, find }: Lesson, mistakes: readonly Point[]): Marks {
  const answers = find === "safest" ? answersTo(drill, find) : [];
  const chances = chanceMarksOf(drill.steps).map((mark) =>
    includesPoint(answers, mark)
      ? { ...mark, tone: "focus" as const, words: `best guess, ${mark.words}` }
      : mark,
  );
  return [
    // Under the rest, so that a wrong pick which is certain still shows what it really is.
    ...markAll(mistakes, { tone: "wrong", text: "?", words: "your pick" }),
    ...drill.steps.flatMap(marksOf),
    ...chances,
  ];
}
