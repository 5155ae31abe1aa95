import { Icon } from "../ui/Icon";
import { GameReview } from "./GameReview";
import type { ReviewPanelProps } from "./panels";

/** The review as the play page shows it, with the board of a game that has ended. */
export default function ReviewPanel({ game, ...panel }: ReviewPanelProps) {
  return (
    <GameReview gameId={game.id} {...panel}>
      <a class="button" href={`/game/${game.id}`}>
        <Icon name="play" />
        Watch the replay
      </a>
    </GameReview>
  );
}
