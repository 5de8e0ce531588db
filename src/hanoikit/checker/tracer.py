"""Records a run: its calls, the lines they ran, and where each value was made."""

import inspect
import reprlib
import sys
from dataclasses import dataclass, field
from types import FrameType
from typing import NamedTuple

MAX_STEPS = 6000

_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = 7
_short.maxlevel, _short.maxstring, _short.maxother = 4, 40, 24


def brief(value: object) -> str:
    """A value in a few words. It runs none of the student's own `__repr__`s."""
    if type(value).__module__ != "builtins" and not isinstance(value, tuple):
        return type(value).__name__
    try:
        return _short.repr(value) if _is_plain(value, 4) else type(value).__name__
    except (ValueError, RecursionError):
        return "…"


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, list | tuple | set | dict):
        items = list(value.values() if isinstance(value, dict) else value)[:8]
        return depth == 0 or all(_is_plain(item, depth - 1) for item in items)
    return value is None or isinstance(value, str | int | float)


@dataclass(eq=False)
class Call:
    name: str
    parent: "Call | None"
    line: int
    """Where the parent made this call."""
    arguments: dict[str, object]
    shown: dict[str, str]
    frame: FrameType
    children: list["Call"] = field(default_factory=list)
    last_line: int = 0
    result: object = None
    result_shown: str | None = None

    def chain(self) -> list["Call"]:
        """From the outermost call to this one."""
        calls = [self]
        while calls[-1].parent:
            calls.append(calls[-1].parent)
        return calls[::-1]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(f'{name}={text}' for name, text in self.shown.items())})"


class Step(NamedTuple):
    call: Call
    line: int
    returns: bool = False


class Stamp(NamedTuple):
    """When and where something happened; `time` counts steps."""

    time: int
    call: Call | None
    line: int


class Event(NamedTuple):
    """A move as it was seen, with the program's own labels for the pegs."""

    disk: int | None
    source: str
    target: str
    stamp: Stamp | None = None


class Tracer:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._calls: dict[FrameType, Call] = {}
        self._made: dict[int, tuple[object, Stamp]] = {}

    @property
    def calls(self) -> list[Call]:
        return list(self._calls.values())

    def step(self, frame: FrameType, line: int) -> None:
        if len(self.steps) < MAX_STEPS:
            call = self._calls.get(frame) or self._enter(frame)
            call.last_line = line
            self.steps.append(Step(call, line))

    def gives(self, frame: FrameType, value: object) -> None:
        if len(self.steps) < MAX_STEPS and (call := self._calls.get(frame)):
            call.result, call.result_shown = value, brief(value)
            self.steps.append(Step(call, call.last_line, returns=True))

    def made(self, value: object) -> None:
        if len(self.steps) < MAX_STEPS:  # keeping the value keeps its id unique
            self._made.setdefault(id(value), (value, self.now()))

    def origin(self, value: object) -> Stamp | None:
        return self._made.get(id(value), (None, None))[1]

    def now(self) -> Stamp:
        return Stamp(len(self.steps), *self._innermost(sys._getframe()))

    def last(self) -> Stamp:
        return Stamp(len(self.steps), *(self.steps[-1][:2] if self.steps else (None, 0)))

    def _innermost(self, frame: FrameType | None) -> tuple[Call | None, int]:
        while frame and frame not in self._calls:
            frame = frame.f_back
        return (self._calls[frame], frame.f_lineno) if frame else (None, 0)

    def _enter(self, frame: FrameType) -> Call:
        given = inspect.getargvalues(frame)
        arguments = {
            name: given.locals.get(name) for name in given.args if name not in ("self", "cls")
        }
        shown = {name: brief(value) for name, value in arguments.items()}
        parent, line = self._innermost(frame.f_back)
        call = Call(frame.f_code.co_name, parent, line, arguments, shown, frame)
        if parent:
            parent.children.append(call)
        self._calls[frame] = call
        return call
