import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { request } from "./http";
import { type ApiError, asApiError, type Operation, type VariablesArgument } from "./operation";
import { identity } from "./session";
import { connection, type Observer, whenBackOnline } from "./socket";

/** Loading while it has neither data nor an error. */
export interface Resource<Data> {
  data?: Data;
  error?: ApiError;
  /** Asks again, and keeps showing the present data meanwhile. */
  reload(): void;
}

/** Takes a subscription's messages, or with `from` the one answer of a request. */
type Report<Data> = Observer<Data> & { from(answer: Promise<Data>): void };

/** Loads `subject` for the present visitor. `load` may return a function that stops it. */
export function useResource<Data>(
  subject: string,
  load: (report: Report<Data>) => unknown,
): Resource<Data> {
  const visitor = identity.value;
  const waiting = visitor === undefined && connection.value !== "offline";
  const key = `${visitor} ${subject}`;
  const [state, setState] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    // Until the visitor is known, wait rather than ask twice; unless the server is out of reach.
    if (waiting) return;
    let wanted = true;
    const next = (data: Data) => wanted && setState({ key, data });
    const error = (cause: unknown) => wanted && setState({ key, error: asApiError(cause) });
    const stop = load({ next, error, from: (answer) => answer.then(next, error) });
    return () => {
      wanted = false;
      if (typeof stop === "function") stop();
    };
  }, [key, attempt, waiting]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  const unreachable = state.error?.code === "CONNECTION_LOST";
  useEffect(() => (unreachable ? whenBackOnline(reload) : undefined), [unreachable]);
  return state.key === key ? { data: state.data, error: state.error, reload } : { reload };
}

/** Runs a query over HTTP, and again when its variables or the visitor change. */
export function useQuery<Data, Variables>(
  operation: Operation<Data, Variables>,
  ...variables: VariablesArgument<NoInfer<Variables>>
): Resource<Data> {
  return useResource<Data>(operation + JSON.stringify(variables), (report) =>
    report.from(request(operation, ...variables)),
  );
}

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
