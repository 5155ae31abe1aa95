import "uplot/dist/uPlot.min.css";

import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { look } from "../../browser/theme";
import type { Measure } from "./measures";

const HEIGHT = 200;

interface Point {
  value: number;
  isLucky: boolean;
}

function draw(frame: HTMLElement, points: Point[], measure: Measure): uPlot {
  const token = (name: string) => getComputedStyle(frame).getPropertyValue(name);
  const values = points.map(({ value }) => value);
  const axis = {
    stroke: token("--ink-soft"),
    font: `12px ${token("--font")}`,
    ticks: { show: false },
  };
  const options: uPlot.Options = {
    width: frame.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: [0.5, points.length + 0.5] },
      y: { range: [0, Math.max(measure.steps[0] ?? 1, ...values) * 1.1] },
    },
    axes: [
      { ...axis, size: 28, grid: { show: false }, incrs: [1, 2, 5, 10, 20, 50] },
      {
        ...axis,
        size: 52,
        grid: { stroke: token("--line"), width: 1 },
        incrs: measure.steps,
        values: (_, splits) => splits.map(measure.formatTick),
      },
    ],
    series: [
      {},
      {
        stroke: token("--accent"),
        width: 2,
        points: { show: true, size: 6, fill: token("--accent") },
      },
      {
        stroke: token("--warn"),
        paths: () => null,
        points: { show: true, size: 11, width: 2, fill: token("--surface") },
      },
    ],
  };
  const lucky = points.map(({ value, isLucky }) => (isLucky ? value : null));
  return new uPlot(options, [points.map((_, index) => index + 1), values, lucky], frame);
}

interface Props {
  points: Point[];
  measure: Measure;
  /** What it shows, for those who cannot see it. */
  summary: string;
}

/** Wins in the order they came. */
export function WinsPlot({ points, measure, summary }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const plot = draw(element, points, measure);
    const watcher = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify(points), measure, look.value]);
  const label = `Chart of ${measure.plural}. ${summary}`;
  return <div class="wins-plot" ref={frame} role="img" aria-label={label} />;
}
