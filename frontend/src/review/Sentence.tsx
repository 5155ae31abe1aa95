import { placeWords } from "../board";
import { LOOKS, listPlaces, type TextPart } from "./steps";
import "./marks.css";

interface Props {
  parts: readonly TextPart[];
  upright: boolean;
}

/** Words whose phrases are marked as their cells are on the board. */
export function Sentence({ parts, upright }: Props) {
  return (
    <>
      {parts.map((part) => (
        <Phrase key={part} part={part} upright={upright} />
      ))}
    </>
  );
}

function Phrase({ part, upright }: { part: TextPart; upright: boolean }) {
  const { text, cell, role, label, cells = [] } = part;
  if (!role) return <>{cell ? placeWords(cell, upright) : text}</>;
  // Found mines may be flags, proved mines or supposed ones, so no one swatch would fit.
  const look = role === "FOUND" ? undefined : LOOKS[role]?.tone;
  return (
    <>
      {label ? (
        <span class="phrase-number" data-look={look} data-shape={label}>
          {text}
        </span>
      ) : (
        <b class="phrase">
          {text}
          {look && (
            <span class="phrase-end" aria-hidden="true">
              <span class="swatch" data-look={look} />
            </span>
          )}
        </b>
      )}
      {cells.length > 0 && <span class="visually-hidden"> ({listPlaces(cells, upright)})</span>}
    </>
  );
}
