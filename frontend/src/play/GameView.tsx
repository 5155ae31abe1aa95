import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useUpright } from "../board";
import { lazy } from "../ui/lazy";
import { Ending } from "./Ending";
import type { FollowedGame } from "./followedGame";
import { isLive } from "./game";
import { LiveBar } from "./LiveBar";
import { Minefield } from "./Minefield";
import { Notices } from "./Notices";
import type { Overlay } from "./panels";
import { show } from "./table";

const ReviewPanel = lazy(() => import("../review/ReviewPanel"));
const HintPanel = lazy(() => import("../review/HintPanel"));
const DailyResult = lazy(() => import("../pages/today/DailyResult"));

interface Props {
  followed: FollowedGame;
  showKeys(): void;
}

/** What the player has switched on for this game. A new game, or an ending, starts afresh. */
function newExtras() {
  const overlay = signal<Overlay | null>(null);
  const hintShown = signal(false);
  return {
    overlay,
    hintShown,
    setOverlay(next: Overlay | null) {
      overlay.value = next;
    },
    toggleHint() {
      hintShown.value = !hintShown.value;
      overlay.value = null;
    },
  };
}

export function GameView({ followed, showKeys }: Props) {
  const game = followed.game.value;
  const live = isLive(game);
  const upright = useUpright(game.width, game.height);
  const { overlay, hintShown, setOverlay, toggleHint } = useMemo(newExtras, [followed, live]);
  const panel = { game, upright, onOverlay: setOverlay, onGame: show };

  return (
    <>
      <div class="play-table">
        <Minefield followed={followed} overlay={overlay.value} upright={upright} />
        {live ? (
          <LiveBar
            game={game}
            hintShown={hintShown.value}
            toggleHint={toggleHint}
            showKeys={showKeys}
          />
        ) : (
          <Ending game={game} />
        )}
        <Notices followed={followed} />
      </div>
      <div class="play-panels" key={game.id}>
        {hintShown.value && <HintPanel {...panel} onClose={toggleHint} />}
        {!live && game.mode === "DAILY" && <DailyResult gameId={game.id} onGame={show} />}
        {game.solution && <ReviewPanel {...panel} />}
      </div>
    </>
  );
}
