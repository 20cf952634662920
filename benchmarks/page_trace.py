"""What the extension costs a page's main thread, read from Chromium's trace. Times are CPU milliseconds."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser

_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8", "v8.execute"]
_SCRIPT = {"EvaluateScript", "FunctionCall", "RunMicrotasks", "v8.callFunction", "v8.compile", "v8.run"}

Event = dict[str, Any]


@dataclass(frozen=True)
class Cost:
    script: float  # With its compiling, and any style and layout that it forced.
    longest_script: float  # The most of that in one task.
    longest_other: float  # The most of a task that is not script: parsing, and the frames of the page and our changes.


def trace(browser: Browser, action: Callable[[], object]) -> list[Event]:
    browser.start_tracing(categories=_CATEGORIES)
    action()
    events: list[Event] = json.loads(browser.stop_tracing())["traceEvents"]
    return events


def thread_of(events: list[Event], url: str) -> tuple[int, int]:
    """The main thread of the page that loaded `url`."""
    loads = (event for event in events if event["name"] == "CommitLoad" and event["args"]["data"]["url"] == url)
    return next((event["pid"], event["tid"]) for event in loads)


def cost(events: list[Event], thread: tuple[int, int]) -> Cost:
    """For a page with no scripts of its own. Playwright runs some before the extension, and those are left out."""
    timed = [event for event in events if (event["pid"], event["tid"]) == thread and "tdur" in event]
    arrival = min((event["ts"] for event in timed if "chrome-extension:" in str(event["args"])), default=0)
    scripts = [event for event in _outermost(timed, _SCRIPT) if event["ts"] + event["dur"] >= arrival]
    tasks = _outermost(timed, {"RunTask"})
    shares = [_cpu(event for event in scripts if 0 <= event["ts"] - task["ts"] < task["dur"]) for task in tasks]
    others = (_cpu([task]) - share for task, share in zip(tasks, shares, strict=True))
    return Cost(_cpu(scripts), max(shares, default=0), max(others, default=0))


def _cpu(events: Iterable[Event]) -> float:
    return sum(float(event["tdur"]) for event in events) / 1000


def _outermost(events: list[Event], names: set[str]) -> list[Event]:
    kept: list[Event] = []
    for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
        if event["name"] in names and (not kept or event["ts"] >= kept[-1]["ts"] + kept[-1]["dur"]):
            kept.append(event)
    return kept
