import { type Client, createClient } from "graphql-ws/client";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;

export interface Link {
  client: Client;
  /** When the server last sent anything, by `performance.now()`. */
  heardAt(): number;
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
  let heardAt = performance.now();
  let patience: ReturnType<typeof setTimeout>;
  let opened: WebSocket | undefined;

  function expectAnswer() {
    clearTimeout(patience);
    patience = setTimeout(lose, ANSWER_WITHIN_MS);
  }

  function close() {
    closed = true;
    clearTimeout(patience);
    opened?.close(1000);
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
    lazy: false,
    // The library gives up for good on some close codes, and would resend moves by itself.
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    onNonLazyError: lose,
    on: {
      opened: (socket) => {
        opened = socket as WebSocket;
        if (closed) opened.close(1000);
      },
      connected: () => closed || onOpen(),
      ping: (received) => received || expectAnswer(),
      message: () => {
        heardAt = performance.now();
        clearTimeout(patience);
      },
      closed: lose,
    },
  });
  expectAnswer();
  return { client, close, heardAt: () => heardAt };
}
