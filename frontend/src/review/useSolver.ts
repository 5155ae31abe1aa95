import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { type ApiError, asApiError, type Operation } from "../api/operation";

const SETTLE_MS = 150;

/**
 * A query that makes the solver work. It waits for typing or scrubbing to pause before it asks,
 * asks nothing while `variables` is null, and never returns the answer to an earlier question.
 */
export function useSolver<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
): { data?: Data; error?: ApiError } {
  const question = JSON.stringify(variables);
  const [answer, setAnswer] = useState<{ question?: string; data?: Data; error?: ApiError }>({});

  useEffect(() => {
    if (variables === null) return;
    let wanted = true;
    const timer = setTimeout(() => {
      request(operation, variables).then(
        (data) => wanted && setAnswer({ question, data }),
        (error) => wanted && setAnswer({ question, error: asApiError(error) }),
      );
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  return answer.question === question ? answer : {};
}
