import { formatTime } from "../../lib/format";
import { GRADE_LABELS, GRADES, MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { TIMED_MODES, traitsOf } from "../../lib/traits";
import { bestFor } from "./deviceBest";

const RANKED_LAST = [
  ...TIMED_MODES.filter((mode) => !traitsOf(mode).isRanked),
  ...TIMED_MODES.filter((mode) => traitsOf(mode).isRanked),
];

/** Each mode, with those of its other grades in which there is a time. */
const rows = () =>
  RANKED_LAST.flatMap((mode) => [
    { mode, grade: null, label: MODE_LABELS[mode] },
    ...GRADES.filter(
      (grade) => grade !== "STANDARD" && SIZES.some((size) => bestFor({ size, mode, grade })),
    ).map((grade) => ({ mode, grade, label: `${MODE_LABELS[mode]}, ${GRADE_LABELS[grade]}` })),
  ]);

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
        {rows().map(({ mode, grade, label }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {SIZES.map((size) => {
              const best = bestFor({ size, mode, grade });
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
