"""A traced run as plain data: to tell the student about, and for the site to play back."""

from collections import defaultdict
from typing import Any

from .evidence import Evidence
from .judge import RUNAWAY, replay
from .machine import Machine
from .messages import Shown
from .tracer import MAX_STEPS, Call, brief

_SHOWN_OUTPUT = 4000
_MAX_CALLS = 400
_RUNAWAY_DEPTH = 8
_RUNAWAY_STEPS = 120


def shown_run(evidence: Evidence) -> Shown:
    result, entry, failure = evidence.run, evidence.form.entry, evidence.run.failure
    stamp = evidence.first_wrong_move if evidence.symptom == "illegal-move" else None
    chain = stamp.call.chain() if stamp and stamp.call else evidence.open_calls
    sizes = [evidence.disks_of(call) for call in chain if call in evidence.recursion]
    skipped = [each for each in result.machine.skipped if each.frames and each.name != "EOFError"]
    named = (label for event in evidence.seen.events for label in (event.source, event.target))
    known = [label.casefold() for label in evidence.labels]
    return Shown(
        exercise=evidence.form.exercise,
        case=evidence.case,
        outcome=evidence.outcome._replace(moves=evidence.outcome.moves[:3000]),
        pegs=_peg_names(evidence),
        stray_peg=next((label[:30] for label in named if label not in known), None),
        channel=evidence.form.channel,
        call=next(
            (str(call) for call in evidence.calls if entry and call.name == entry.name),
            entry and entry.name,
        ),
        function=evidence.function.name if evidence.function else None,
        size=evidence.size,
        roles=[evidence.roles.get(role) for role in range(3)],
        sizes=list(map(brief, sizes[: evidence.case.disks + 4])),
        chain=[(str(call), call.line) for call in chain if call.name != "<module>"][:12],
        returned=brief(result.returned),
        error=(failure.name, failure.text, list(failure.frames[-40:])) if failure else ("", "", []),
        output=(_opening_output(evidence) + result.machine.output.getvalue())[:_SHOWN_OUTPUT],
        skipped=[(each.frames[0][0], each.name) for each in skipped[:3]],
        trace=_trace(evidence),
    )


def _opening_output(evidence: Evidence) -> str:
    """The cases skip a student's own trial calls, but the student wants to see what they print."""
    if not (evidence.form.entry and evidence.program.demonstrations):
        return evidence.run.machine.opening_output
    machine = Machine(3, ["3"], None)
    machine.load(evidence.program, as_main=True)
    return machine.opening_output


def _peg_names(evidence: Evidence) -> list[str]:
    lists = evidence.form.channel in ("stacks", "states") or not evidence.labels
    return list("ABC") if lists else [x.upper() if len(x) == 1 else x[:12] for x in evidence.labels]


def _trace(evidence: Evidence) -> dict[str, Any]:
    """Each step has its call and line, and may move a disk, be refused, or return."""
    tracer, disks = evidence.tracer, evidence.case.disks
    _stacks, legal, reason = replay(disks, evidence.outcome)
    endless = evidence.symptom in RUNAWAY
    moves_at: dict[int, list[dict[str, Any]]] = defaultdict(list)
    time = 0
    # Moves show in the order of the result, even where the program made them in another.
    for index, (_disk, *move) in enumerate(evidence.outcome.moves[: legal + 1]):
        stamp = evidence.seen.events[index].stamp or tracer.last()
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
        "pegs": _peg_names(evidence),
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
