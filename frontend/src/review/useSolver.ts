import { type Resource, useResource } from "../api/hooks";
import { request } from "../api/http";
import type { Operation } from "../api/operation";

const SETTLE_MS = 150;

/**
 * A query that makes the solver work. It waits for typing or scrubbing to pause before it asks,
 * asks nothing while `variables` is null, and never returns the answer to an earlier question.
 */
export function useSolver<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
): Resource<Data> {
  return useResource<Data>(
    JSON.stringify(variables),
    (report) => {
      if (variables === null) return;
      const timer = setTimeout(() => report.from(request(operation, variables)), SETTLE_MS);
      return () => clearTimeout(timer);
    },
    () => true,
  );
}
