import { plural } from "../lib/format";
import { MODE_LABELS } from "../lib/labels";
import { Icon } from "../ui/Icon";
import { giveUp } from "./commands";
import type { Game } from "./game";
import { promiseOf } from "./words";

interface Props {
  game: Game;
  hintShown: boolean;
  toggleHint(): void;
  showKeys(): void;
}

/** Under a live board: what its mode promises, the move count and the ways out. */
export function LiveBar({ game, hintShown, toggleHint, showKeys }: Props) {
  return (
    <div class="play-bar">
      <p class="play-promise">
        <b>{MODE_LABELS[game.mode]}.</b> {promiseOf(game)}
      </p>
      <div class="play-actions">
        <span class="play-moves">{plural(game.moves, "move")}</span>
        {game.mode !== "DAILY" && (
          <button
            type="button"
            class="button quiet small"
            aria-expanded={hintShown}
            disabled={game.status === "READY"}
            onClick={toggleHint}
          >
            <Icon name="bulb" />
            Hint
          </button>
        )}
        <button type="button" class="button quiet small" onClick={giveUp}>
          Give up
        </button>
        <button type="button" class="button quiet small play-keys" onClick={showKeys}>
          Keys
        </button>
        <a class="button quiet small" href="/help">
          Help
        </a>
      </div>
    </div>
  );
}
