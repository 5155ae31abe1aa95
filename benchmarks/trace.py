"""What a page's main thread did, from Chromium's own trace."""

import json
from dataclasses import dataclass
from typing import Self

from playwright.async_api import Browser, Page

from .client import Json


@dataclass(frozen=True, slots=True)
class Task:
    start_ms: float
    # By the clock, which also runs while other processes have the cores.
    elapsed_ms: float
    cpu_ms: float


@dataclass(frozen=True, slots=True)
class Trace:
    tasks: list[Task]
    _events: list[Json]

    @staticmethod
    async def start(browser: Browser, page: Page) -> None:
        await browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])

    @classmethod
    async def stop(cls, browser: Browser) -> Self:
        events: list[Json] = json.loads(await browser.stop_tracing())["traceEvents"]
        main_threads = {
            (event["pid"], event["tid"])
            for event in events
            if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
        }
        events = [event for event in events if (event["pid"], event["tid"]) in main_threads]
        tasks = [
            Task(event["ts"] / 1000, event["dur"] / 1000, event.get("tdur", 0) / 1000)
            for event in events
            if event["name"].endswith("::RunTask") and "dur" in event
        ]
        return cls(tasks, events)

    def between(self, first_mark: str, last_mark: str) -> list[list[Task]]:
        """For each pair of these marks, the two tasks that made them and all those between."""
        return [
            [
                task
                for task in self.tasks
                if task.start_ms + task.elapsed_ms >= first and task.start_ms <= last
            ]
            for first, last in zip(self._marks(first_mark), self._marks(last_mark), strict=True)
        ]

    def _marks(self, name: str) -> list[float]:
        return sorted(event["ts"] / 1000 for event in self._events if event["name"] == name)
