import { request } from "../api/http";
import { ApiError, accepted } from "../api/operation";
import { setUnsaved } from "../api/unsaved";
import { NewRecoveryCodeDocument } from "../generated/api";

/** Replaces the member's code, and keeps the new one to be shown. */
export async function renewRecoveryCode(owner: string, password: string): Promise<void> {
  const answer = await request(NewRecoveryCodeDocument, { password }).catch((error) => {
    if (error.code !== "CONNECTION_LOST") throw error;
    setUnsaved(owner, { recoveryCode: undefined });
    throw new ApiError(error.code, "No answer came, and your old code may be spent. Try again.");
  });
  setUnsaved(owner, { recoveryCode: accepted(answer.newRecoveryCode).recoveryCode ?? undefined });
}
