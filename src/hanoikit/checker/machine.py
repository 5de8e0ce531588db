"""The world that a student's program runs in: its input, its output and its budget."""

import builtins
import io
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from ..puzzle.errors import IllegalMoveError, MoveLimitError
from ..puzzle.hanoi_puzzle import HanoiPuzzle
from ..puzzle.position import Position
from .instrument import FILENAME
from .judge import OVER_BUDGET
from .program import Program
from .tracer import Stamp, Tracer

_BUILTINS = dict(vars(builtins))
_OPENING_OUTPUT = 2000
_FAILURES: tuple[tuple[type[BaseException], str], ...] = (
    (RecursionError, "recursion"),
    (MemoryError, "memory"),
    (MoveLimitError, "too-many-moves"),
    (IllegalMoveError, "illegal-move"),
)


def step_budget(disks: int) -> int:
    """Room even for a search through all 3**n positions."""
    return 20_000 + 200 * int(3**disks) if disks <= 10 else 2_000_000


class Failure(NamedTuple):
    kind: str
    name: str = ""
    text: str = ""
    frames: tuple[tuple[int, str], ...] = ()
    """The line and function of each of the student's frames, outermost first."""


class _Stop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class _Output(io.StringIO):
    encoding = "utf-8"

    def __init__(self, machine: "Machine", limit: int) -> None:
        super().__init__()
        self._machine, self._limit = machine, limit
        self.stamps: list[Stamp] = []

    def write(self, text: str) -> int:
        if self.tell() + len(text) > self._limit:
            self._machine.stop("output")
        if tracer := self._machine.tracer:
            self.stamps += [tracer.now()] * text.count("\n")
        return super().write(text)

    @property
    def buffer(self) -> Any:
        return SimpleNamespace(write=lambda data: self.write(data.decode()), flush=self.flush)

    def reconfigure(self, **settings: object) -> None:
        pass

    def close(self) -> None:
        pass


class Machine:
    def __init__(self, disks: int, answers: Sequence[str], tracer: Tracer | None) -> None:
        self.disks, self.tracer = disks, tracer
        self.module = ModuleType("student")
        self.watch: Callable[[FrameType], None] | None = None
        self.skipped: list[Failure] = []
        """What went wrong in top-level statements that the functions can do without."""
        self.opening_output = ""
        self._answers = io.TextIOWrapper(
            io.BytesIO("".join(f"{each}\n" for each in answers).encode()), "utf-8"
        )
        self._builtins = ModuleType("builtins")
        self._steps = 0
        self._stopped: str | None = None
        self._tracing = self._loaded = False
        self.output = _Output(self, 0)

    def stop(self, why: str) -> None:
        self._stopped = self._stopped or why
        self._steps = 0
        raise _Stop

    def load(self, program: Program, as_main: bool) -> None:
        """Run the top level statement by statement, so that a failing one harms no other."""
        self._prepare(as_main)
        for statement in program.tree.body:
            if statement in program.endless or (
                not as_main and statement in program.demonstrations
            ):
                continue
            code = program.code(statement, self.tracer is not None)
            self._reset(max(self.disks, 5))
            failure = self._guarded(partial(self._execute, code))
            self.opening_output += self.output.getvalue()[:_OPENING_OUTPUT]
            if failure:
                self.skipped.append(failure)
                if failure.kind in OVER_BUDGET:
                    program.endless.add(statement)
        self._loaded = True

    def run_script(self, program: Program) -> Failure | None:
        self._prepare(as_main=True)
        codes = [program.code(each, self.tracer is not None) for each in program.tree.body]
        failure = self.attempt(partial(self._execute, *codes))
        # A script may end by exit(), or by asking for more input than there is.
        return None if failure and failure.name in ("SystemExit", "EOFError") else failure

    def attempt(self, action: Callable[[], object], traced: bool = True) -> Failure | None:
        """Run an action with a fresh budget and empty output."""
        self._reset(self.disks)
        self._tracing = traced and self.tracer is not None
        try:
            return self._guarded(action)
        finally:
            self._tracing = False

    def _execute(self, *codes: CodeType) -> None:
        for code in codes:
            exec(code, vars(self.module))

    def _reset(self, disks: int) -> None:
        self._steps, self._stopped = step_budget(disks), None
        self.output = _Output(self, 1_000_000 + 5000 * 2 ** min(disks, 10))

    def _guarded(self, action: Callable[[], object]) -> Failure | None:
        failure = None
        try:
            with self._surroundings():
                action()
        except BaseException as error:
            failure = _describe(error)
        if self._stopped:
            return Failure(self._stopped, frames=failure.frames if failure else ())
        return failure

    @contextmanager
    def _surroundings(self) -> Iterator[None]:
        limit, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit
        stand_ins: list[tuple[ModuleType, str, object]] = [
            (sys, "stdin", self._answers),
            (sys, "stdout", self.output),
            (sys, "stderr", _Output(self, 1_000_000)),
            (sys, "argv", ["student.py", str(self.disks)]),
            (sys, "setrecursionlimit", lambda limit: None),
            (time, "sleep", lambda seconds: None),
            (os, "system", lambda command: 0),
        ]
        originals = [(module, name, getattr(module, name)) for module, name, _ in stand_ins]
        real_builtins = vars(builtins)
        for module, name, value in stand_ins:
            setattr(module, name, value)
        # Low enough for Pyodide's stack. Larger cases run only when small ones end by themselves.
        depth = sum(1 for _frame in traceback.walk_stack(sys._getframe()))
        set_limit(depth + 150 + (3 * 2 ** min(self.disks, 10) if self.disks > 4 else 0))
        try:
            yield
        finally:
            real_builtins.update(_BUILTINS)
            set_limit(limit)
            for module, name, value in originals:
                setattr(module, name, value)

    def _prepare(self, as_main: bool) -> None:
        self.module.__name__ = "__main__" if as_main else "student"
        sys.modules["student"] = self.module  # dataclasses look their module up
        own = vars(self._builtins)
        vars(self.module)["__builtins__"] = own
        own |= _BUILTINS | {
            "__step__": self._step,
            "__tick__": self._tick,
            "__gives__": self._gives,
            "__made__": self._made,
            "__size__": self.disks,
            "__import__": self._import,
            "input": self._input,
            "open": self._open,
            "exit": sys.exit,
            "quit": sys.exit,
        }

    def _step(self, line: int) -> None:
        self._steps -= 1
        if self._steps < 0:
            self.stop("steps")
        if self.watch:
            self.watch(sys._getframe(1))
        if self._tracing and self.tracer:
            self.tracer.step(sys._getframe(1), line)

    def _tick(self, line: int) -> bool:
        self._steps -= 1
        if self._steps < 0:
            self.stop("steps")
        return True

    def _gives(self, value: object) -> object:
        if self._tracing and self.tracer:
            self.tracer.gives(sys._getframe(1), value)
        return value

    def _made(self, value: object) -> object:
        if self._tracing and self.tracer:
            if type(value) is tuple:  # a constant pair is one object, however often it is made
                value = (*value,)
            self.tracer.made(value)
        return value

    def _import(self, name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        return self._builtins if name == "builtins" else _import(name, *arguments, **keywords)

    def _open(self, file: Any, *arguments: Any, **keywords: Any) -> Any:
        return self._answers if file == 0 else _BUILTINS["open"](file, *arguments, **keywords)

    def _input(self, prompt: object = "") -> str:
        # In a function, input() only pauses. At the top level, its end also ends a menu.
        if not (answer := self._answers.readline()) and not self._loaded:
            raise EOFError("EOF when reading a line")
        return answer.rstrip("\n")


def _import(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
    """Students get the puzzle from hanoikit, but not its solutions."""
    if name == "random":
        _BUILTINS["__import__"](name).seed(0)  # the same marks on every run
    if name == "threading":
        return _without_threads()
    if name.partition(".")[0] != "hanoikit":
        return _BUILTINS["__import__"](name, *arguments, **keywords)  # type: ignore[no-any-return]
    module = ModuleType("hanoikit")
    for public in (HanoiPuzzle, Position, IllegalMoveError, MoveLimitError):
        setattr(module, public.__name__, public)
    vars(module)["check"] = lambda *arguments, **keywords: None
    return module


def _without_threads() -> ModuleType:
    """Contest code starts a thread only for a deeper stack, so here it runs on the spot."""
    import threading

    class Thread(threading.Thread):
        def start(self) -> None:
            self.run()

        def join(self, timeout: float | None = None) -> None:
            pass

    module = ModuleType("threading")
    vars(module).update(vars(threading), Thread=Thread, stack_size=lambda size=0: 0)
    return module


def _describe(error: BaseException) -> Failure:
    frames = tuple(
        (line or 0, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILENAME
    )
    kind = next((kind for cls, kind in _FAILURES if isinstance(error, cls)), "exception")
    try:
        text = str(error)[:500]
    except BaseException:  # the student's own __str__
        text = ""
    return Failure(kind, type(error).__name__, text, frames)
