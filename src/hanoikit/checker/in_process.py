"""Checking without a child process: for the site's own lessons, and in the browser's worker."""

import json
from collections.abc import Callable

from ..i18n import speaking
from .conclude import conclude
from .examine import examine
from .judge import Exercise
from .messages import Message
from .report import Report
from .source import plain_spaces


def check_in_process(
    source: str,
    exercise: Exercise | None,
    shown_disks: int = 3,
    listen: Callable[[list[Message]], None] = lambda messages: None,
) -> Report:
    messages: list[Message] = []

    def receive(message: Message) -> None:
        messages.append(json.loads(json.dumps(message)))  # the same data as from a child process
        listen(messages)

    examine(source, exercise, receive, shown_disks)
    return conclude(source, exercise, messages)


def check_for_page(request: str, post: Callable[[str], None]) -> None:
    """The page may have to end the worker, so it gets the reports for that case in advance."""
    job = json.loads(request)
    source, exercise = plain_spaces(job["source"]), job["exercise"]

    def listen(messages: list[Message]) -> None:
        latest = messages[-1]
        if latest["type"] in ("started", "shown"):
            reports = {
                why: conclude(source, exercise, messages, why).to_dict()
                for why in ("time", "crash")
            }
            post(json.dumps({"type": "fallback", "reports": reports}))
        elif latest["type"] in ("running", "case"):
            post(json.dumps({"type": "running", "large": latest.get("large", False)}))

    with speaking(job["language"]):
        report = check_in_process(source, exercise, job["disks"], listen)
        post(json.dumps({"type": "report", "report": report.to_dict()}))
