import { useState } from "preact/hooks";
import type { ReviewFragment } from "../generated/api";
import type { PanelProps } from "../play/panels";
import { Icon } from "../ui/Icon";
import { findingOf } from "./finding";
import { ProofDock } from "./ProofDock";
import { GUESSING } from "./topics";

interface Props extends Pick<PanelProps, "upright" | "onOverlay"> {
  review: ReviewFragment;
}

/** What logic had to say about a game that was not won, and the proof of it. */
export function Verdict({ review, upright, onOverlay }: Props) {
  const { proof, position, wrongFlags, refusal } = review;
  const [proving, setProving] = useState(false);
  const { headline, detail } = findingOf(review, upright);
  return (
    <>
      <div class="review-verdict">
        <div>
          <h2>{headline}</h2>
          <p>
            {detail} {!proof && !refusal && <a href={GUESSING.href}>{GUESSING.title}</a>}
          </p>
        </div>
        {proof && (
          <button
            type="button"
            class="button primary"
            aria-expanded={proving}
            onClick={() => setProving(!proving)}
          >
            <Icon name="bulb" />
            Show me how
          </button>
        )}
      </div>
      {proving && proof && (
        <ProofDock
          proof={proof}
          position={position}
          wrongFlags={wrongFlags}
          upright={upright}
          onOverlay={onOverlay}
          onClose={() => setProving(false)}
        />
      )}
    </>
  );
}
