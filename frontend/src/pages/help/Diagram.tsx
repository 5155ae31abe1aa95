import type { ComponentChildren } from "preact";
import { Board, type BoardProps } from "../../board";

type Props = Pick<BoardProps, "label" | "rows" | "marks" | "solution"> & {
  children: ComponentChildren;
};

/** A small board beside the words that explain it. */
export function Diagram({ children, ...board }: Props) {
  return (
    <figure class="help-diagram">
      <Board {...board} cellSize={34} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
