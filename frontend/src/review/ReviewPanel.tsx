import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { announce } from "../browser/announce";
import { Icon } from "../ui/Icon";
import { GameReview } from "./GameReview";
import { lastWin } from "./lastWin";
import { luckOf } from "./moments";
import type { PanelProps } from "./panels";
import { type Reviewing, useReview } from "./useReview";

interface Props extends PanelProps {
  /** Whether the proof is being shown. */
  proving: Signal<boolean>;
}

/** The review as the play page shows it, with the board of a game that has ended. */
export default function ReviewPanel({ game, proving, ...panel }: Props) {
  const reviewing = useReview(game.id, proving);
  useEffect(() => tellOfLuck(reviewing), [reviewing.resource.data]);
  return (
    <GameReview reviewing={reviewing} {...panel}>
      <a class="button" href={`/game/${game.id}`}>
        <Icon name="play" />
        Watch the replay
      </a>
    </GameReview>
  );
}

function tellOfLuck({ gameId, resource, moments, show }: Reviewing) {
  const game = resource.data?.game;
  if (game?.status !== "WON" || !game.review) return;
  const luck = luckOf(game.review, game.mode !== game.dealtMode);
  if (!luck) return;
  const showGuesses = () => show(moments.find(({ kind }) => kind === "GUESS") ?? null);
  lastWin.value = { ...luck, gameId, showGuesses };
  announce(`${[luck.verdict, luck.guesses].join(" ").trim()}.`);
  return () => {
    lastWin.value = null;
  };
}
