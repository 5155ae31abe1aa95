import "./spread.css";

import { Changing } from "../ui/Changing";
import { type Band, bandWords, edgeWords, holds, placeWords, spreadWords } from "./spreadWords";
import type { Winners } from "./useWinners";

/** Fewer wins make no picture. */
const FEWEST_DRAWN = 3;

function Histogram({ bands, yoursMs }: { bands: Band[]; yoursMs: number }) {
  const most = Math.max(...bands.map((band) => band.wins));
  const [first, last] = [bands[0], bands.at(-1)];
  if (!first || !last) return null;
  return (
    <div class="histogram" role="img" aria-label={spreadWords(bands, yoursMs)}>
      <div class="histogram-bars">
        {bands.map((band) => (
          <span
            key={band.fromMs}
            title={bandWords(band)}
            data-yours={holds(band, yoursMs)}
            data-empty={!band.wins}
            style={{ height: `${(100 * band.wins) / most}%` }}
          />
        ))}
      </div>
      <span>{edgeWords(first.fromMs)}</span>
      <span>{last.toMs === null ? `${edgeWords(last.fromMs)}+` : edgeWords(last.toMs)}</span>
    </div>
  );
}

interface Props {
  winners: Winners | undefined;
  yoursMs: number;
  isToday: boolean;
}

/** Where the reader's win falls among the day's. */
export function Spread({ winners, yoursMs, isToday }: Props) {
  const { slowerThanMine: slower, spread, total = 0 } = winners ?? {};
  return (
    <div class="win-spread">
      {typeof slower === "number" && (
        <p>
          <Changing>{placeWords(slower, total, isToday)}</Changing>
        </p>
      )}
      {spread && total >= FEWEST_DRAWN && <Histogram bands={spread} yoursMs={yoursMs} />}
    </div>
  );
}
