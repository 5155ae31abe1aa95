import type { ComponentChildren } from "preact";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { Empty } from "../../ui/Async";
import { Page } from "../../ui/Page";

interface Props {
  title: ComponentChildren;
  /** The way on, if there is a better one than to Friends. */
  onward?: { label: string; href: string };
  children: ComponentChildren;
}

/** Says why a group cannot be seen or joined. */
export function DeadEnd({ title, onward, children }: Props) {
  return (
    <Page title={title} width="narrow">
      <div class="card">
        <Empty>
          <p role="alert">{children}</p>
          <a class="button primary" href={onward?.href ?? "/friends"}>
            {onward?.label ?? "Go to Friends"}
          </a>
        </Empty>
      </div>
      <RecoveryCode />
    </Page>
  );
}
