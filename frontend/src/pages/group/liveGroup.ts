import { useEffect, useRef } from "preact/hooks";
import { type Resource, useResource } from "../../api/hooks";
import { subscribe } from "../../api/socket";
import { LiveGroupDocument, type LiveGroupSubscription } from "../../generated/api";

export type Group = LiveGroupSubscription["group"];

const PAUSE_PER_MEMBER_MS = 50;

/** The group as it changes. Null while the caller is not in it. */
export function useLiveGroup(id: string): Resource<Group | null> {
  return useResource<Group | null>(id, (report) =>
    subscribe(
      LiveGroupDocument,
      { id },
      {
        next: ({ group }) => report.next(group),
        error: (error) => (error.code === "NOT_FOUND" ? report.next(null) : report.error?.(error)),
      },
    ),
  );
}

/**
 * Reloads what is the caller's own, once `sign` shows that it may have changed. Every member who
 * is looking does so, and so the larger the group, the longer each gathers changes first.
 */
export function useReloadOn(sign: unknown, group: Group, reload: () => void): void {
  const loaded = useRef(sign);
  const latest = useRef(sign);
  latest.current = sign;
  const isBehind = loaded.current !== sign;
  useEffect(() => {
    if (!isBehind) return;
    const pause = group.members.length * PAUSE_PER_MEMBER_MS * (0.5 + Math.random());
    const timer = setTimeout(() => {
      loaded.current = latest.current;
      reload();
    }, pause);
    return () => clearTimeout(timer);
  }, [isBehind, loaded.current]);
}
