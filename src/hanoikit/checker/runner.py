"""Calls a program in a given form, and keeps all that it did."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, SupportsIndex

from ..puzzle.errors import IllegalMoveError
from ..puzzle.hanoi_puzzle import HanoiPuzzle
from .form import Form, Role
from .judge import Case
from .machine import Failure, Machine
from .program import Function, Program
from .stacks import StackWatcher, holdings
from .tracer import Event, Tracer

_OTHER_NAMES: list[object] = ["red", "green", "blue"]


@dataclass
class Run:
    case: Case
    machine: Machine
    pegs: list[Any] = field(default_factory=list)
    """What was passed for source, spare and target."""
    failure: Failure | None = None
    returned: object = None
    yielded: bool = False
    appended: list[list[object]] = field(default_factory=list)
    """What each list outside the function gained."""
    events: list[Event] = field(default_factory=list)
    """The moves on a puzzle, or between three lists."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(
            str(role if isinstance(peg, list) else peg) for role, peg in enumerate(self.pegs)
        )


def run(program: Program, form: Form, case: Case, traced: bool = False) -> Run:
    program.pulse(case.disks)
    program = program.edited(form.resize)
    answers = [answer.format(n=case.disks) for answer in form.answers]
    machine = Machine(case.disks, answers, Tracer() if traced else None)
    result = Run(case, machine)
    if form.entry is None:
        watcher = _watch(result, form)
        result.failure = machine.run_script(program)
        result.appended = [each for each in holdings(vars(machine.module)) if type(each) is list]
    else:
        machine.load(program, form.as_main)
        caller = _Caller(program, form, form.entry, result)
        if case.twist == "again" and form.channel in ("returned", "puzzle"):
            for disks in (case.disks - 1, case.disks):
                machine.attempt(partial(caller.call, disks), traced=False)
        watcher = _watch(result, form)
        result.failure = machine.attempt(partial(caller.call, case.disks))
        caller.finish()
    if watcher:
        watcher.compare()
    return result


def _watch(result: Run, form: Form) -> StackWatcher | None:
    if form.channel != "stacks":
        return None
    watcher = StackWatcher(result.case.disks, result.machine.tracer, result)
    result.machine.watch = watcher.look
    return watcher


class _Caller:
    def __init__(self, program: Program, form: Form, entry: Function, result: Run) -> None:
        self._program, self._form, self._entry, self._result = program, form, entry, result
        self._instance: object = None
        self._lengths: list[tuple[list[object], int]] = []
        self._passed: list[list[object]] = []
        self._refused: Event | None = None

    def call(self, disks: int) -> None:
        form, entry, result = self._form, self._entry, self._result
        result.pegs, result.events, self._passed = self._pegs(disks), [], []
        target = self._global(entry.owner or entry.name)
        if entry.owner:
            if self._instance is None or "size" in form.constructor or not form.strict:
                constructor = self._program.function("__init__", entry.owner)
                self._instance = self._invoke(target, constructor, form.constructor, disks)
            target = getattr(self._instance, entry.name)
        self._lengths = [(each, len(each)) for each in self._outer_lists()]
        value = self._invoke(target, entry, form.roles, disks)
        result.yielded = isinstance(value, Iterator)
        result.returned = self._drain(value) if result.yielded else value

    def finish(self) -> None:
        result = self._result
        for each in [*self._passed, *self._outer_lists()]:
            before = next((length for old, length in self._lengths if old is each), 0)
            if each:  # a list that was emptied first has only new items
                result.appended += [each[before:], each] if before else [each]
        # An illegal move that the program catches is a fair way to ask what is allowed.
        if self._refused and result.failure and result.failure.kind == "illegal-move":
            result.events.append(self._refused)

    def _drain(self, values: Any) -> list[object]:
        items = []
        for item in values:
            items.append(item)
            if len(items) > 200_000:
                self._result.machine.stop("steps")
        return items

    def _global(self, name: str) -> Any:
        found = vars(self._result.machine.module)
        if name not in found:
            raise NameError(f"name {name!r} is not defined")
        return found[name]

    def _outer_lists(self) -> list[list[object]]:
        spaces = (vars(self._result.machine.module), {"self": self._instance})
        return [each for space in spaces for each in holdings(space) if type(each) is list]

    def _pegs(self, disks: int) -> list[Any]:
        form = self._form
        if form.exercise == "puzzle":
            return [0, 1, 2]
        if isinstance(form.pegs, str):
            tower = list(range(disks, 0, -1))
            return [tower if form.pegs == "stacks" else tower[::-1], [], []]
        values = list(form.pegs)
        if self._result.case.twist != "names" or not form.renames:
            return values
        # A free form may compute with its pegs, so it gets the same three in other roles.
        return _OTHER_NAMES if form.strict else values[1:] + values[:1]

    def _invoke(
        self,
        target: Callable[..., Any],
        function: Function | None,
        roles: tuple[Role, ...],
        disks: int,
    ) -> Any:
        parameters = function.parameters if function else []
        ordered: list[object] = []
        named = {}
        for index, role in enumerate(roles):
            if role == "default":
                continue
            value = self._argument(role, disks)
            if index < len(parameters) and (parameters[index].keyword_only or len(ordered) < index):
                named[parameters[index].name] = value
            else:
                ordered.append(value)
        return target(*ordered, **named)

    def _argument(self, role: Role, disks: int) -> object:
        pegs = self._result.pegs
        if isinstance(role, int):
            return pegs[role]
        if role == "puzzle":
            return self._puzzle(disks)
        if role == "list":
            self._passed.append([])
            return self._passed[-1]
        if role == "stream":
            return self._result.machine.output
        if role == "board":
            stacks: list[list[int]] = [list(range(disks, 0, -1)), [], []]
            return dict(zip(map(_hashable, pegs), stacks, strict=True))
        return disks if role == "size" else 0

    def _puzzle(self, disks: int) -> HanoiPuzzle:
        caller, events, tracer = self, self._result.events, self._result.machine.tracer

        def label(peg: object) -> str:
            return str(operator.index(peg)) if isinstance(peg, SupportsIndex) else repr(peg)

        class Recorded(HanoiPuzzle):
            def move(self, source: int, target: int) -> None:
                event = Event(None, label(source), label(target), tracer.now() if tracer else None)
                try:
                    super().move(source, target)
                except IllegalMoveError:
                    caller._refused = event
                    raise
                events.append(event)

        Recorded.__name__ = HanoiPuzzle.__name__
        Recorded.move.__qualname__ = HanoiPuzzle.move.__qualname__
        return Recorded(disks)


def _hashable(peg: object) -> object:
    return id(peg) if isinstance(peg, list) else peg
