import { remembered } from "../browser/navigation";
import { Changing } from "./Changing";
import { Icon } from "./Icon";

interface Paging {
  /** The cursor of the page to show; null for the first. */
  after: string | null;
  trail: string[];
  setTrail(trail: string[]): void;
}

/** Remembers the way through a paged list, and starts again when `list` names another. */
export function pagingOf(list: string): Paging {
  const [state, setState] = remembered("paging", { list, trail: [] as string[] });
  const trail = state.list === list ? state.trail : [];
  return { after: trail.at(-1) ?? null, trail, setTrail: (trail) => setState({ list, trail }) };
}

interface Props {
  paging: Paging;
  nextCursor: string | null | undefined;
}

/** The buttons are never truly disabled, since that would drop the keyboard's focus. */
export function Pager({ paging: { trail, setTrail }, nextCursor }: Props) {
  if (!trail.length && !nextCursor) return null;
  return (
    <div class="row spread">
      <button
        type="button"
        class="button small"
        aria-disabled={!trail.length}
        onClick={() => setTrail(trail.slice(0, -1))}
      >
        <Icon name="left" />
        Previous
      </button>
      <span class="muted small" aria-live="polite">
        <Changing>{`Page ${trail.length + 1}`}</Changing>
      </span>
      <button
        type="button"
        class="button small"
        aria-disabled={!nextCursor}
        onClick={() => nextCursor && setTrail([...trail, nextCursor])}
      >
        Next
        <Icon name="right" />
      </button>
    </div>
  );
}
