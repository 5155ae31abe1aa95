import type { ReviewFragment } from "../generated/api";
import { Dock, DockWords } from "./Dock";
import { findingOf } from "./finding";
import { ProofDock } from "./ProofDock";
import type { BoardAccess } from "./panels";
import { Wording } from "./Wording";

interface Props extends BoardAccess {
  review: ReviewFragment;
  onClose(): void;
}

/** The proof of a review's finding. Where nothing could be proved, it says so. */
export function Explanation({ review, ...dock }: Props) {
  const { proof, position, wrongFlags, verdict, unavoidable } = review;
  if (proof) {
    const followsGuess = verdict === "NEEDLESS_GUESS" && wrongFlags.length === 0 && !unavoidable;
    return <ProofDock {...{ proof, position, wrongFlags, followsGuess }} {...dock} />;
  }
  const { headline, detail } = findingOf(review, "a cell");
  return (
    <Dock title={headline} board={dock.board} onClose={dock.onClose}>
      <DockWords>
        <Wording words={detail} upright={dock.upright} />
      </DockWords>
    </Dock>
  );
}
