import { useLayoutEffect } from "preact/hooks";
import { cellAt, includesPoint, isNumber, type Point, placeWords } from "../../board";
import { ProveCellDocument } from "../../generated/api";
import { chanceMarks, formatChance } from "../../review/chances";
import { Dock, DockWords } from "../../review/Dock";
import { ProofDock } from "../../review/ProofDock";
import type { BoardAccess } from "../../review/panels";
import { useSolver } from "../../review/useSolver";
import type { Analysis } from "./analysis";
import { literally } from "./position";

interface Props extends BoardAccess {
  cell: Point;
  analysis: Analysis;
  mines: number;
  onClose(): void;
}

/** Why a cell is certain, or else its chance. */
export function CellAnswer({ cell, analysis, mines, ...dock }: Props) {
  const { rows, chances } = analysis;
  const isCertain = includesPoint([...analysis.safe, ...analysis.mines], cell);
  const asked = useSolver(
    ProveCellDocument,
    isCertain ? { rows: literally(rows), mines, ...cell } : null,
  );
  const proof = asked.data?.analyse.analysis?.proof;
  useLayoutEffect(() => {
    if (isCertain) return;
    const marks = chanceMarks(rows, analysis);
    const own = marks.find((mark) => includesPoint([cell], mark));
    dock.onOverlay({ marks: [...marks, { ...cell, ...own, tone: "focus" }] });
    return () => dock.onOverlay(null);
  }, []);
  if (proof) return <ProofDock proof={proof} position={rows} {...dock} />;

  const failure = (asked.error ?? asked.data?.analyse.refusal)?.message;
  if (isCertain && !failure && !asked.data) return null;
  const answer = () => {
    if (isCertain) return failure ?? "This cell is certain, but its proof is too long to work out.";
    if (isNumber(cellAt(rows, cell))) return "This cell is already open.";
    const chance = formatChance(chances[cell.y]?.[cell.x] ?? 0);
    return `This cell could go either way. Of all the arrangements that fit, ${chance} put a mine here.`;
  };
  return (
    <Dock
      title="This cell"
      place={placeWords(cell, dock.upright)}
      lit={[cell]}
      board={dock.board}
      onClose={dock.onClose}
    >
      <DockWords>{answer()}</DockWords>
    </Dock>
  );
}
