import { request } from "../api/http";
import { BroughtAttemptDocument } from "../generated/api";
import { lostAtSignIn } from "../play/table/table";

async function fateOf(id: string, wasBrought: boolean): Promise<string | null> {
  if (!wasBrought) return "Your match stayed behind with your games as a guest.";
  const { game } = await request(BroughtAttemptDocument, { game: id });
  if (game?.match?.myStanding?.game?.id !== id) {
    return "Your game has ended: this account had already played that match.";
  }
  return game.status === "GAVE_UP"
    ? "Your match has ended: this account was playing another attempt."
    : null;
}

/** Says so if a guest's live attempt at a match has not outlasted their signing in. */
export async function tellOfLostAttempt(id: string, wasBrought: boolean): Promise<void> {
  // The sign-in has worked, whatever becomes of this.
  lostAtSignIn.value = await fateOf(id, wasBrought).catch(() => null);
}
