import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../browser/announce";
import type { ProgressFragment, PuzzleFragment } from "../../generated/api";
import { ProofDock } from "../../review/ProofDock";
import type { BoardAccess } from "../../review/panels";
import { ABOUT, lessonAddress } from "../../training/techniques";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";
import { lessonOf } from "./nextStep";
import { isWholeBoard } from "./picture";
import { type Marked, timeUntil, verdictWords } from "./words";

interface Props extends BoardAccess {
  puzzle: PuzzleFragment;
  answer: Marked;
  training: ProgressFragment | null;
  /** Whether no puzzle comes after this one. */
  isLast: boolean;
  goOn(): void;
}

/** How an answer was marked. Any but a right one opens on its proof. */
export function Verdict({ puzzle, answer, training, isLast, goOn, ...access }: Props) {
  const { proof, verdict } = answer;
  const [showsProof, setShowsProof] = useState(verdict !== "RIGHT");
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button, which a second Enter would press before the verdict was read.
  useLayoutEffect(() => {
    if (!showsProof) heading.current?.focus({ preventScroll: true });
  }, [showsProof]);

  // A proof takes the focus, and a screen reader would pass the verdict by.
  useEffect(() => {
    if (showsProof) announce(verdictWords(answer));
  }, []);

  const title = (
    <h2 ref={heading} tabIndex={-1}>
      {verdict === "RIGHT" && <Icon name="check" />} {verdictWords(answer)}
    </h2>
  );
  const onward = (className: string) => (
    <button type="button" class={className} onClick={goOn}>
      <Changing>{isLast ? "Finish" : "Next puzzle"}</Changing>
    </button>
  );
  // The keys give each view its own buttons, so that a double press cannot work one of each.
  if (proof && showsProof) {
    const close = () => setShowsProof(false);
    return (
      <>
        <div key="strip" class="puzzle-verdict">
          {title}
          {onward("button")}
        </div>
        <ProofDock
          {...access}
          proof={proof}
          position={puzzle.rows}
          isExcerpt={!isWholeBoard(puzzle)}
          onClose={close}
        />
      </>
    );
  }
  return (
    <div key="card" class="puzzle-card card">
      {title}
      <Afterword {...{ puzzle, training }} />
      <div class="puzzle-actions">
        {proof && (
          <button type="button" class="button" onClick={() => setShowsProof(true)}>
            See why
          </button>
        )}
        {onward("button primary")}
      </div>
    </div>
  );
}

/** When a mistake comes back, or how its lesson stands. */
function Afterword({ puzzle, training }: Pick<Props, "puzzle" | "training">) {
  const { technique, answer, mistake } = puzzle;
  const link = <a href={lessonAddress(technique)}>{ABOUT[technique].phrase}</a>;
  if (mistake) {
    const returnsAt = answer?.returnsAt;
    return (
      <p>
        This one takes {link}.{" "}
        {returnsAt && training && `It comes back ${timeUntil(returnsAt, training.now)}.`}
      </p>
    );
  }
  const lesson = lessonOf(training, technique);
  if (!lesson) return null;
  const left = lesson.puzzlesNeeded - lesson.puzzlesSolved;
  return lesson.isDone ? (
    <p>
      The lesson on {link} is done. Go on for as long as you like, or{" "}
      <a href="/training">pick another technique</a>.
    </p>
  ) : (
    <p>
      Solve {left} more to finish the lesson on {link}.
    </p>
  );
}
