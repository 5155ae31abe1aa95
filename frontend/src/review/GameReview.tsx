import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useSettledQuery } from "../api/hooks";
import { GameReviewDocument, type RetryPoint, type Status } from "../generated/api";
import { useRetry } from "../play/table/useRetry";
import { Async, ErrorNotice } from "../ui/Async";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { Explanation } from "./Explanation";
import { GameFigures } from "./GameFigures";
import type { PanelProps } from "./panels";
import { Verdict } from "./Verdict";
import "./review.css";

interface Props extends Omit<PanelProps, "game"> {
  gameId: string;
  /** Whether the proof is being shown, if the page has a button of its own for that. */
  proving?: Signal<boolean>;
  /** One more thing to do with the game, which depends on the page. */
  children?: ComponentChildren;
}

const UNFINISHED: Status[] = ["GAVE_UP", "IDLE", "ABSENT"];

/** All that there is to say about an ended game, and what can be done with its board. */
export function GameReview(props: Props) {
  const { gameId, board, upright, onOverlay, onGame, children } = props;
  const ownProving = useSignal(false);
  const proving = props.proving ?? ownProving;
  const setProving = (shown: boolean) => () => {
    proving.value = shown;
  };
  const reviewed = useSettledQuery(GameReviewDocument, { id: gameId });
  const retry = useRetry(gameId, onGame);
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
          <>
            <section class="review card" aria-label="Review">
              {game.status !== "WON" && (
                <Verdict review={game.review} upright={upright} onProve={setProving(true)} />
              )}
              <GameFigures review={game.review} />
              <div class="review-actions">
                {children}
                {game.layout && retryButton("START", "Retry from the start")}
                {game.layout &&
                  game.status === "LOST" &&
                  retryButton("BEFORE_FATAL_MOVE", "Retry the last move")}
                {game.isYours &&
                  UNFINISHED.includes(game.status) &&
                  retryButton("END", "Finish it as practice")}
                {game.layout && <CopyButton text={game.layout} label="Copy the layout" />}
              </div>
              {!game.layout && (
                <p class="muted small">
                  Others may still play this board. You can retry it, copy it or share its replay
                  once its day is over and they have finished.
                </p>
              )}
              <ErrorNotice error={retry.error} />
            </section>
            {proving.value && (
              <Explanation
                review={game.review}
                board={board}
                upright={upright}
                onOverlay={onOverlay}
                onClose={setProving(false)}
              />
            )}
          </>
        )
      }
    </Async>
  );
}
