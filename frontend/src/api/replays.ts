/** Replay files, which travel over plain HTTP rather than GraphQL. */

import { ApiError, connectionLost } from "./operation";
import { checkSession, ensurePlayer } from "./session";
import { TooSoon } from "./tooSoon";

/** A file may wait its turn behind other people's before it is read. */
const TIMEOUT_MS = 60_000;

async function refusalIn(response: Response): Promise<ApiError> {
  if (response.status === 401) await checkSession();
  // The body came too slowly, which is no fault of the file.
  if (response.status === 408) return connectionLost();
  const { refusal } = await response.json().catch(() => ({}));
  if (refusal) {
    const waitMs = Number(response.headers.get("Retry-After")) * 1000;
    const { code, message } = refusal;
    return waitMs ? new TooSoon(code, message, waitMs) : new ApiError(code, message);
  }
  if (response.status === 500) return new ApiError("INTERNAL", "Something went wrong on our side.");
  // A proxy may have a size limit of its own.
  if (response.status === 413) return new ApiError("INVALID_INPUT", "The file is too large.");
  return connectionLost();
}

async function ask<T>(path: string, init: RequestInit, read: (answer: Response) => Promise<T>) {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw await refusalIn(response);
    return await read(response);
  } catch (error) {
    throw error instanceof ApiError ? error : connectionLost();
  }
}

/** Stores an ended game, and returns its id. A visitor becomes a guest. Throws ApiError. */
export async function postReplay(body: Blob): Promise<string> {
  await ensurePlayer();
  return ask("/replays", { method: "POST", body }, async (answer) => (await answer.json()).id);
}

export type ReplayFormat = "evf" | "rawvf";

export const replayPath = (id: string, format: ReplayFormat) => `/replays/${id}.${format}`;

export function fetchReplay(id: string, format: ReplayFormat): Promise<Blob> {
  return ask(replayPath(id, format), {}, (answer) => answer.blob());
}
