import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { traitsOf } from "../../lib/traits";
import { lazy } from "../../loading/lazy";
import { isVeiled } from "../../play/device/results";
import type { FollowedGame } from "../../play/following/followedGame";
import { storedIds } from "../../play/table/offlinePlay";
import { isPlaying, show } from "../../play/table/table";
import type { BoardAccess, Overlay } from "../../review/panels";
import { takeUp } from "./commands";
import { Ending } from "./Ending";
import { FirstBoardOffer } from "./FirstBoardOffer";
import { LiveBar } from "./LiveBar";
import { Minefield } from "./Minefield";
import { Notices } from "./Notices";
import { Picker } from "./Picker";
import { Prompt } from "./Prompt";
import { playBoard } from "./playBoard";
import { Waiting } from "./Waiting";

const ReviewPanel = lazy(() => import("../../review/ReviewPanel"));
const HintPanel = lazy(() => import("../../review/HintPanel"));
const Rivals = lazy(() => import("./Rivals"));

interface Props {
  followed: FollowedGame;
  upright: boolean;
  /** Whether there is room beside the board. Without it, everything else goes under the board. */
  beside: boolean;
  showKeys(): void;
}

/** What the player has switched on for this game. A new game, or an ending, starts afresh. */
function newExtras() {
  const overlay = signal<Overlay | null>(null);
  /** A hint while the game is live, and its proof once it has ended. */
  const teaching = signal(false);
  return {
    overlay,
    teaching,
    setOverlay(next: Overlay | null) {
      overlay.value = next;
    },
  };
}

/** The board, and the column that goes with it. A move draws only the parts that it changes. */
export function GameView({ followed, upright, beside, showKeys }: Props) {
  const live = isPlaying.value;
  const { overlay, teaching, setOverlay } = useMemo(newExtras, [followed, live]);
  const panel = { followed, board: playBoard, upright, teaching, onOverlay: setOverlay };
  const notices = <Notices followed={followed} />;
  const { mode } = followed.game.peek();
  const hasRivals = live && mode === "MATCH";

  return (
    <>
      <div class="play-table">
        <Minefield followed={followed} overlay={overlay} upright={upright}>
          {!beside && (
            <div class="play-strip">
              {hasRivals ? (
                <Rivals key={followed.id} followed={followed} inStrip />
              ) : (
                <Prompt followed={followed} />
              )}
              {notices}
            </div>
          )}
        </Minefield>
      </div>
      <div class="play-side">
        <Picker />
        <div class="play-panels">
          {live && beside && <Prompt followed={followed} hasHeadline />}
          {live && <LiveBar followed={followed} hintShown={teaching} showKeys={showKeys} />}
          {live && teaching.value && <Hint key={followed.id} {...panel} />}
          {hasRivals && beside && <Rivals key={followed.id} followed={followed} />}
          {live && !traitsOf(mode).isAttempt && !followed.isOffline && <FirstBoardOffer />}
          {!live && <Aftermath key={followed.id} {...panel} />}
          {!followed.isOffline && <Waiting followed={followed} />}
        </div>
        {beside && notices}
      </div>
    </>
  );
}

interface TeachingProps extends BoardAccess {
  followed: FollowedGame;
  teaching: Signal<boolean>;
}

function Hint({ followed, teaching, ...panel }: TeachingProps) {
  const close = () => {
    teaching.value = false;
  };
  return <HintPanel {...panel} game={followed.game.value} onGame={show} onClose={close} />;
}

function Aftermath({ followed, teaching, ...panel }: TeachingProps) {
  const game = followed.game.value;
  const storedId = followed.isOffline ? storedIds.value[game.id] : game.id;
  return (
    <>
      <Ending game={game} storedId={storedId} proving={teaching} />
      {storedId && game.solution && !isVeiled(game) && (
        <ReviewPanel
          {...panel}
          game={{ ...game, id: storedId }}
          proving={teaching}
          onGame={takeUp}
        />
      )}
    </>
  );
}
