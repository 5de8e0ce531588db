"""Runs a program on its cases and sends what happened, as plain data, one message at a time.

The messages that decide the verdict go first, so a crash while looking for the cause loses only
the explanation.
"""

import time
import traceback
from collections.abc import Callable
from dataclasses import replace

from .channels import outcome
from .diagnose import diagnose, wrong_form
from .discover import counting_form, discover
from .evidence import Evidence
from .finding import Finding
from .form import Form, demanded_form
from .judge import BEYOND_TABLES, RUNAWAY, Case, Exercise, Outcome, cases, symptom
from .messages import Message
from .playback import shown_run
from .program import Program
from .runner import run

Send = Callable[[Message], None]

_CONSTANTS_OF_A_TABLE = 12


def examine(source: str, exercise: Exercise | None, send: Send, shown_disks: int = 3) -> None:
    """`shown_disks` is the size of the run that is traced when the program is right."""
    send({"type": "started"})
    try:
        if finding := _examine(source, exercise, send, shown_disks):
            send({"type": "finding", **finding._asdict()})
    except MemoryError:
        send({"type": "ended", "why": "memory"})
    except Exception:
        send({"type": "ended", "why": "fault", "text": traceback.format_exc()[-2000:]})
    else:
        send({"type": "ended", "why": "done"})


def _examine(
    source: str, exercise: Exercise | None, send: Send, shown_disks: int
) -> Finding | None:
    try:
        program = Program(source, _pulse(send))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = getattr(error, "msg", None) or str(error) or type(error).__name__
        return Finding("syntax-error", getattr(error, "lineno", None), names=(text,))
    exam = _Examination(program, send)
    form = exam.demanded_form(exercise) if exercise else discover(program)
    if form and form.entry and (placeholder := form.entry.placeholder):
        return Finding("not-implemented", placeholder.lineno, "empty", (form.entry.name,))
    failing = exam.run_cases(form, "case") if form else []
    if form and not failing:
        exam.show(form, Case(shown_disks))
        return None
    if exercise and (free := exam.free_form(exercise, form)):
        free_failing = exam.run_cases(free, "free case")
        if not free_failing:
            return wrong_form(exam.show(free, Case(2)), form, exercise)
        if not form or exam.says_more(free, form):
            return exam.explain(free, free_failing)
    return exam.explain(form, failing) if form else Finding("not-implemented", None, "absent")


def _pulse(send: Send) -> Callable[[int], None]:
    """Tells whoever keeps the time that another run starts."""
    last = time.monotonic()

    def pulse(disks: int) -> None:
        nonlocal last
        if disks > 5 or time.monotonic() - last > 0.1:
            last = time.monotonic()
            send({"type": "running", "large": disks > 5})

    return pulse


class _Examination:
    def __init__(self, program: Program, send: Send) -> None:
        self._program, self._send = program, send

    def _outcome(self, form: Form, case: Case) -> Outcome:
        return outcome(run(self._program, form, case), form)

    def demanded_form(self, exercise: Exercise) -> Form | None:
        form = demanded_form(self._program, exercise)
        if form and self._outcome(form, Case(3)).failure == "exception":
            whole = replace(form, as_main=True)  # it may need the top-level code that was skipped
            return form if self._outcome(whole, Case(3)).failure else whole
        return form

    def free_form(self, exercise: Exercise, demanded: Form | None) -> Form | None:
        """The form that the program has of itself, where that could be all that is wrong."""
        if demanded:
            seen = symptom(exercise, 3, self._outcome(demanded, Case(3)))
            if seen in (None, "nested", "too-many-moves", *RUNAWAY):
                return None
        if exercise == "count":
            return counting_form(self._program)
        free = discover(self._program)
        return free if free and free.exercise != "count" else None

    def says_more(self, free: Form, demanded: Form) -> bool:
        """A program that prints wrong moves is better explained by those than by its None."""
        flaw = self._outcome(demanded, Case(3)).failure
        elsewhere = flaw == "not-moves" or (flaw == "nothing" and free.channel != "returned")
        return elsewhere and len(self._outcome(free, Case(3)).moves) > 0

    def run_cases(self, form: Form, kind: str) -> list[Case]:
        """Sends each outcome, and gives the cases that fail."""
        failing, runaway = [], None
        numbers = {each for each in self._program.constants if type(each) is int}
        for index, case in enumerate(cases(form.exercise, form.strict)):
            if runaway and case.disks >= runaway:
                continue
            if case.disks > 10 and len(numbers) >= _CONSTANTS_OF_A_TABLE:
                case = Case(BEYOND_TABLES)
            result = self._outcome(form, case)
            facts = {"exercise": form.exercise, "disks": case.disks, "outcome": result}
            self._send({"type": kind, "index": index, **facts})
            if symptom(form.exercise, case.disks, result):
                failing.append(case)
                if result.failure in RUNAWAY and case.disks > 0:
                    # Endless recursion is cheap to try on the small towers; a loop is not.
                    runaway = max(case.disks, 5 if result.failure == "recursion" else 1)
        return failing

    def show(self, form: Form, case: Case) -> Evidence:
        evidence = Evidence(self._program, form, case)
        self._send({"type": "shown", **shown_run(evidence)._asdict()})
        return evidence

    def explain(self, form: Form, failing: list[Case]) -> Finding:
        smallest = min(failing, key=lambda case: (bool(case.twist), case.disks == 0, case.disks))
        finding, mended = diagnose(self.show(form, smallest))
        if mended != form:
            wrong = (n for n in range(1, 6) if symptom("list", n, self._outcome(mended, Case(n))))
            self.show(mended, Case(next(wrong, smallest.disks)))
        return finding
