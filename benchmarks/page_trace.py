"""What scripts cost a page's main thread, read from Chromium's trace. Times are CPU milliseconds."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser

_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8", "v8.execute"]
_SCRIPT = {"EvaluateScript", "FunctionCall", "RunMicrotasks", "v8.callFunction", "v8.compile", "v8.run"}

Event = dict[str, Any]


@dataclass(frozen=True)
class Cost:
    script: float  # With any style and layout that the script forced.
    longest_task: float  # From the extension's arrival on, and so with the frames that it causes.
    longest_own_task: float  # Before it: the page's own parsing, layout and painting.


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
    """For a page with no scripts of its own. Playwright runs some as it opens, and those are left out."""
    timed = [event for event in events if (event["pid"], event["tid"]) == thread and "tdur" in event]
    loads = any(event["name"] == "CommitLoad" for event in timed)
    arrival = min(event["ts"] for event in timed if "chrome-extension:" in str(event["args"])) if loads else 0
    before = [event for event in timed if event["ts"] + event["dur"] < arrival]
    after = [event for event in timed if event["ts"] + event["dur"] >= arrival]
    script = sum(event["tdur"] for event in _outermost([event for event in after if event["name"] in _SCRIPT]))
    return Cost(script / 1000, _longest_task(after), _longest_task(before))


def _longest_task(events: list[Event]) -> float:
    return max((float(event["tdur"]) for event in events if event["name"] == "RunTask"), default=0) / 1000


def _outermost(events: list[Event]) -> list[Event]:
    kept: list[Event] = []
    for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
        if not kept or event["ts"] >= kept[-1]["ts"] + kept[-1]["dur"]:
            kept.append(event)
    return kept
