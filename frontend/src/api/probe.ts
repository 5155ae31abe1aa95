const TIMEOUT_MS = 4000;

/** Whether the server can be reached. It sends no cookie, so its answer cannot renew an old one. */
export async function answersOverHttp(): Promise<boolean> {
  try {
    const response = await fetch(`/graphql?query=${encodeURIComponent("{__typename}")}`, {
      cache: "no-store",
      credentials: "omit",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // A hotel's sign-in page answers too, and so does a proxy whose server is down.
    return "data" in (await response.json());
  } catch {
    return false;
  }
}
