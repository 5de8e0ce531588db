"""Sees moves in a program that only shifts items between three lists."""

from collections import deque
from collections.abc import Iterator, Mapping
from types import FrameType
from typing import TYPE_CHECKING, Any

from .tracer import Event, Tracer

if TYPE_CHECKING:
    from .runner import Run

_PATIENCE = 300


def holdings(space: Mapping[str, object], depth: int = 3) -> Iterator[Any]:
    """The lists that these variables hold, also inside dicts, lists and the student's objects."""
    for name, value in list(space.items())[:200]:
        if str(name).startswith("__"):
            continue
        if isinstance(value, list | deque):
            yield value
        if depth == 0:
            continue
        if isinstance(value, dict):
            yield from holdings(value, depth - 1)
        elif isinstance(value, list | tuple) and len(value) <= 3:
            yield from holdings(dict(zip("abc", value, strict=False)), depth - 1)
        elif {type(value).__module__, getattr(value, "__module__", "")} & {"student", "__main__"}:
            yield from holdings(getattr(value, "__dict__", {}), depth - 1)


class StackWatcher:
    def __init__(self, disks: int, tracer: Tracer | None, run: "Run") -> None:
        self._disks, self._tracer, self._run = disks, tracer, run
        self._stacks: list[Any] = []
        self._before: list[list[object]] = []
        self._looks = 0

    def look(self, frame: FrameType) -> None:
        self.compare()
        self._looks += 1
        if not self._stacks and self._looks < _PATIENCE:
            self._find(frame)

    def _find(self, frame: FrameType) -> None:
        """Three lists in a row, of which the first holds the tower and the others nothing."""
        if self._run.pegs and isinstance(self._run.pegs[0], list):
            lists = self._run.pegs
        else:
            found = [*holdings(frame.f_globals), *holdings(frame.f_locals)]
            unique = {id(each): each for each in found}.values()
            lists = [each for each in unique if not any(isinstance(item, list) for item in each)]
        for at in range(len(lists) - 2):
            three = lists[at : at + 3]
            if [len(each) for each in three] == [self._disks, 0, 0]:
                self._stacks, self._before = three, [list(each) for each in three]
                return

    def compare(self) -> None:
        """While a disk is in the air the total is one short, and nothing is noted yet."""
        if sum(map(len, self._stacks)) != self._disks:
            return
        gains = [len(now) - len(was) for now, was in zip(self._stacks, self._before, strict=True)]
        if sorted(gains) != [-1, 0, 1]:
            return
        source, target = gains.index(-1), gains.index(1)
        new = [item for item in self._stacks[target] if item not in self._before[target]]
        disk = new[0] if new and type(new[0]) is int else None
        stamp = self._tracer.last() if self._tracer else None
        self._run.events.append(Event(disk, str(source), str(target), stamp))
        self._before = [list(each) for each in self._stacks]
