import type { Signal } from "@preact/signals";
import { plural } from "../../lib/format";
import { traitsOf } from "../../lib/traits";
import type { FollowedGame } from "../../play/following/followedGame";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";
import { BestsButton } from "./BestsButton";
import { giveUp } from "./commands";

interface Props {
  followed: FollowedGame;
  hintShown: Signal<boolean>;
  showKeys(): void;
}

/** With a live board: the move count, help and the way out. */
export function LiveBar({ followed, hintShown, showKeys }: Props) {
  const game = followed.game.value;
  // It does not close the hint again, or a double tap would do nothing.
  const showHint = () => {
    hintShown.value = true;
  };
  return (
    <div class="play-bar">
      <div class="play-actions">
        {traitsOf(game.mode).allowsHelp && !followed.isOffline && (
          <button
            type="button"
            class="button small"
            disabled={game.status === "READY"}
            onClick={showHint}
          >
            <Icon name="bulb" />
            Hint
          </button>
        )}
        <button type="button" class="button small" onClick={giveUp}>
          Give up
        </button>
        <span class="play-moves">
          <Changing>{plural(game.moves, "move")}</Changing>
        </span>
      </div>
      <div class="play-extras">
        <BestsButton />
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
