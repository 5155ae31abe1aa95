/** One contour line of an uneven hill: the same bays and spurs, wider at each step down. */
function contour(step: number): string {
  const points = Array.from({ length: 120 }, (_, index) => {
    const angle = (index / 120) * 2 * Math.PI;
    const unevenness =
      0.13 * Math.sin(3 * angle + step / 5) + 0.05 * Math.sin(7 * angle - step / 3);
    const radius = (14 + 17 * step + step ** 2) * (1 + unevenness);
    return `${(590 + 1.4 * radius * Math.cos(angle)).toFixed(1)} ${(95 + radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}

/** The corner of a map, behind a page's heading. */
export function Contours() {
  return (
    <svg class="contours" viewBox="0 0 720 420" aria-hidden="true">
      <path d={Array.from({ length: 14 }, (_, step) => contour(step)).join("")} />
    </svg>
  );
}
