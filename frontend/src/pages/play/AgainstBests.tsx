import { useEffect } from "preact/hooks";
import { useQuery } from "../../api/hooks";
import { announce } from "../../browser/announce";
import { PlayOwnBestDocument, type Size } from "../../generated/api";
import { formatTime } from "../../lib/format";
import { bestFor } from "../../play/device/deviceBest";
import type { Game } from "../../play/game";
import { Changing } from "../../ui/Changing";
import { whoseBest } from "./whoseBest";

interface Props {
  game: Game;
  size: Size;
  /** An offline win can be the device's best alone, so it does not wait for the server. */
  isOffline: boolean;
}

/** How a timed win stands against the player's best and the device's. */
export function AgainstBests({ game, size, isOffline }: Props) {
  const { mode, grade } = game;
  const { data, error } = useQuery(PlayOwnBestDocument, { size, mode, grade });
  const ownMs = data?.me?.record.bestMs ?? null;
  const device = bestFor(game);
  const beaten = data || error || isOffline ? whoseBest(game, device, ownMs) : null;
  useEffect(() => {
    if (beaten) announce(beaten);
  }, [beaten]);

  const unbeaten = [
    ownMs !== null && ownMs < game.elapsedMs && `Your best is ${formatTime(ownMs)}.`,
    device &&
      device.ms < (ownMs ?? game.elapsedMs) &&
      `This device's best is ${formatTime(device.ms)}.`,
  ];
  return (
    <p class="play-bests">
      {beaten && (
        <b key={beaten} class="play-new-best">
          {beaten}
        </b>
      )}
      <Changing>{unbeaten.filter(Boolean).join(" ")}</Changing>
    </p>
  );
}
