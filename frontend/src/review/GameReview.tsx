import type { ComponentChildren } from "preact";
import type { Origin, RetryPoint, Status } from "../generated/api";
import { useRetry } from "../play/table/useRetry";
import { Async, ErrorNotice } from "../ui/Async";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { Explanation } from "./Explanation";
import { findingMarks } from "./finding";
import { GameFigures } from "./GameFigures";
import { MomentDock } from "./MomentDock";
import { MomentList } from "./MomentList";
import { Picture } from "./Picture";
import type { PanelProps } from "./panels";
import type { Reviewing } from "./useReview";
import { Verdict } from "./Verdict";
import "./review.css";

interface Props extends Omit<PanelProps, "game"> {
  reviewing: Reviewing;
  /** Whether the page's board is a replay, and not the game's end. That page has more room. */
  isReplay?: boolean;
  /** One more thing to do with the game, which depends on the page. */
  children?: ComponentChildren;
}

const UNFINISHED: Status[] = ["GAVE_UP", "IDLE", "ABSENT"];

/** A file may hold someone else's game, so Training keeps none of its mistakes. */
const feedsTraining = (game: { isYours: boolean; origin: Origin | null }) =>
  game.isYours && game.origin !== "FILE";

/** All that there is to say about an ended game, and what can be done with its board. */
export function GameReview({ reviewing, isReplay = false, onGame, children, ...page }: Props) {
  const { gameId, moment, isProving, prove, show } = reviewing;
  const retry = useRetry(gameId, onGame);
  const retryButton = (from: RetryPoint | number, label: string) => (
    <button type="button" class="button" aria-disabled={retry.busy} onClick={() => retry.run(from)}>
      {typeof from === "string" && <Icon name="retry" />}
      {label}
    </button>
  );

  return (
    <Async of={reviewing.resource}>
      {({ game }) =>
        game?.review && (
          <>
            <section class="review card" aria-label="Review">
              {game.status !== "WON" && (
                <Verdict
                  review={game.review}
                  upright={page.upright}
                  isMarked={!isReplay}
                  onProve={() => prove(true)}
                />
              )}
              <MomentList moments={game.review.moments} isOpen={isReplay} onShow={show} />
              <GameFigures review={game.review} />
              <div class="review-actions">
                {children}
                {feedsTraining(game) && game.review.moments.some(({ isMistake }) => isMistake) && (
                  <a class="button" href="/training/mistakes">
                    <Icon name="bulb" />
                    Train on it
                  </a>
                )}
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
                  Others may still play this board. For now it cannot be retried or copied, and only
                  those who have finished it can watch.
                </p>
              )}
              <ErrorNotice error={moment ? null : retry.error} />
            </section>
            {isProving ? (
              <Explanation review={game.review} {...page} onClose={() => prove(false)} />
            ) : moment ? (
              <MomentDock
                {...{ gameId, moment, ...page }}
                review={game.review}
                error={retry.error}
                onShow={show}
              >
                {game.layout && retryButton(moment.click - 1, "Play on from here")}
              </MomentDock>
            ) : (
              !isReplay && <Picture marks={findingMarks(game.review)} onOverlay={page.onOverlay} />
            )}
          </>
        )
      }
    </Async>
  );
}
