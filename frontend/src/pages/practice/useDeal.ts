import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { DealCustomDocument, type PlayGameResultFragment } from "../../generated/api";
import { noteCustomDeal, type Shape } from "../../play/device/customBoards";
import { useDealing } from "../../play/server/useDealing";
import { goAndPlay } from "../../play/table/arrival";
import { readyToDeal } from "../../play/table/confirmReplacing";

export type Deal = (key: string) => Promise<PlayGameResultFragment>;

/** Deals a game and goes to play it. */
export function useDeal() {
  const dealing = useDealing();
  const action = useAction(async (deal: Deal) => {
    if (!(await readyToDeal())) return;
    const { game } = await dealing.deal(deal);
    if (game) goAndPlay(game);
  });
  return { ...action, error: action.error ?? dealing.delay };
}

export const customDeal =
  ({ width, height, mines, noGuess }: Shape): Deal =>
  async (key) => {
    const { dealCustom } = await request(DealCustomDocument, {
      width,
      height,
      mines,
      noGuess,
      key,
    });
    if (dealCustom.game && !dealCustom.refusal) noteCustomDeal(dealCustom.game);
    return dealCustom;
  };
