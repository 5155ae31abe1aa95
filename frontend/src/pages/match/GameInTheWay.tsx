import { useQuery } from "../../api/hooks";
import { MatchGameInTheWayDocument } from "../../generated/api";
import { attemptNoun } from "../../lib/labels";
import { traitsOf } from "../../lib/traits";
import { isWellUnderWay } from "../../play/game";
import { Changing } from "../../ui/Changing";

/** Warns of a live game, on any device, that would refuse this match's deal or be ended by it. */
export function GameInTheWay() {
  const game = useQuery(MatchGameInTheWayDocument).data?.currentGame;
  if (!game) return null;
  const { isAttempt } = traitsOf(game.mode);
  if (!isAttempt && !isWellUnderWay(game)) return null;
  const words = isAttempt
    ? `You have a ${attemptNoun(game.mode)} under way, and must finish it before you can play here.`
    : "You have a game under way. Playing here will end it unsolved.";
  return (
    <p class="notice warn">
      <Changing>{words}</Changing> <a href="/">Back to that game</a>
    </p>
  );
}
