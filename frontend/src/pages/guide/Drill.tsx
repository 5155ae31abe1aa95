import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  includesPoint,
  type Mark,
  type Marks,
  type Move,
  type Point,
  type Tone,
} from "../../board";
import { Stepper } from "../../review/Stepper";
import { listPlaces, markAll } from "../../review/steps";
import { Changing } from "../../ui/Changing";
import { chanceMarksOf, DiagramBoard, stepMarksOf } from "./DiagramBoard";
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
import { noteSolvedDrill } from "./useProgress";

const NOTICES = { asking: "muted", right: "notice good", wrong: "notice warn" };

/** A question on a live board. It ends at the first wrong pick or the last right one. */
export function Drill({ lesson }: { lesson: Lesson }) {
  const { id, title, drill, find } = lesson;
  const [attempt, setAttempt] = useState(UNTRIED);
  const [gaveUp, setGaveUp] = useState(false);
  /** The step of the reasoning that is shown, if any is. */
  const [index, setIndex] = useState<number | null>(null);
  const card = useFocusKept(index === null);
  const { state, words } = markPicks(drill, find, attempt.picks);
  const isOver = gaveUp || state !== "asking";

  useEffect(() => {
    if (state === "right") noteSolvedDrill(id);
  }, [state]);

  const play = (move: Move) => setAttempt((before) => afterMove(drill, find, before, move));

  function revealOrRestart() {
    setGaveUp(!isOver);
    setAttempt(UNTRIED);
  }

  function marks(): Marks {
    if (index !== null) return stepMarksOf(drill.steps, index);
    if (isOver) return solutionMarks(lesson, wrongPicks(drill, find, attempt.picks));
    return markAll(attempt.picks, { tone: find === "mines" ? "mine" : "safe" });
  }

  return (
    <div class="guide-card card" ref={card}>
      <h3>Try it</h3>
      <DiagramBoard
        diagram={drill}
        label={`Drill: ${title}`}
        rows={isOver ? drill.rows : pictureOf(drill, attempt)}
        marks={marks()}
        flagMode={find === "mines"}
        onMove={isOver ? undefined : play}
      />
      {index !== null ? (
        <Stepper
          steps={drill.steps}
          index={index}
          onIndex={setIndex}
          finish={{ label: "Done", run: () => setIndex(null) }}
        />
      ) : (
        <>
          <p class="guide-question">{questionFor(drill, find)}</p>
          <div class="guide-marking" role="status">
            {words && (
              <p key={words} class={NOTICES[state]}>
                {words}
              </p>
            )}
            {isOver && (
              <p class="visually-hidden">Answer: {listPlaces(answersTo(drill, find), false)}.</p>
            )}
          </div>
          <div class="guide-actions row">
            {isOver && (
              <button type="button" class="button" onClick={() => setIndex(0)}>
                See why
              </button>
            )}
            <button type="button" class="button" onClick={revealOrRestart}>
              <Changing>{isOver ? "Try again" : "Show the answer"}</Changing>
            </button>
          </div>
        </>
      )}
    </div>
  );
}

/** When `shown` changes, the button that was pressed goes. What takes its place gets the focus. */
function useFocusKept(shown: unknown) {
  const card = useRef<HTMLDivElement>(null);
  const before = useRef(shown);
  useLayoutEffect(() => {
    if (before.current === shown) return;
    before.current = shown;
    const heir = card.current?.querySelector<HTMLElement>(".stepper-words, .guide-actions button");
    heir?.focus({ preventScroll: true });
  }, [shown]);
  return card;
}

function solutionMarks({ drill, find }: Lesson, mistakes: readonly Point[]): Marks {
  const answers = find === "safest" ? answersTo(drill, find) : [];
  const chances = chanceMarksOf(drill.steps).map((mark): Mark => {
    const lit = (tone: Tone, name: string) => ({ ...mark, tone, words: `${name}, ${mark.words}` });
    if (includesPoint(answers, mark)) return lit("focus", "best guess");
    return includesPoint(mistakes, mark) ? lit("wrong", "your pick") : mark;
  });
  return [
    // Under the rest, so that a wrong pick which is certain still shows what it really is.
    ...markAll(mistakes, { tone: "wrong", text: "?", words: "your pick" }),
    ...drill.steps.flatMap(({ safe, mines }) => [
      ...markAll(safe, { tone: "safe" }),
      ...markAll(mines, { tone: "mine" }),
    ]),
    ...chances,
  ];
}
