import type { Signal } from "@preact/signals";
import { Icon } from "../ui/Icon";
import { GameReview } from "./GameReview";
import type { PanelProps } from "./panels";

interface Props extends PanelProps {
  /** Whether the proof is being shown. */
  proving: Signal<boolean>;
}

/** The review as the play page shows it, with the board of a game that has ended. */
export default function ReviewPanel({ game, ...panel }: Props) {
  return (
    <GameReview gameId={game.id} {...panel}>
      <a class="button" href={`/game/${game.id}`}>
        <Icon name="play" />
        Watch the replay
      </a>
    </GameReview>
  );
}
