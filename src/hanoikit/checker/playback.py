"""A traced run as plain data, for the site to play back."""

from collections import defaultdict
from typing import Any

from .evidence import Evidence
from .judge import RUNAWAY, replay
from .tracer import MAX_STEPS, Call

_MAX_CALLS = 400
_RUNAWAY_DEPTH = 8
_RUNAWAY_STEPS = 120


def peg_names(evidence: Evidence) -> list[str]:
    lists = evidence.form.channel in ("stacks", "states") or not evidence.labels
    return list("ABC") if lists else [x.upper() if len(x) == 1 else x[:12] for x in evidence.labels]


def trace_of(evidence: Evidence) -> dict[str, Any]:
    """Each step has its call and line, and may move a disk, be refused, or return."""
    tracer, disks = evidence.tracer, evidence.case.disks
    _stacks, legal, reason = replay(disks, evidence.outcome)
    endless = evidence.symptom in RUNAWAY
    moves_at: dict[int, list[dict[str, Any]]] = defaultdict(list)
    time = 0
    # Moves show in the order of the result, even where the program made them in another.
    for index, (_disk, *move) in enumerate(evidence.outcome.moves[: legal + 1]):
        stamp = evidence.seen.events[index][3] or tracer.last()
        time = max(time, stamp.time, 1)
        step: dict[str, Any] = {"call": stamp.call, "line": stamp.line, "move": move}
        moves_at[time].append(step | {"refused": reason} if index == legal else step)

    numbers: dict[Call, int] = {}
    steps: list[dict[str, Any]] = []
    complete = len(tracer.steps) < MAX_STEPS
    for time, (call, line, returns) in enumerate(tracer.steps, 1):
        too_deep = endless and (len(call.chain()) > disks + _RUNAWAY_DEPTH or time > _RUNAWAY_STEPS)
        if too_deep or numbers.setdefault(call, len(numbers)) >= _MAX_CALLS:
            complete = False
            break
        steps.append({"call": numbers[call], "line": line} | ({"returns": True} if returns else {}))
        for step in moves_at[time][:MAX_STEPS]:
            steps.append(step | {"call": numbers.get(step["call"], numbers[call])})
        if "refused" in steps[-1]:
            break
    return {
        "disks": disks,
        "pegs": peg_names(evidence),
        "moves_disks": evidence.form.exercise != "count",
        "calls": [
            {
                "parent": numbers.get(call.parent) if call.parent else None,
                "name": call.name,
                "arguments": list(call.shown.items()),
                "result": call.result_shown,
            }
            for call in list(numbers)[:_MAX_CALLS]
        ],
        "steps": steps,
        "ending": "endless" if endless else "finished" if complete else "cut",
    }
