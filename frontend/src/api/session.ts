import { computed, signal } from "@preact/signals";
import { forgetEntries } from "../browser/entryState";
import { isKeptOnDevice } from "../browser/keptOnDevice";
import { EnterAsGuestDocument, type IdentityFragment, MeDocument } from "../generated/api";
import { onAnsweredAsNobody, type Post, request, withCookieToItself } from "./http";
import { ApiError, accepted, type Operation, type VariablesArgument } from "./operation";
import { connection, onSessionEnded, reconnect, watchNetwork } from "./socket";
import { forgetUnsavedUnlessOf, setUnsaved, unsavedBy } from "./unsaved";

const RENEW_EVERY_MS = 24 * 60 * 60 * 1000;
const RETRY_MS = 3000;
const FIRST_ANSWER_MS = 3000;
const LEAST_WAIT_MS = 300;

/** Undefined until the server has said; null for a visitor who is not even a guest yet. */
export const me = signal<IdentityFragment | null | undefined>(undefined);

/** Changes whenever what the server would show this visitor may have. */
export const identity = computed(() => me.value && `${me.value.id}:${me.value.isMember}`);

/** What this member was given once, and has yet to save. */
export const unsaved = computed(() => unsavedBy(me.value?.id));

let otherTabs: BroadcastChannel | undefined;
let firstRead: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The socket is replaced first, so whatever reacts to `me` is sent as the new player. */
function adopt(player: IdentityFragment | null) {
  reconnect();
  forgetUnsavedUnlessOf(player?.id);
  // Back would otherwise show the next person a member's puzzle, or their place in a list.
  if (me.peek()?.isMember && me.peek()?.id !== player?.id) forgetEntries();
  me.value = player;
}

async function refresh(): Promise<void> {
  const { me: player } = await request(MeDocument);
  const known = me.peek();
  if (known !== undefined && known?.id === player?.id && known?.isMember === player?.isMember) {
    me.value = player;
  } else {
    adopt(player);
  }
}

function noteNoAnswer(): void {
  if (me.peek() === undefined) connection.value = "offline";
}

/** Asks the server who is here, and goes on asking until it answers. */
export async function checkSession(): Promise<void> {
  try {
    await refresh();
  } catch {
    noteNoAnswer();
    clearTimeout(retry);
    retry = setTimeout(checkSession, RETRY_MS);
  }
}

/** The service worker may have waited for the server already, before it gave the cached page. */
function patienceLeftMs(): number {
  const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return Math.max(LEAST_WAIT_MS, FIRST_ANSWER_MS - (page?.responseStart ?? 0));
}

/** Finds out who is here, opens the socket, and keeps both up to date. */
export function startSession(): void {
  watchNetwork();
  onSessionEnded(checkSession);
  onAnsweredAsNobody(() => me.peek() && checkSession());
  otherTabs = new BroadcastChannel("surefoot.session");
  otherTabs.onmessage = checkSession;
  // Only HTTP renews the cookie, and a tab may play on its socket for weeks.
  setInterval(checkSession, RENEW_EVERY_MS);
  firstRead = checkSession();
  // A line that hangs fails no request for a long time, and this app can do without it.
  if (isKeptOnDevice()) setTimeout(noteNoAnswer, patienceLeftMs());
}

async function enterAsGuest(post: Post): Promise<IdentityFragment> {
  accepted((await post(EnterAsGuestDocument)).enterAsGuest);
  // Asking proves that the browser kept the cookie.
  const { me: guest } = await post(MeDocument);
  if (guest) return guest;
  throw new ApiError(
    "NO_COOKIES",
    "Surefoot needs a cookie to keep your game. Allow cookies for this site.",
  );
}

/** The current player. A visitor becomes a guest, unless another tab has just made them one. */
export async function ensurePlayer(): Promise<IdentityFragment> {
  await firstRead;
  return (
    me.peek() ??
    withCookieToItself(async (post) => {
      const known = me.peek();
      if (known) return known;
      const player = (await post(MeDocument)).me ?? (await enterAsGuest(post));
      adopt(player);
      otherTabs?.postMessage("changed");
      return player;
    })
  );
}

interface SessionChange {
  session: {
    player?: IdentityFragment | null;
    recoveryCode?: string | null;
    refusal: { code: string; message: string } | null;
  };
}

/** Runs a mutation, aliased `session`, that sets or clears the cookie. Throws its refusal. */
export function changeSession<Data extends SessionChange, Variables>(
  operation: Operation<Data, Variables>,
  ...variables: VariablesArgument<NoInfer<Variables>>
): Promise<Data["session"]> {
  return withCookieToItself(async (post) => {
    const answer = await post(operation, ...variables).catch((error) => {
      // The change may have been made, and only its answer lost.
      void checkSession();
      throw error;
    });
    const session = accepted(answer.session);
    const { player = null, recoveryCode } = session;
    if (player && recoveryCode) setUnsaved(player.id, { recoveryCode });
    adopt(player);
    otherTabs?.postMessage("changed");
    return session;
  });
}
