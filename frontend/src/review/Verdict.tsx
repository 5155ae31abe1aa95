import type { ReviewFragment } from "../generated/api";
import { findingOf } from "./finding";
import { GUESSING } from "./topics";

interface Props {
  review: ReviewFragment;
  upright: boolean;
  onProve(): void;
}

/** What logic had to say about a game that was not won. */
export function Verdict({ review, upright, onProve }: Props) {
  const { proof, refusal } = review;
  const { headline, detail } = findingOf(review, upright);
  return (
    <div class="review-verdict">
      <h2>{headline}</h2>
      <p>
        {detail} {!proof && !refusal && <a href={GUESSING.href}>{GUESSING.title}</a>}
        {proof && (
          <button type="button" class="review-prove" onClick={onProve}>
            Show me how
          </button>
        )}
      </p>
    </div>
  );
}
