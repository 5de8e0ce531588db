"""A cause with its line and facts. `explain` puts it into words."""

from typing import NamedTuple

_SYMPTOM_CAUSES = {
    "steps": "timeout",
    "output": "resource-limit",
    "memory": "resource-limit",
    "recursion": "exception",
    "nested": "nested-list",
    "nothing": "missing-return",
    "not-moves": "wrong-form",
    "not-a-number": "wrong-count",
}


class Finding(NamedTuple):
    cause: str
    line: int | None = None
    detail: str = ""
    """Which of the cause's explanations applies."""
    names: tuple[str, ...] = ()
    """What is at fault, in the student's own words."""
    function: str | None = None
    """Where the line is, if that is not in the function that does the recursion."""


def cause_of(symptom: str) -> str:
    """The cause to report when nothing more is known than what happened."""
    return _SYMPTOM_CAUSES.get(symptom, symptom)
