"""Runs a program on its cases and sends what happened, as plain data, one message at a time.

The messages that decide the verdict go first, so a crash while looking for the cause loses only
the explanation.
"""

import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from .channels import outcome
from .diagnose import diagnose
from .discover import counting_form, discover
from .evidence import Evidence
from .finding import Finding
from .form import COUNT_NAMES, Form, demanded_form
from .judge import BEYOND_TABLES, RUNAWAY, Case, Exercise, cases, replay, symptom
from .program import Program
from .replay import peg_names, trace_of
from .runner import run
from .tracer import brief

Message = dict[str, Any]
Send = Callable[[Message], None]

_SHOWN_OUTPUT = 4000
_CONSTANTS_OF_A_TABLE = 12


def examine(source: str, exercise: Exercise | None, send: Send, shown_disks: int = 3) -> None:
    """`shown_disks` is the size of the run that is traced when the program is right."""
    send({"type": "started"})
    try:
        _examine(source, exercise, send, shown_disks)
    except MemoryError:
        send({"type": "ended", "why": "memory"})
    except Exception:
        send({"type": "ended", "why": "fault", "text": traceback.format_exc()[-2000:]})
    else:
        send({"type": "ended", "why": "done"})


def _examine(source: str, exercise: Exercise | None, send: Send, shown_disks: int) -> None:
    try:
        program = Program(source, _pulse(send))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = getattr(error, "msg", None) or str(error) or type(error).__name__
        return _found(send, Finding("syntax-error", getattr(error, "lineno", None), names=(text,)))
    form = _demanded(program, exercise) if exercise else discover(program)
    if form and form.entry and (placeholder := form.entry.placeholder):
        return _found(
            send, Finding("not-implemented", placeholder.lineno, "empty", (form.entry.name,))
        )
    failing = _run_cases(program, form, send, "case") if form else []
    if form and not failing:
        return _show(send, Evidence(program, form, Case(shown_disks)))
    if exercise and (not form or _may_be_another_form(program, form)):
        free = counting_form(program) if exercise == "count" else discover(program)
        if free and (free.exercise == "count") == (exercise == "count"):
            free_failing = _run_cases(program, free, send, "free case")
            if not free_failing:
                evidence = Evidence(program, free, Case(min(shown_disks, 2)))
                _found(send, _wrong_form(evidence, form, exercise))
                return _show(send, evidence)
            if not form or _says_more(program, free, form):
                form, failing = free, free_failing
    if not form:
        return _found(send, Finding("not-implemented", None, "absent"))
    smallest = min(failing, key=lambda case: (bool(case.twist), case.disks == 0, case.disks))
    evidence = Evidence(program, form, smallest)
    _show(send, evidence)
    finding, mended = diagnose(evidence)
    if mended != form:
        shown = (Evidence(program, mended, Case(disks)) for disks in range(1, 6))
        _show(send, next((each for each in shown if each.symptom), evidence))
    return _found(send, finding)


def _pulse(send: Send) -> Callable[[int], None]:
    """Tells whoever keeps the time that another run starts."""
    last = time.monotonic()

    def pulse(disks: int) -> None:
        nonlocal last
        if disks > 5 or time.monotonic() - last > 0.1:
            last = time.monotonic()
            send({"type": "running", "large": disks > 5})

    return pulse


def _demanded(program: Program, exercise: Exercise) -> Form | None:
    form = demanded_form(program, exercise)
    if form and (failure := run(program, form, Case(2)).failure) and failure.name == "NameError":
        as_main = replace(form, as_main=True)  # the name may be set under a main guard
        return form if run(program, as_main, Case(2)).failure else as_main
    return form


def _run_cases(program: Program, form: Form, send: Send, kind: str) -> list[Case]:
    """Sends each outcome, and gives the cases that fail."""
    failing, runaway = [], None
    many_numbers = len({c for c in program.constants if type(c) is int}) >= _CONSTANTS_OF_A_TABLE
    for index, case in enumerate(cases(form.exercise, form.strict)):
        if runaway and case.disks >= runaway:
            continue
        if case.disks > 10 and many_numbers:
            case = Case(BEYOND_TABLES)
        result = outcome(run(program, form, case), form)
        send(
            {
                "type": kind,
                "exercise": form.exercise,
                "index": index,
                "disks": case.disks,
                "outcome": result,
            }
        )
        if symptom(form.exercise, case.disks, result):
            failing.append(case)
            if result.failure in RUNAWAY and case.disks > 0:
                # Endless recursion is cheap to try on the small towers; a loop is not.
                runaway = max(case.disks, 5 if result.failure == "recursion" else 1)
    return failing


def _may_be_another_form(program: Program, demanded: Form) -> bool:
    tried = outcome(run(program, demanded, Case(3)), demanded)
    return symptom(demanded.exercise, 3, tried) not in (None, "nested", "too-many-moves", *RUNAWAY)


def _says_more(program: Program, free: Form, demanded: Form) -> bool:
    """A program that prints wrong moves is better explained by those than by its None."""
    strict, loose = (outcome(run(program, form, Case(3)), form) for form in (demanded, free))
    in_another_way = free.channel != "returned" or strict.failure == "not-moves"
    return strict.failure in ("nothing", "not-moves") and in_another_way and len(loose.moves) > 0


def _wrong_form(evidence: Evidence, demanded: Form | None, exercise: Exercise) -> Finding:
    """The algorithm is right. What keeps it from being what the exercise asks?"""
    free = evidence.form
    entry = demanded.entry if demanded else free.entry
    line = entry.node.lineno if entry else None
    if exercise == "puzzle" and demanded:
        return Finding("wrong-form", line, "no-puzzle")
    named = free.entry and free.entry.name in ("hanoi", *COUNT_NAMES)
    if (
        exercise != "puzzle"
        and (free.channel != "returned" or evidence.run.yielded)
        and (named or demanded)
    ):
        stamps = [
            stamp for *_move, stamp in evidence.seen.events if stamp
        ] or evidence.run.machine.output.stamps
        how = "printed" if free.channel == "printed" else "kept"
        where = min((stamp.line for stamp in stamps), default=line)
        return Finding("missing-return", where, "yielded" if evidence.run.yielded else how)
    if not demanded or free.entry != demanded.entry:
        return Finding("wrong-form", line, "signature")
    tried = outcome(run(evidence.program, demanded, Case(3)), demanded)
    if symptom(exercise, 3, tried) == "wrong-target":
        return Finding("wrong-target", line, "order")
    return Finding("wrong-form", line, "items" if tried.failure == "not-moves" else "signature")


def _found(send: Send, finding: Finding) -> None:
    send({"type": "finding", **finding._asdict()})


def _show(send: Send, evidence: Evidence) -> None:
    """The run that the student gets to see."""
    result, failure = evidence.run, evidence.run.failure
    legal = replay(evidence.case.disks, evidence.outcome).legal
    events = evidence.seen.events
    stamp = events[legal][3] if evidence.symptom == "illegal-move" and legal < len(events) else None
    call = stamp.call if stamp else next(reversed(evidence.open_calls), None)
    skipped = [each for each in result.machine.skipped if each.name != "EOFError"]
    send(
        {
            "type": "shown",
            "exercise": evidence.form.exercise,
            "case": evidence.case,
            "outcome": evidence.outcome._replace(moves=evidence.outcome.moves[:3000]),
            "pegs": peg_names(evidence),
            "entry": evidence.form.entry.name if evidence.form.entry else None,
            "channel": evidence.form.channel,
            "call": str(evidence.calls[0]) if evidence.calls and evidence.form.entry else None,
            "function": evidence.function.name if evidence.function else None,
            "size": evidence.size,
            "roles": [evidence.roles.get(role) for role in range(3)],
            "sizes": [
                brief(c.arguments.get(evidence.size or ""))
                for c in (call.chain() if call else [])
                if c in evidence.recursion
            ][: evidence.case.disks + 4],
            "returned": brief(result.returned),
            "chain": [(str(each), each.line) for each in call.chain() if each.name != "<module>"][
                :9
            ]
            if call
            else [],
            "error": failure
            and failure.name
            and (failure.name, failure.text, failure.frames[-40:]),
            "output": result.machine.output.getvalue()[:_SHOWN_OUTPUT],
            "skipped": [(each.frames[0][0], each.name) for each in skipped if each.frames][:3],
            "trace": trace_of(evidence),
        }
    )
