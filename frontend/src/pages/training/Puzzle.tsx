import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type BoardHandle, type Move, useUpright, widthOf } from "../../board";
import type { ProgressFragment, PuzzleFragment } from "../../generated/api";
import { flagMode } from "../../play/device/preferences";
import type { Overlay } from "../../review/panels";
import { type Claim, claimOf, keepAnswer } from "./answers";
import { PuzzleBoard } from "./PuzzleBoard";
import { Question } from "./Question";
import type { Puzzles } from "./usePuzzles";
import { Verdict } from "./Verdict";

interface Props extends Puzzles {
  puzzle: PuzzleFragment;
  training: ProgressFragment | null;
}

/** One puzzle: its board, and beside or under that its question and then its verdict. */
export function Puzzle({ puzzle, training, unsent, verdict, next, goOn }: Props) {
  const { id, rows, answer } = puzzle;
  const board = useRef<BoardHandle>(null);
  const upright = useUpright(widthOf(rows), rows.length);
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  // Not kept: left down, it would turn the first tap of the next puzzle into a wrong answer.
  const [isFlagging, setFlagging] = useState(flagMode.peek());

  // The button that led here has gone, and the focus with it. Before any press there was none, and
  // a ring on the first cell would look like a hint.
  useLayoutEffect(() => {
    const wasPressed = navigator.userActivation.hasBeenActive;
    if (wasPressed && document.activeElement === document.body && !answer) board.current?.focus();
  }, []);

  const say = (claim: Claim | null) => keepAnswer({ puzzle: id, claim });
  function play(move: Move) {
    const claim = claimOf(move, rows);
    if (claim) say(claim);
  }

  return (
    <div class="puzzle" data-puzzle={id} data-verdict={answer?.verdict}>
      <PuzzleBoard
        {...{ puzzle, overlay, upright }}
        waiting={unsent?.claim}
        handle={board}
        flagMode={isFlagging}
        onMove={answer || unsent ? undefined : play}
      />
      <div class="puzzle-side" data-layout="beside">
        {answer ? (
          <Verdict
            {...{ puzzle, answer, training, board, upright, goOn }}
            isLast={next.data?.puzzle === null}
            onOverlay={setOverlay}
          />
        ) : (
          <Question
            {...{ puzzle, training, isFlagging }}
            isAnswered={Boolean(unsent)}
            failure={unsent && verdict.error}
            onFlagging={setFlagging}
            giveUp={() => say(null)}
          />
        )}
      </div>
    </div>
  );
}
