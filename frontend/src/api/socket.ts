import { signal } from "@preact/signals";
import { type Link, openLink } from "./link";
import {
  type Answer,
  type ApiError,
  codesIn,
  connectionLost,
  errorIn,
  type Operation,
  type VariablesArgument,
} from "./operation";
import { answersOverHttp } from "./probe";

const SESSION_ENDED = 4403;
const RETRY_DELAYS_MS = [100, 300, 700];
const LONGEST_RETRY_DELAY_MS = 1200;
const RESUBSCRIBE_MS = 2000;
const PASSING_ERRORS = ["UNAVAILABLE", "RATE_LIMITED"];

/** "connecting" is the first attempt, or a deliberate new one; "offline" follows a loss. */
export const connection = signal<"connecting" | "online" | "offline">("connecting");

export interface Observer<Data> {
  next(data: Data): void;
  /** The server refused the subscription, and it is over. A lost connection is not an error. */
  error?(error: ApiError): void;
  complete?(): void;
}

/** Something that wants the socket: started on each new link, and told when that link goes. */
interface Rider {
  start(link: Link): void;
  interrupt(): void;
}

const riders = new Set<Rider>();
let link: Link | undefined;
let online: Link | undefined;
let failures = 0;
let heardAt = 0;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let checkSession = async () => {};

/** When the server was last heard on a socket, by `steadyNow()`. */
export const lastHeardAt = (): number => online?.heardAt() ?? heardAt;

/** Has the socket prove that it is alive, or be replaced. */
export const checkSocket = (): void => online?.check();

/** The next socket waits for `check`, as the cookie may be about to change in another tab. */
export function onSessionEnded(check: () => Promise<void>): void {
  checkSession = check;
}

/** Opens the socket, or replaces it so that it carries the current cookie. */
export function reconnect(): void {
  drop();
  if (connection.peek() === "online") connection.value = "connecting";
  link = openLink({ onOpen, onLost });
}

function onOpen() {
  online = link;
  failures = 0;
  if (online) for (const rider of [...riders]) rider.start(online);
  connection.value = "online";
}

function onLost(code?: number) {
  drop();
  connection.value = code === SESSION_ENDED ? "connecting" : "offline";
  if (code === SESSION_ENDED) checkSession().then(retrySoon);
  else retrySoon();
}

function retrySoon() {
  if (link) return;
  const delay = RETRY_DELAYS_MS[failures++] ?? LONGEST_RETRY_DELAY_MS;
  clearTimeout(retryTimer);
  // The jitter spreads out the players of a server that has just restarted.
  retryTimer = setTimeout(probe, delay * (0.5 + Math.random()));
}

/**
 * Firefox puts off each socket for longer after one has failed, up to a minute, so none is tried
 * until the server answers. Probes overlap, since on a dead connection one may hang.
 */
async function probe() {
  retrySoon();
  if ((await answersOverHttp()) && !link && retryTimer) reconnect();
}

function drop() {
  const wasOnline = online;
  heardAt = lastHeardAt();
  clearTimeout(retryTimer);
  retryTimer = undefined;
  link?.close();
  link = online = undefined;
  if (wasOnline) for (const rider of [...riders]) rider.interrupt();
}

/** Acts at once on what the browser knows of the network, rather than wait for a timeout. */
export function watchNetwork(): void {
  const hurry = () => (connection.peek() === "offline" ? probe() : checkSocket());
  addEventListener("online", hurry);
  addEventListener("offline", () => onLost());
  document.addEventListener("visibilitychange", hurry);
}

/** Calls back each time a new socket opens, until the result is called. */
export function whenBackOnline(listener: () => void): () => void {
  const rider = { start: () => listener(), interrupt() {} };
  riders.add(rider);
  return () => riders.delete(rider);
}

function ride(rider: Rider) {
  riders.add(rider);
  if (online) rider.start(online);
}

function execute<Data>(on: Link, query: string, variables: unknown, observer: Observer<Data>) {
  let over = false;
  const current = () => !over && on === online;
  function receive(answer: Answer) {
    if (!current()) return;
    const error = errorIn(answer);
    over = error !== undefined;
    if (error) observer.error?.(error);
    else observer.next(answer.data as Data);
    // A session that ended while there was no socket to close shows only in the answers.
    if (on === online && codesIn(answer).includes("UNAUTHENTICATED")) onLost(SESSION_ENDED);
  }
  const stop = on.client.subscribe(
    { query, variables: variables as Record<string, unknown> },
    {
      next: receive,
      // Anything but a list of GraphQL errors is the link's loss, which onLost handles.
      error: (errors) => Array.isArray(errors) && receive({ errors }),
      complete: () => current() && observer.complete?.(),
    },
  );
  return () => {
    over = true;
    stop();
  };
}

/**
 * Runs a query or mutation on the socket, as soon as there is one, in the order of the calls.
 * It is sent at most once: if the link is then lost, this rejects with CONNECTION_LOST.
 */
export function send<Data, Variables>(
  operation: Operation<Data, Variables>,
  ...[variables]: VariablesArgument<NoInfer<Variables>>
): Promise<Data> {
  return new Promise((resolve, reject) => {
    const settle =
      <T>(how: (outcome: T) => void) =>
      (outcome: T) => {
        riders.delete(rider);
        how(outcome);
      };
    const observer = { next: settle(resolve), error: settle(reject) };
    const rider: Rider = {
      start: (on) => execute<Data>(on, operation.toString(), variables, observer),
      interrupt: () => observer.error(connectionLost()),
    };
    ride(rider);
  });
}

/** Holds a subscription across every reconnection, until it ends or the result is called. */
export function subscribe<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  observer: Observer<NoInfer<Data>>,
): () => void {
  let stop = () => {};
  let retry: ReturnType<typeof setTimeout> | undefined;
  function end() {
    riders.delete(rider);
    rider.interrupt();
  }
  const rider: Rider = {
    start(on) {
      stop = execute<Data>(on, operation.toString(), variables, {
        next: (data) => observer.next(data),
        error(error) {
          if (PASSING_ERRORS.includes(error.code)) {
            retry = setTimeout(() => rider.start(on), RESUBSCRIBE_MS);
            return;
          }
          end();
          observer.error?.(error);
        },
        complete() {
          end();
          observer.complete?.();
        },
      });
    },
    interrupt() {
      clearTimeout(retry);
      stop();
    },
  };
  ride(rider);
  return end;
}
