import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";

/** The text of a query, mutation or subscription, typed from the schema. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & {
  toString(): string;
};

/** Variables may be left out when the operation needs none. */
export type VariablesArgument<Variables> =
  Record<string, never> extends Variables ? [variables?: Variables] : [variables: Variables];

/** `code` is a refusal's code, a GraphQL error's, or CONNECTION_LOST. The message suits a player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const connectionLost = () =>
  new ApiError("CONNECTION_LOST", "Surefoot cannot be reached. Check your connection.");

export interface Answer {
  data?: object | null;
  errors?: readonly { message: string; extensions?: Record<string, unknown> }[];
}

export function errorIn({ errors }: Answer): ApiError | undefined {
  const first = errors?.[0];
  return first && new ApiError(String(first.extensions?.code ?? "ERROR"), first.message);
}

/** The codes of an answer's error and of its payloads' refusals. */
export function codesIn(answer: Answer): (string | undefined)[] {
  const payloads = Object.values(answer.data ?? {}) as ({ refusal?: { code: string } } | null)[];
  return [errorIn(answer)?.code, ...payloads.map((payload) => payload?.refusal?.code)];
}

/** Returns a mutation's payload, or throws its refusal. */
export function accepted<Payload extends { refusal: { code: string; message: string } | null }>(
  payload: Payload,
): Payload {
  if (payload.refusal) throw new ApiError(payload.refusal.code, payload.refusal.message);
  return payload;
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  reportError(error);
  return new ApiError("ERROR", "Something went wrong on this page. Reloading it may help.");
}
