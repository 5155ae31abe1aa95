import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure, Loading } from "./Async";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [settled, setSettled] = useState(false);
    useEffect(() => {
      if (Loaded) return;
      const settle = () => setSettled(true);
      load().then((module) => {
        Loaded = module.default;
        settle();
      }, settle);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!settled) return <Loading />;
    // Browsers remember a failed import, and a new release renames its files: only a reload helps.
    return (
      <Failure
        message="This part of Surefoot did not load. You may be offline, or it has just been updated."
        retry={() => location.reload()}
      />
    );
  };
}
