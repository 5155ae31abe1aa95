import { type Client, createClient } from "graphql-ws/client";
import { steadyNow } from "../browser/steadyTime";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;

export interface Link {
  client: Client;
  /** When the server last sent anything, by `steadyNow()`. */
  heardAt(): number;
  /** Asks the server for a sign of life now, rather than at the next ping. */
  check(): void;
  close(): void;
}

interface LinkEvents {
  onOpen(): void;
  /** Called once, with the close code if there was one. Never called after `close()`. */
  onLost(code?: number): void;
}

/** One attempt at a socket. It counts as lost if it closes, or stays silent when it should not. */
export function openLink({ onOpen, onLost }: LinkEvents): Link {
  let closed = false;
  let heardAt = steadyNow();
  let patience: ReturnType<typeof setTimeout> | undefined;
  let socket: WebSocket | undefined;

  // The library shows its socket only once it is open, and one left connecting holds up the next.
  class KeptSocket extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      socket = this;
    }
  }

  function expectAnswer() {
    patience ??= setTimeout(lose, ANSWER_WITHIN_MS);
  }

  function check() {
    socket?.send(JSON.stringify({ type: "ping" }));
    expectAnswer();
  }

  function close() {
    closed = true;
    clearTimeout(patience);
    socket?.close(1000);
    // Disposing of a client that never connects rejects, with what onLost has already told.
    Promise.resolve(client.dispose()).catch(() => {});
  }

  function lose(event?: unknown) {
    if (closed) return;
    close();
    onLost(event instanceof CloseEvent ? event.code : undefined);
  }

  const client = createClient({
    url: `${location.origin.replace(/^http/, "ws")}/graphql`,
    webSocketImpl: KeptSocket,
    lazy: false,
    // The library gives up for good on some close codes, and would resend moves by itself.
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    onNonLazyError: lose,
    on: {
      opened: () => closed && socket?.close(1000),
      connected: () => closed || onOpen(),
      ping: (received) => received || expectAnswer(),
      message: () => {
        heardAt = steadyNow();
        clearTimeout(patience);
        patience = undefined;
      },
      closed: lose,
    },
  });
  expectAnswer();
  return { client, check, close, heardAt: () => heardAt };
}
