import { MODE_LABELS } from "../../lib/labels";
import { flagMode } from "../../play/device/preferences";
import type { FollowedGame } from "../../play/following/followedGame";
import { promptOf } from "../../play/words";
import { Changing } from "../../ui/Changing";

/** What this board promises, and the first thing to do on it. */
export function Prompt(props: { followed: FollowedGame; hasHeadline?: boolean }) {
  const game = props.followed.game.value;
  return (
    <div class="play-prompt">
      {props.hasHeadline && (
        <h2>
          <Changing>{game.noGuess ? "You never have to guess" : "Luck may play a part"}</Changing>
        </h2>
      )}
      <p>
        <b key={game.mode}>{MODE_LABELS[game.mode]}.</b>{" "}
        <Changing>{promptOf(game, flagMode.value)}</Changing>
      </p>
    </div>
  );
}
