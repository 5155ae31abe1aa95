import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { whenStale } from "./freshness";
import { request } from "./http";
import { type ApiError, asApiError, type Operation, type VariablesArgument } from "./operation";
import { isWorthRetrying, waitAfter } from "./retrying";
import { identity } from "./session";
import { connection, type Observer } from "./socket";

/** Loading while it has neither data nor an error. Once it has data, it never has an error. */
export interface Resource<Data> {
  data?: Data;
  error?: ApiError;
  /** Asks again, and keeps showing the present data meanwhile. */
  reload(): void;
}

/** Takes a subscription's messages, or with `from` the one answer of a request. */
type Report<Data> = Observer<Data> & { from(answer: Promise<Data>): void };

/**
 * Loads `subject` for the present visitor, and again whenever it may be stale, unless `isSettled`
 * says that this answer is final. A passing failure is retried. `load` may return its own stop.
 */
export function useResource<Data>(
  subject: string,
  load: (report: Report<Data>) => unknown,
  isSettled?: (data: Data) => boolean,
): Resource<Data> {
  const visitor = identity.value;
  const waiting = visitor === undefined && connection.value !== "offline";
  const key = `${visitor} ${subject}`;
  const [state, setState] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  const failures = useRef(0);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);

  useEffect(() => {
    // Until the visitor is known, wait rather than ask twice; unless the server is out of reach.
    if (waiting) return;
    let wanted = true;
    // An answer that will be final is worth waiting for.
    let canGoStale = !isSettled;
    let retry: ReturnType<typeof setTimeout> | undefined;

    function take(data?: Data, error?: ApiError) {
      if (!wanted) return;
      const failed = isWorthRetrying(error ?? data);
      canGoStale = failed || data === undefined || !isSettled?.(data);
      clearTimeout(retry);
      if (failed) retry = setTimeout(reload, waitAfter(failures.current++));
      else failures.current = 0;
      setState((shown) =>
        error && shown.key === key && shown.data !== undefined ? shown : { key, data, error },
      );
    }

    const next = (data: Data) => take(data);
    const error = (cause: unknown) => take(undefined, asApiError(cause));
    const stop = load({ next, error, from: (answer) => answer.then(next, error) });
    const stopListening = whenStale(() => canGoStale && reload());
    return () => {
      wanted = false;
      clearTimeout(retry);
      stopListening();
      if (typeof stop === "function") stop();
    };
  }, [key, attempt, waiting]);

  return state.key === key ? { data: state.data, error: state.error, reload } : { reload };
}

const queryHook =
  (isSettled?: () => boolean) =>
  <Data, Variables>(
    operation: Operation<Data, Variables>,
    ...variables: VariablesArgument<NoInfer<Variables>>
  ): Resource<Data> =>
    useResource<Data>(
      operation + JSON.stringify(variables),
      (report) => report.from(request(operation, ...variables)),
      isSettled,
    );

/** Runs a query over HTTP, and again when its variables, the visitor or its answer may change. */
export const useQuery = queryHook();

/** Like `useQuery`, for an answer that cannot change or is dear: once it has come, it stands. */
export const useSettledQuery = queryHook(() => true);

/** Wraps what a button or form does: one run at a time, and its failure kept to be shown. */
export function useAction<Arguments extends unknown[]>(
  action: (...given: Arguments) => Promise<unknown>,
) {
  const [state, setState] = useState<{ busy: boolean; error?: ApiError }>({ busy: false });
  const running = useRef(false);
  async function run(...given: Arguments): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action(...given);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: asApiError(error) });
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}
