"""Holds each call against the three steps, to find the smallest that is wrong by itself."""

import ast

from .evidence import Evidence
from .finding import Finding
from .judge import SOURCE, SPARE, TARGET
from .syntax import called_name, names_in
from .tracer import Call

Pair = tuple[int | None, int | None]


class Recipe:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._calls = set(evidence.recursion)
        self._moves = [
            ((source, target), event.stamp)
            for (_disk, source, target), event in zip(
                evidence.outcome.moves, evidence.seen.events, strict=False
            )
        ]

    def finding(self) -> Finding | None:
        evidence = self._evidence
        if not (evidence.size and {SOURCE, TARGET} <= evidence.roles.keys()):
            return None
        if any(not stamp or not self._owner(stamp.call) for _move, stamp in self._moves):
            return None
        if not (evidence.function and evidence.program.is_recursive(evidence.function)):
            return None
        decorators = names_in(*getattr(evidence.function.node, "decorator_list", []))
        if decorators - {"staticmethod", "classmethod"}:
            return None  # a cache hides calls
        if sum(not self._owner(call.parent) for call in evidence.recursion) > 1:
            return None  # then the first call need not be for the whole task
        open_calls = evidence.open_calls
        call = evidence.recursion[0]
        if open_calls and (found := self._moved_too_soon(call)):
            return found
        while wrong := next((c for c in self._subcalls(call) if not self._is_right(c)), None):
            if found := self._dropped(wrong):
                return found
            if wrong in open_calls and (found := self._misdirected(call, wrong)):
                return found
            call = wrong
        return None if call in open_calls or self._is_right(call) else self._explain(call)

    def _moved_too_soon(self, call: Call) -> Finding | None:
        """A run that breaks off hides the later steps, but not that the move came first."""
        function, disks = self._evidence.function, self._task(call)[0]
        stamp = self._moves[0][1] if self._moves else None
        if not (function and stamp and self._owner(stamp.call) is call and disks != 1):
            return None
        if any(
            step.call is not call and self._owner(step.call) not in (call, None)
            for step in self._evidence.tracer.steps[: stamp.time]
        ):
            return None
        sites = sum(called_name(node) == function.name for node in ast.walk(function.node))
        return Finding("missing-call" if sites == 1 else "wrong-order", stamp.line)

    def _owner(self, call: Call | None) -> Call | None:
        return next((c for c in reversed(call.chain()) if c in self._calls), None) if call else None

    def _subcalls(self, call: Call) -> list[Call]:
        return [each for each in self._evidence.recursion if self._owner(each.parent) is call]

    def _task(self, call: Call) -> tuple[object, int | None, int | None]:
        evidence = self._evidence
        source, target = (
            evidence.role_of(call.arguments[evidence.roles[r]]) for r in (SOURCE, TARGET)
        )
        return evidence.disks_of(call), source, target

    def _made_by(self, call: Call) -> list[Pair]:
        return [
            move
            for move, stamp in self._moves
            if stamp and stamp.call and call in stamp.call.chain()
        ]

    def _is_right(self, call: Call) -> bool:
        disks, source, target = self._task(call)
        if not isinstance(disks, int) or source is None or target is None or disks > 6:
            return False
        return self._made_by(call) == _tower(disks, source, target)

    def _dropped(self, call: Call) -> Finding | None:
        gave_moves = isinstance(call.result, list) and len(call.result) > 0
        if self._evidence.form.channel == "returned" and gave_moves and not self._made_by(call):
            return Finding("discarded-result", call.line)
        return None

    def _wanted(self, call: Call) -> list[tuple[object, int | None, int | None]]:
        disks, source, target = self._task(call)
        if not isinstance(disks, int) or source is None or target is None:
            return []
        spare = SOURCE + SPARE + TARGET - source - target
        return [(disks - 1, source, spare), (disks - 1, spare, target)]

    def _misdirected(self, call: Call, subcall: Call) -> Finding | None:
        """A sub-call of the right size that is neither of the two that the recipe has."""
        wanted, task = self._wanted(call), self._task(subcall)
        if wanted and task[0] == wanted[0][0] and task not in wanted:
            return self._wrong_peg(subcall.line)
        return None

    def _explain(self, call: Call) -> Finding | None:
        disks, source, target = self._task(call)
        subcalls, wanted = self._subcalls(call), self._wanted(call)
        own = [
            (move, stamp)
            for move, stamp in self._moves
            if stamp and self._owner(stamp.call) is call
        ]
        if not wanted or not isinstance(disks, int):
            return None
        if own and disks <= 0:
            return Finding("wrong-base-case", call.last_line)
        if len(own) == 1 and own[0][0] != (source, target):
            return self._wrong_peg(own[0][1].line)
        if not subcalls:
            return Finding("wrong-base-case", call.last_line, "value") if disks < 3 else None
        tasks = [self._task(each) for each in subcalls]
        if any(task[0] != disks - 1 for task in tasks):
            return None
        if len(subcalls) == 1 and disks > 1:
            return Finding("missing-call", subcalls[0].line)
        if not own and len(subcalls) <= 2:
            unseen = not self._moves and self._hands_pegs_on()
            return None if unseen else Finding("missing-move", call.last_line)
        if len(subcalls) != 2 or len(own) != 1:
            return None
        if sorted(tasks, key=str) == sorted(wanted, key=str):
            return Finding("wrong-order", subcalls[0].line)
        return self._wrong_peg(subcalls[tasks[0] == wanted[0]].line)

    def _hands_pegs_on(self) -> bool:
        """Then it may well make its move, in a way that the checker does not see."""
        function, pegs = self._evidence.function, set(self._evidence.roles.values())
        return any(
            called_name(node) not in (None, function.name) and len(names_in(node) & pegs) == 2
            for node in (ast.walk(function.node) if function else ())
            if function
        )

    def _wrong_peg(self, line: int) -> Finding:
        evidence = self._evidence
        on_line = [n for n in ast.walk(evidence.program.tree) if getattr(n, "lineno", 0) == line]
        used = {node.id for node in on_line if isinstance(node, ast.Name)}
        moves = not any(
            called_name(node) in {f.name for f in evidence.program.functions} for node in on_line
        )
        has_text = any(isinstance(node, ast.Constant) for node in on_line)
        inside = evidence.function and evidence.function.node.lineno <= line <= (
            evidence.function.node.end_lineno or 0
        )
        fixed = inside and moves and has_text and len(used & set(evidence.roles.values())) < 2
        return Finding("hard-coded-pegs" if fixed else "swapped-pegs", line)


def _tower(disks: int, source: int, target: int) -> list[Pair]:
    if disks <= 0:
        return []
    spare = SOURCE + SPARE + TARGET - source - target
    return [*_tower(disks - 1, source, spare), (source, target), *_tower(disks - 1, spare, target)]
