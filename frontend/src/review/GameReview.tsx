import type { ComponentChildren } from "preact";
import { useAction, useQuery } from "../api/hooks";
import { request } from "../api/http";
import { accepted, newKey } from "../api/operation";
import { GameReviewDocument, RetryDocument, type RetryPoint } from "../generated/api";
import { readyToDeal } from "../play/confirmReplacing";
import type { PanelProps } from "../play/panels";
import { Async, ErrorNotice } from "../ui/Async";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { GameFigures } from "./GameFigures";
import { Verdict } from "./Verdict";
import "./review.css";

interface Props extends Omit<PanelProps, "game"> {
  gameId: string;
  /** One more thing to do with the game, which depends on the page. */
  children?: ComponentChildren;
}

/** All that there is to say about an ended game, and what can be done with its board. */
export function GameReview({ gameId, upright, onOverlay, onGame, children }: Props) {
  const reviewed = useQuery(GameReviewDocument, { id: gameId });
  const retry = useAction(async (from: RetryPoint) => {
    if (!(await readyToDeal())) return;
    const answer = await request(RetryDocument, { game: gameId, from, key: newKey() });
    const { game } = accepted(answer.retry);
    if (game) onGame(game);
  });
  const retryButton = (from: RetryPoint, label: string) => (
    <button type="button" class="button" aria-disabled={retry.busy} onClick={() => retry.run(from)}>
      <Icon name="retry" />
      {label}
    </button>
  );

  return (
    <Async of={reviewed}>
      {({ game }) =>
        game?.review && (
          <section id="review" class="review card stack" aria-label="Review">
            {game.status !== "WON" && (
              <Verdict review={game.review} upright={upright} onOverlay={onOverlay} />
            )}
            <GameFigures review={game.review} />
            <div class="review-actions">
              {children}
              {game.layout && retryButton("START", "Retry from the start")}
              {game.layout &&
                game.status === "LOST" &&
                retryButton("BEFORE_FATAL_MOVE", "Retry the last move")}
              {game.layout && <CopyButton text={game.layout} label="Copy the layout" />}
            </div>
            {!game.layout && (
              <p class="muted small">
                Others may still play this board. You can retry it, copy it or share its replay once
                its day is over and they have finished.
              </p>
            )}
            <ErrorNotice error={retry.error} />
          </section>
        )
      }
    </Async>
  );
}
