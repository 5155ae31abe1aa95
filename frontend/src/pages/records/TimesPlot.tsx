import "uplot/dist/uPlot.min.css";

import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { look } from "../../browser/theme";
import { formatDuration } from "../../lib/format";

const HEIGHT = 230;
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21_600];

function draw(frame: HTMLElement, timesMs: number[]): uPlot {
  const token = (name: string) => getComputedStyle(frame).getPropertyValue(name);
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
      x: { time: false, range: [0.5, timesMs.length + 0.5] },
      y: { range: [0, Math.max(1000, ...timesMs) * 1.1] },
    },
    axes: [
      { ...axis, size: 28, grid: { show: false }, incrs: [1, 2, 5, 10, 20, 50] },
      {
        ...axis,
        size: 52,
        grid: { stroke: token("--line"), width: 1 },
        incrs: SECOND_STEPS.map((seconds) => seconds * 1000),
        values: (_, splits) => splits.map(formatDuration),
      },
    ],
    series: [
      {},
      {
        stroke: token("--accent"),
        width: 2,
        points: { show: true, size: 6, fill: token("--accent") },
      },
    ],
  };
  return new uPlot(options, [timesMs.map((_, index) => index + 1), timesMs], frame);
}

/** Times in the order they were set. `summary` says what it shows to those who cannot see it. */
export function TimesPlot({ timesMs, summary }: { timesMs: number[]; summary: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const plot = draw(element, timesMs);
    const watcher = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      plot.destroy();
    };
  }, [timesMs.join(), look.value]);
  return (
    <div class="times-plot" ref={frame} role="img" aria-label={`Chart of times. ${summary}`} />
  );
}
