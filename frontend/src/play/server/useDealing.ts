/** Dealing over HTTP, where a lost answer would leave a clock running out of sight. */

import { useState } from "preact/hooks";
import { liveGameId } from "../../api/activity";
import { ApiError, accepted, connectionLost } from "../../api/operation";
import { newKey } from "../../lib/newKey";

const RESEND_EVERY_MS = 1000;
/** Any longer, and a deal that never arrived could be made for someone who has walked away. */
const RESEND_FOR_MS = 60_000;

type Payload = Parameters<typeof accepted>[0];

const mayHaveBeenDealt = (error: unknown) =>
  error instanceof ApiError && ["CONNECTION_LOST", "UNAVAILABLE"].includes(error.code);

/** Stops waiting for an answer that the news of a new game has overtaken. */
function unlessOvertaken<T>(answer: Promise<T>): Promise<T> {
  const before = liveGameId.peek();
  return new Promise((resolve, reject) => {
    const stop = liveGameId.subscribe((id) => {
      if (id && id !== before) setTimeout(() => reject(connectionLost()), RESEND_EVERY_MS);
    });
    answer.then(resolve, reject).finally(stop);
  });
}

/** `deal` sends with one key until it is answered, or its page is left. It throws a refusal. */
export function useDealing() {
  const [isResending, setResending] = useState(false);
  async function deal<Answer extends Payload>(send: (key: string) => Promise<Answer>) {
    const key = newKey();
    const page = location.pathname;
    // The device's clock, since the monotonic one may stop while it sleeps.
    const began = Date.now();
    try {
      for (;;) {
        try {
          return accepted(await unlessOvertaken(send(key)));
        } catch (error) {
          if (!mayHaveBeenDealt(error)) throw error;
          setResending(true);
          await new Promise((resolve) => setTimeout(resolve, RESEND_EVERY_MS));
          if (Date.now() - began > RESEND_FOR_MS || location.pathname !== page) throw error;
        }
      }
    } finally {
      setResending(false);
    }
  }
  const delay = isResending ? { message: "The deal has had no answer yet. Trying again…" } : null;
  return { deal, delay };
}
