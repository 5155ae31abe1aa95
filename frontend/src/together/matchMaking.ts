import { request } from "../api/http";
import { accepted } from "../api/operation";
import { ensurePlayer } from "../api/session";
import { CreateMatchDocument, type CreateMatchMutationVariables } from "../generated/api";

/** Returns the new match's id, or throws the refusal. */
export async function makeMatch(wish: CreateMatchMutationVariables): Promise<string | undefined> {
  await ensurePlayer();
  return accepted((await request(CreateMatchDocument, wish)).result).match?.id;
}
