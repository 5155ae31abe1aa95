import { type Signal, useSignal } from "@preact/signals";
import { useSettledQuery } from "../api/hooks";
import { remembered } from "../browser/navigation";
import { GameReviewDocument } from "../generated/api";
import type { Moment } from "./moments";

/** A game's review, and which part of it is on the board: its proof, a moment, or neither. */
export function useReview(gameId: string, pagesProving?: Signal<boolean>) {
  const resource = useSettledQuery(GameReviewDocument, { id: gameId });
  const ownProving = useSignal(false);
  const proving = pagesProving ?? ownProving;
  const [shown, setShown] = remembered<{ gameId: string; click: number } | null>("moment", null);
  const click = shown?.gameId === gameId ? shown.click : undefined;
  const moments = resource.data?.game?.review?.moments ?? [];
  return {
    gameId,
    resource,
    moments,
    isProving: proving.value,
    moment: proving.value ? undefined : moments.find((each) => each.click === click),
    prove(isShown: boolean) {
      setShown(null);
      proving.value = isShown;
    },
    show(moment: Moment | null) {
      setShown(moment && { gameId, click: moment.click });
      proving.value = false;
    },
  };
}

export type Reviewing = ReturnType<typeof useReview>;
