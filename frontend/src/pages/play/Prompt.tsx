import { canSetBest } from "../../play/device/customBoards";
import { flagMode } from "../../play/device/preferences";
import type { FollowedGame } from "../../play/following/followedGame";
import { kindOf, promptOf } from "../../play/words";
import { Changing } from "../../ui/Changing";

/** What this board promises, and the first thing to do on it. */
export function Prompt(props: { followed: FollowedGame; hasHeadline?: boolean }) {
  const game = props.followed.game.value;
  const kind = kindOf(game);
  return (
    <div class="play-prompt">
      {props.hasHeadline && (
        <h2>
          <Changing>{game.noGuess ? "You never have to guess" : "Luck may play a part"}</Changing>
        </h2>
      )}
      <p>
        <b key={kind}>{kind}.</b>{" "}
        <Changing>{promptOf(game, flagMode.value, canSetBest(game))}</Changing>
      </p>
    </div>
  );
}
