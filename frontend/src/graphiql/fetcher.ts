import type { GraphiQLProps } from "graphiql";
import { getOperationAST } from "graphql";
import { createClient } from "graphql-ws/client";

/** The parts of a payload that the next operation is likely to need. */
export interface Payload {
  token?: string | null;
  game?: { id?: string } | null;
}

function bearerToken(headers: Headers): string | undefined {
  return headers.get("Authorization")?.replace(/^Bearer\s+/i, "");
}

/**
 * Sends subscriptions on a socket and all else over HTTP, with the Headers pane as the identity.
 * The cookie is left out, or the example would sign a member out of the app and end their game.
 */
export function createFetcher(onPayload: (payload: Payload) => void): GraphiQLProps["fetcher"] {
  return async (operation, options) => {
    const headers = new Headers({ ...options?.headers, "Content-Type": "application/json" });
    const document = options?.documentAST;
    const kind = document && getOperationAST(document, operation.operationName)?.operation;
    if (kind === "subscription") {
      const url = `${location.origin.replace(/^http/, "ws")}/graphql`;
      const client = createClient({ url, connectionParams: { token: bearerToken(headers) } });
      return client.iterate(operation);
    }
    const body = JSON.stringify(operation);
    const response = await fetch("/graphql", {
      method: "POST",
      credentials: "omit",
      headers,
      body,
    });
    const answer = await response.json();
    if (kind === "mutation") {
      for (const payload of Object.values<Payload | null>(answer.data ?? {})) {
        if (payload) onPayload(payload);
      }
    }
    return answer;
  };
}
