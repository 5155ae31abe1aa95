import { request } from "../api/http";
import { accepted } from "../api/operation";
import { ensurePlayer } from "../api/session";
import { navigate } from "../browser/navigation";
import { CreateMatchDocument, type CreateMatchMutationVariables } from "../generated/api";
import { matchAddress } from "./matchAddress";

/** Makes a match and goes to its page, where no clock runs until its maker asks. */
export async function makeMatch(wish: CreateMatchMutationVariables): Promise<void> {
  await ensurePlayer();
  const { match } = accepted((await request(CreateMatchDocument, wish)).result);
  if (match) navigate(matchAddress(match.id));
}
