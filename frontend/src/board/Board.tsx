import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../browser/announce";
import type { BoardRef } from "./handle";
import type { BoardState } from "./state";
import { viewOf } from "./view";
import { Widget, type WidgetOptions } from "./widget";
import "./colours.css";
import "./board.css";
import "./marks.css";

export interface BoardProps extends WidgetOptions {
  readonly label: string;
  readonly description?: string;
  /** A cell's side in pixels. Without it the board fits the room it has. */
  readonly cellSize?: number | undefined;
  /** Laid over the other props, to change the cells without a render. Null leaves them as they are. */
  readonly changing?: ReadonlySignal<Partial<BoardState> | null> | undefined;
  /** Receives this board's handle, for a page that scrolls to it or focuses it. */
  readonly handle?: BoardRef | undefined;
  /** A header. It can take the frame's width from `--board-width`. */
  readonly children?: ComponentChildren;
}

/** Preact draws only the frame. The cells are the widget's, which patches them one by one. */
export function Board(props: BoardProps) {
  const grid = useRef<HTMLDivElement>(null);
  const widget = useRef<Widget>();

  useLayoutEffect(() => {
    if (!grid.current) return;
    widget.current ??= new Widget(grid.current, props, announce);
    const update = (changes: Partial<BoardState> | null) => {
      if (changes) widget.current?.update({ ...props, ...changes });
    };
    return props.changing ? props.changing.subscribe(update) : update({});
  });
  useLayoutEffect(() => () => widget.current?.destroy(), []);
  useImperativeHandle(props.handle ?? null, () => widget.current as Widget, []);

  const { columns, rows } = viewOf(props.rows, props.upright ?? false);
  const style = {
    "--columns": columns,
    "--rows": rows,
    "--cell-size": props.cellSize ? `${props.cellSize}px` : undefined,
  };
  return (
    <div class={props.cellSize ? "board" : "board board-fitted"} style={style}>
      {props.children}
      <div class="board-cues">
        <div class="board-frame">
          {/* biome-ignore lint/a11y/useSemanticElements: a table lays out again on every move */}
          <div
            ref={grid}
            role="grid"
            aria-label={props.label}
            aria-description={props.description}
            aria-readonly={!props.onMove}
            translate={false}
          />
        </div>
      </div>
    </div>
  );
}
