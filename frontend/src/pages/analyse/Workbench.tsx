import { useRef, useState } from "preact/hooks";
import {
  Board,
  type BoardHandle,
  FLAG,
  HIDDEN,
  keyOf,
  type Move,
  type Point,
  type Rows,
  useUpright,
  widthOf,
  withCell,
} from "../../board";
import { remembered } from "../../browser/navigation";
import { certainMarks, chanceMarks } from "../../review/chances";
import type { Overlay } from "../../review/panels";
import { markAll, sentenceOf, type TextPart } from "../../review/steps";
import { Segmented } from "../../ui/Segmented";
import type { Analysis } from "./analysis";
import { bestGuessMarks } from "./bestGuesses";
import { CellAnswer } from "./CellAnswer";
import { EditTools } from "./EditTools";
import { Findings } from "./Findings";

const TOOLS = [
  { value: "ask", label: "Ask about cells" },
  { value: "edit", label: "Edit cells" },
];

interface Props {
  /** Null while the text cannot be read as a board. */
  rows: Rows | null;
  mines: number;
  analysis: Analysis | null;
  problem: readonly TextPart[] | undefined;
  onRows(rows: Rows): void;
}

/** The position as a board, on which a click either asks about a cell or changes it. */
export function Workbench({ rows, mines, analysis, problem, onRows }: Props) {
  const board = useRef<BoardHandle>(null);
  const upright = useUpright(widthOf(rows ?? []), rows?.length ?? 0);
  const [tool, setTool] = remembered("tool", "ask");
  const [brush, setBrush] = remembered("brush", "1");
  const [showsChances, setShowsChances] = remembered("chances", true);
  const [proof, setProof] = useState<Overlay | null>(null);
  // Tied to its analysis, so that any change to the position drops the question.
  const [question, setQuestion] = useState<{ cell: Point; of: Analysis } | null>(null);
  const ask = (cell: Point | null) => setQuestion(cell && analysis && { cell, of: analysis });

  function onMove(move: Move) {
    if (tool === "ask") return ask({ x: move.x, y: move.y });
    const flagged = move.kind === "flag" && (move.on ? FLAG : HIDDEN);
    if (rows) onRows(withCell(rows, move, flagged || brush));
  }

  const marks = analysis
    ? [
        ...(showsChances ? chanceMarks(analysis.rows, analysis) : certainMarks(analysis)),
        ...bestGuessMarks(analysis, showsChances),
      ]
    : markAll(problem?.flatMap(({ cell }) => cell ?? []) ?? [], { tone: "wrong" });
  return (
    <div class="stack">
      <div class="row spread">
        <Segmented<string>
          label="What a click does"
          options={TOOLS}
          value={tool}
          onChange={setTool}
        />
        <label class="check">
          <input
            type="checkbox"
            checked={showsChances}
            onChange={() => setShowsChances(!showsChances)}
          />
          Show the chances (%)
        </label>
      </div>
      {rows && tool === "edit" && (
        <EditTools rows={rows} brush={brush} onBrush={setBrush} onRows={onRows} />
      )}
      {rows && (
        <div class="analyse-board">
          <Board
            label="The position"
            rows={proof?.rows ?? rows}
            marks={proof?.marks ?? marks}
            upright={upright}
            onMove={onMove}
            handle={board}
          />
        </div>
      )}
      <div class="analyse-findings" role="status">
        {problem ? (
          // Its place is given as in the text, which is where it will be mended.
          <p class="notice warn">{sentenceOf(problem, false)}</p>
        ) : analysis ? (
          <Findings analysis={analysis} upright={upright} onAsk={ask} />
        ) : (
          <p class="muted">Working it out…</p>
        )}
      </div>
      {analysis && question?.of === analysis && (
        <CellAnswer
          key={keyOf(question.cell)}
          cell={question.cell}
          analysis={analysis}
          mines={mines}
          board={board}
          upright={upright}
          onOverlay={setProof}
          onClose={() => ask(null)}
        />
      )}
    </div>
  );
}
