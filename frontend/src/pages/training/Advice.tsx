import { useEffect } from "preact/hooks";
import { askAgain } from "../../api/freshness";
import type { ProgressFragment } from "../../generated/api";
import { Icon } from "../../ui/Icon";
import { adviceFor } from "./nextStep";
import { msUntil } from "./words";

/** A timer cannot hold a wait of weeks. */
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

/** The one thing to do next. It asks again at the moment when a mistake falls due. */
export function Advice({ training }: { training: ProgressFragment | null }) {
  useEffect(() => {
    if (!training?.nextDueAt) return;
    const wait = Math.min(msUntil(training.nextDueAt, training.now), LONGEST_WAIT_MS);
    const due = setTimeout(askAgain, wait + 100);
    return () => clearTimeout(due);
  }, [training]);

  const { headline, detail, action, href } = adviceFor(training);
  return (
    <section class="training-advice card" aria-labelledby="advice">
      <h2 id="advice" key={headline}>
        {headline}
      </h2>
      <p key={detail}>{detail}</p>
      <a key={href} class="button primary" href={href}>
        {action}
        <Icon name="right" />
      </a>
    </section>
  );
}
