import type { Size } from "../../generated/api";
import { SIZE_SHAPES } from "../../lib/labels";

const STEP = 10;

/** A board of this size, as stones with a path winding through. It is never the day's board. */
export function SizeSketch({ size }: { size: Size }) {
  const { width, height } = SIZE_SHAPES[size];
  const pathAt = (x: number) =>
    height * (0.74 - (0.48 * x) / width + 0.14 * Math.sin((x / width) * 8));
  const layers = { stones: "", path: "" };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const onPath = Math.abs(y + 0.5 - pathAt(x)) < height / 11;
      layers[onPath ? "path" : "stones"] += `M${x * STEP + 3} ${y * STEP + 3}h4v4h-4z`;
    }
  }
  const tallest = SIZE_SHAPES.EXPERT.height;
  const box = [0, (height - tallest) / 2, width, tallest].map((cells) => cells * STEP);
  return (
    <svg class="size-sketch" viewBox={box.join(" ")} aria-hidden="true">
      <path d={layers.stones} />
      <path class="size-sketch-path" d={layers.path} />
    </svg>
  );
}
