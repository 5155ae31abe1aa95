import type { ReviewFragment } from "../generated/api";
import { findingOf } from "./finding";
import { GUESSING } from "./topics";
import { Wording } from "./Wording";

interface Props {
  review: ReviewFragment;
  upright: boolean;
  /** Whether the board shows the game's end, with the finding's marks. */
  isMarked: boolean;
  onProve(): void;
}

/** What logic had to say about a game that was not won. */
export function Verdict({ review, upright, isMarked, onProve }: Props) {
  const { proof, refusal, verdict } = review;
  const unmarked = verdict ? "another cell" : "a cell";
  const { headline, detail } = findingOf(review, isMarked ? "the outlined cell" : unmarked);
  return (
    <div class="review-verdict">
      <h2>{headline}</h2>
      <p>
        <Wording words={detail} upright={upright} />{" "}
        {!proof && !refusal && <a href={GUESSING.href}>{GUESSING.title}</a>}
        {proof && (
          <button type="button" class="link-button" onClick={onProve}>
            Show me how
          </button>
        )}
      </p>
    </div>
  );
}
