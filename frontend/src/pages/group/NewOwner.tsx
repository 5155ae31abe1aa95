import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../browser/announce";

const WORDS =
  "You now own this group. Under Group settings you can rename it, remove members or hand it on.";

/** Tells a member who comes to own the group while they are looking at it. */
export function NewOwner({ isOwner }: { isOwner: boolean }) {
  const wasNot = useRef(false);
  wasNot.current ||= !isOwner;
  const isNews = isOwner && wasNot.current;
  useEffect(() => {
    if (isNews) announce(WORDS);
  }, [isNews]);
  return isNews ? <p class="notice good">{WORDS}</p> : null;
}
