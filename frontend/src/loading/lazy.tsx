import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { whenStale } from "../api/freshness";
import { Failure, Loading } from "../ui/Async";
import { type Code, fetchCode, isPlaying } from "./fetchCode";

const RETRY_MS = 3000;

/** A component whose code is fetched when it is first shown, and again until it has come. */
export function lazy<Props extends object>(
  load: () => Promise<Code<ComponentType<Props>>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [tries, setTries] = useState(0);
    const attempt = async (isAsked = false) => {
      Loaded ??= await fetchCode(load, { isRetry: tries > 0, isAsked });
      setTries((count) => count + 1);
    };
    useEffect(() => {
      if (Loaded) return;
      if (!tries) return void attempt();
      const timer = setTimeout(() => attempt(), RETRY_MS);
      const stopListening = whenStale(attempt);
      return () => {
        clearTimeout(timer);
        stopListening();
      };
    }, [tries]);
    if (Loaded) return <Loaded {...props} />;
    if (!tries) return <Loading />;
    const outlook = isPlaying() ? ", though it may have to wait for the end of your game" : "";
    return (
      <Failure
        message={`This part of Surefoot did not load. You may be offline, or it has just been updated. It will be tried again${outlook}.`}
        retry={() => attempt(true)}
      />
    );
  };
}
