import { request } from "../api/http";
import { LiveModeDocument } from "../generated/api";
import { traitsOf } from "../lib/traits";
import { confirm } from "../ui/confirm";

/** Asks first if a daily or a match is under way on any device, since it would run out unattended. */
export async function mayLeaveAccount(): Promise<boolean> {
  const { currentGame } = await request(LiveModeDocument);
  if (!currentGame || !traitsOf(currentGame.mode).isAttempt) return true;
  const isMatch = currentGame.mode === "MATCH";
  return confirm({
    title: `Sign out during ${isMatch ? "your match" : "today's deal"}?`,
    message: `Your ${isMatch ? "match" : "daily"} is still under way, and it is your one attempt. Left alone, it will end unsolved.`,
    action: "Sign out",
    cancel: "Stay signed in",
    danger: true,
  });
}
