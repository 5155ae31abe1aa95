import { Gate } from "./gate";
import {
  type Answer,
  codesIn,
  connectionLost,
  errorIn,
  type Operation,
  type VariablesArgument,
} from "./operation";

const TIMEOUT_MS = 20_000;
/** Passwords are slow to check, and when a whole school signs in, each waits its turn. */
const PASSWORD_TIMEOUT_MS = 60_000;
const SENDS_A_PASSWORD = /\$\w*password\b/i;

export type Post = <Data, Variables>(
  operation: Operation<Data, Variables>,
  ...variables: VariablesArgument<NoInfer<Variables>>
) => Promise<Data>;

let noticeNobody = () => {};

/** Calls back when an answer shows that the server knows no player by this cookie. */
export function onAnsweredAsNobody(listener: () => void): void {
  noticeNobody = listener;
}

const post: Post = async <Data>(operation: Operation<Data, never>, variables?: unknown) => {
  const query = operation.toString();
  let answer: Answer;
  try {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(SENDS_A_PASSWORD.test(query) ? PASSWORD_TIMEOUT_MS : TIMEOUT_MS),
    });
    answer = await response.json();
  } catch {
    throw connectionLost();
  }
  const { me } = (answer.data ?? {}) as { me?: unknown };
  if (me === null || codesIn(answer).includes("UNAUTHENTICATED")) noticeNobody();
  const error = errorIn(answer);
  if (error || !answer.data) throw error ?? connectionLost();
  return answer.data as Data;
};

// Every answer renews the cookie that its request carried, so a slow one could undo a sign-in.
// The gate keeps this tab's requests apart from a change of session. Web Locks do the same
// between tabs, where the page is secure enough to have them.
const gate = new Gate();

async function acrossTabs<T>(mode: LockMode, task: () => Promise<T>): Promise<T> {
  let started = false;
  try {
    return await navigator.locks.request("surefoot.cookie", { mode }, () => {
      started = true;
      return task();
    });
  } catch (error) {
    if (started) throw error;
    return task();
  }
}

/** Runs a query or mutation over HTTP. Throws ApiError; a refusal stays in the payload. */
export const request: Post = (operation, ...variables) =>
  gate.shared(() => acrossTabs("shared", () => post(operation, ...variables)));

/** Runs requests that may replace the cookie, with no other request in flight. */
export function withCookieToItself<T>(task: (post: Post) => Promise<T>): Promise<T> {
  return gate.exclusive(() => acrossTabs("exclusive", () => task(post)));
}
