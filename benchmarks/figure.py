"""One row of the benchmarks' report. Each cell holds one number."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    measured: str
    # Empty for a figure whose target is not a ratio.
    baseline: str = ""
    # Empty for a figure that only informs the sizing.
    target: str = ""
    met: bool = True
    # What was measured, over its baseline.
    times: float | None = None

    @classmethod
    def ratio(
        cls, name: str, ms: float, baseline: str, baseline_ms: float, limit: float | None
    ) -> Self:
        return cls(
            name,
            measured=f"{ms:.2f} ms",
            baseline=f"{baseline}, {baseline_ms:.2f} ms",
            target="" if limit is None else f"at most {limit} times",
            met=limit is None or ms <= limit * baseline_ms,
            times=ms / baseline_ms,
        )
