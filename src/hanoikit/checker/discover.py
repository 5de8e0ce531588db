"""Finds a program's entry point: the function or script that is its answer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .candidates import function_forms, script_forms, takes_a_puzzle
from .channels import outcome
from .fitting import SIZES, Fit, Merit, best_of, fit, settled
from .form import COUNT_NAMES, Form, likely_sizes
from .judge import RUNAWAY, Case, symptom
from .program import Function, Program
from .runner import run
from .syntax import names_in

_SOLVER_NAME = re.compile(r"solve|los_?op|(hanoi|toh)(_?solver?)?$", re.IGNORECASE)
_COUNTER_NAME = re.compile(r"count|tel_|aantal|num", re.IGNORECASE)
_MAX_FUNCTIONS = 30


def discover(program: Program) -> Form | None:
    entries = [f for f in program.functions if not f.nested and not f.name.startswith("__")]
    for entry in filter(takes_a_puzzle, entries):
        return Form("puzzle", entry, ("puzzle",), channel="puzzle")
    field = _Field(program, entries[:_MAX_FUNCTIONS])
    if answer := field.right_answer():
        return settled(program, answer.form)
    attempt = field.attempt()
    # A function may be right only inside its script, for the board that the script sets up.
    script = None
    if not (attempt and attempt.symptom in ("wrong-target", "nested", *RUNAWAY)):
        script = best_of(_script_fits(program))
    # It is not to blame for an error that comes of our way of calling it.
    uncallable = attempt and not attempt.merit.runs and not attempt.merit.passed
    if script and (script.merit.right or (uncallable and script.merit.moves)):
        return script.form
    if attempt:
        return settled(program, attempt.form)
    last_resorts = [
        script if script and script.merit.legal > len(SIZES) else None,
        field.counter(),
        script if script and not script.merit.runs else None,
        *field.solvers.values(),
        script,
    ]
    return next((each.form for each in last_resorts if each), None)


def counting_form(program: Program) -> Form | None:
    """A function that counts rightly, under any name, by returning or by printing."""
    named = [function for function in program.functions if function.name in COUNT_NAMES]
    others = [function for function in program.functions[:_MAX_FUNCTIONS] if not function.nested]
    best = best_of(_counting_fit(program, function, may_print=True) for function in named or others)
    return best.form if best and best.merit.right else None


class _Field:
    """The functions that could be the answer, each in the form that fits it best."""

    def __init__(self, program: Program, entries: list[Function]) -> None:
        self._program = program
        self._fits = {f: found for f in entries if (found := _best_for(program, f))}
        ranked = sorted(self._fits, key=self._prominence, reverse=True)
        self.solvers = {f: self._fits[f] for f in ranked if self._fits[f].form.exercise == "list"}

    def right_answer(self) -> Fit | None:
        """The right solver, or the wrong one that the program puts in front of it."""
        for function, found in self.solvers.items():
            if found.merit.right:
                rivals = (other for other in self.solvers if self._overrules(other, function))
                return self.solvers[next(rivals, function)]
        return None

    def attempt(self) -> Fit | None:
        for function, found in self.solvers.items():
            family = [function, *self._program.reached_from(function)]
            if (
                found.merit.moves
                or _SOLVER_NAME.search(function.name)
                or any(map(self._recurses, family))
            ):
                return found
        return None

    def counter(self) -> Fit | None:
        counters = [found for f, found in self._fits.items() if f not in self.solvers]
        named = [
            each for each in counters if each.form.entry and each.form.entry.name in COUNT_NAMES
        ]
        return best_of(named or counters[::-1])

    def _recurses(self, function: Function) -> bool:
        return self._program.is_recursive(function) and len(function.parameters) > 2

    def _callers(self, function: Function) -> list[Function]:
        return [
            f for f in self._fits if f != function and function in self._program.reached_from(f)
        ]

    def _wraps(self, function: Function) -> bool:
        found = self._fits[function]
        named = found.form.exercise == "list" and _SOLVER_NAME.search(function.name)
        return found.merit.moves or bool(named) or self._recurses(function)

    def _is_used(self, function: Function) -> bool:
        mains = [f.node for f in self._program.functions if not f.parameters and f != function]
        return function.name in {"hanoi", *names_in(*self._program.demonstrations, *mains)}

    def _prominence(self, function: Function) -> tuple[bool, ...]:
        return (
            not function.placeholder,
            not any(map(self._wraps, self._callers(function))),
            self._fits[function].merit.moves,
            self._is_used(function),
            self._program.is_recursive(function),
        )

    def _overrules(self, wrong: Function, right: Function) -> bool:
        """A right helper, or a right old version, does not make the program's own solver right."""
        if any(self._fits[f].merit.right for f in (wrong, *self._callers(wrong))):
            return False
        if wrong in self._callers(right):
            return self._wraps(wrong)
        return self._recurses(wrong) and self._is_used(wrong) and not self._is_used(right)


def _script_fits(program: Program) -> Iterator[Fit]:
    """A wrong script that reads its input is taken to read just the number of disks."""
    reads = False
    for form in script_forms(program):
        if (found := fit(program, form)).merit.right or not (reads and found.merit.moves):
            yield found
        reads |= not form.resize and found.merit.moves


def _best_for(program: Program, function: Function) -> Fit | None:
    likeliest, *others = likely_sizes(function)
    best = best_of(_fits(program, function, likeliest))
    if best and best.symptom == "exception" and not best.merit.right:
        # What it lacks may be set under a main guard.
        best = best_of([best, fit(program, replace(best.form, as_main=True))])
    if not (best and (best.merit.moves or best.symptom in RUNAWAY)) or function.owner:
        # Another parameter as the size counts only where that makes everything right.
        rest = (each for size in others for each in _fits(program, function, size))
        best = best if best and best.merit.right else next((e for e in rest if e.merit.right), best)
    if not (best and best.merit.moves):
        best = _counting_fit(program, function, function.name in COUNT_NAMES) or best
    return best


def _fits(program: Program, function: Function, size: str | None) -> Iterator[Fit]:
    """Stops at a form that the function takes as it comes: others would show nothing new."""
    moved = False
    for form in function_forms(program, function, size):
        found = fit(program, form)
        only_pegs = all(isinstance(role, int) or role in ("size", "default") for role in form.roles)
        if found.merit.right or ((only_pegs or not moved) and form.pegs != "stacks, top first"):
            yield found
        moved |= found.merit.moves
        echoes = set(found.form.labels or ()) == {str(peg).casefold() for peg in form.pegs}
        settles = echoes and found.merit.coherent and found.merit.runs and found.merit.legal > 2
        if settles or (found.symptom in RUNAWAY and only_pegs and len(form.roles) >= 4):
            return


def _counting_fit(program: Program, function: Function, may_print: bool) -> Fit | None:
    if sum(each.default is None for each in function.parameters) != 1:
        return None
    form = Form("count", function, ("size",))
    runs = [run(program, form, Case(disks)) for disks in SIZES]
    if may_print and runs[0].returned is None and not runs[0].failure:
        form = replace(form, channel="printed")
    outcomes = [outcome(each, form) for each in runs]
    if outcomes[0].number is None and not _COUNTER_NAME.search(function.name):
        return None
    passed = sum(not symptom("count", n, each) for n, each in zip(SIZES, outcomes, strict=True))
    return Fit(Merit(right=passed == len(SIZES), passed=passed), form)
