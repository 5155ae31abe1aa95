import { formatTime } from "../../lib/format";
import { MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { TIMED_MODES, traitsOf } from "../../lib/traits";
import { bestFor } from "./deviceBest";

const RANKED_LAST = [
  ...TIMED_MODES.filter((mode) => !traitsOf(mode).isRanked),
  ...TIMED_MODES.filter((mode) => traitsOf(mode).isRanked),
];

export function DeviceBests() {
  return (
    <table class="table small device-bests" aria-label="Best times on this device">
      <thead>
        <tr>
          <th scope="col">Mode</th>
          {SIZES.map((size) => (
            <th key={size} scope="col" class="end">
              {SIZE_LABELS[size]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {RANKED_LAST.map((mode) => (
          <tr key={mode}>
            <th scope="row">{MODE_LABELS[mode]}</th>
            {SIZES.map((size) => {
              const best = bestFor({ size, mode });
              return (
                <td key={size} class="end">
                  {best ? formatTime(best.ms) : "–"}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
