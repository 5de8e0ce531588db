"""Names a mistake from a trace alone. This works also where one edit cannot mend the program."""

import ast
from collections import Counter
from typing import Any

from .evidence import Evidence
from .finding import Finding
from .judge import SOURCE, SPARE, TARGET
from .program import called_name, names_in
from .tracer import Call

Pair = tuple[int | None, int | None]


def endless_recursion(evidence: Evidence) -> Finding | None:
    function, size, calls = evidence.function, evidence.size, evidence.recursion
    if not function or len(calls) < 20:
        return None
    stack = [call for call in calls[-1].chain() if call in calls]
    sizes = [call.arguments.get(size or "") for call in stack[-3:]]
    if len(sizes) < 3 or not all(isinstance(each, int | float) for each in sizes):
        return None
    if sizes[2] >= sizes[0]:  # type: ignore[operator]
        return Finding("no-progress", stack[-1].line)
    tests = [
        node
        for node in ast.walk(function.node)
        if isinstance(node, ast.If | ast.IfExp | ast.While) and size in names_in(node.test)
    ]
    if not tests:
        return Finding("missing-base-case", function.node.lineno)
    return Finding("unreachable-base-case", tests[0].lineno, names=(ast.unparse(tests[0].test),))


def no_progress(evidence: Evidence) -> Finding | None:
    """A call for a tower that is no smaller than its caller's."""
    for call in evidence.recursion:
        if call.parent and call.parent.name == call.name:
            own, callers = (each.arguments.get(evidence.size or "") for each in (call, call.parent))
            if isinstance(own, int) and isinstance(callers, int) and own >= max(callers, 2):
                return Finding("no-progress", call.line)
    return None


def idle_generator(evidence: Evidence) -> Finding | None:
    """A generator that calls itself as a statement: that call never runs."""
    function = evidence.function
    nodes = list(ast.walk(function.node)) if function else []
    if function and any(isinstance(node, ast.Yield) for node in nodes):
        ran = {step.line for step in evidence.tracer.steps}
        for node in nodes:
            if (
                isinstance(node, ast.Expr)
                and called_name(node.value) == function.name
                and node.lineno in ran
            ):
                return Finding("discarded-result", node.lineno)
    return None


def endless_loop(evidence: Evidence) -> int | None:
    """The line of the loop that went round most often each time that it started."""
    hits = Counter(step.line for step in evidence.tracer.steps)
    loops = [n for n in ast.walk(evidence.program.tree) if isinstance(n, ast.While | ast.For)]

    def rounds(loop: ast.While | ast.For) -> float:
        first = loop.body[0].lineno
        return hits[first] / (1 if first == loop.lineno else max(1, hits[loop.lineno]))

    longest = max(loops, key=rounds, default=None)
    if longest and rounds(longest) > 30:
        return longest.lineno
    frames = evidence.run.failure.frames if evidence.run.failure else ()
    around = (
        loop.lineno
        for line, _name in reversed(frames)
        for loop in loops
        if isinstance(loop, ast.While) and loop.lineno <= line <= (loop.end_lineno or 0)
    )
    return next(around, frames[-1][0] if frames else None)


def returns_nothing(evidence: Evidence) -> Finding | None:
    """A call gave None where a list or a number was wanted."""
    failure = evidence.run.failure
    if evidence.form.channel != "returned" or (failure and "NoneType" not in failure.text):
        return None
    if not failure:
        wrong = evidence.calls[0] if evidence.symptom == "nothing" and evidence.calls else None
    else:
        ended = [call for call in evidence.recursion if call not in evidence.open_calls]
        wrong = next((call for call in reversed(ended) if call.result is None), None)
    if not wrong:
        return None
    gives = any(call.result is not None for call in evidence.recursion)
    if failure and not wrong.children and not gives and _has_a_result(evidence):
        return Finding("wrong-base-case", wrong.last_line, "value")
    return Finding("missing-return", wrong.last_line)


def _has_a_result(evidence: Evidence) -> bool:
    nodes = ast.walk(evidence.function.node) if evidence.function else ()
    return any(isinstance(node, ast.Return) and node.value for node in nodes)


def wrong_count(evidence: Evidence) -> Finding:
    """The smallest call with a wrong answer."""
    for call in reversed(evidence.recursion):
        disks = call.arguments.get(evidence.size or "")
        if isinstance(disks, int) and 0 <= disks < 99 and call.result != 2**disks - 1:
            is_base = (
                not call.children
                and evidence.function
                and evidence.program.is_recursive(evidence.function)
            )
            if is_base and disks < 2:
                return Finding("wrong-base-case", call.last_line, "value")
            return Finding("wrong-count", _computed_at(evidence, call))
    return Finding("wrong-count")


def _computed_at(evidence: Evidence, call: Call) -> int:
    """The line of the `return`, or of the last assignment to the variable that it returns."""
    nodes: list[Any] = list(ast.walk(evidence.program.tree))
    returns = (n for n in nodes if isinstance(n, ast.Return) and n.lineno == call.last_line)
    name = next((n.value.id for n in returns if isinstance(n.value, ast.Name)), None)
    stores = {
        n.lineno
        for n in nodes
        if isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Store)
    }
    ran = (step.line for step in reversed(evidence.tracer.steps) if step.call is call)
    return next((line for line in ran if line in stores), call.last_line)


class Recipe:
    """Holds each call against the three steps, to find the smallest that is wrong by itself."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._calls = set(evidence.recursion)
        self._moves = [
            ((source, target), stamp)
            for (_disk, source, target), (*_labels, stamp) in zip(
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
        return call.arguments[evidence.size or ""], source, target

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
        printed = any(
            stamp.call and self._owner(stamp.call) is call
            for stamp in self._evidence.run.machine.output.stamps
        )
        if not own and printed and self._evidence.form.channel == "printed" and not self._moves:
            return None  # it may print its move in words that cannot be read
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
            return Finding("missing-move", call.last_line)
        if len(subcalls) != 2 or len(own) != 1:
            return None
        if sorted(tasks, key=str) == sorted(wanted, key=str):
            return Finding("wrong-order", subcalls[0].line)
        return self._wrong_peg(subcalls[tasks[0] == wanted[0]].line)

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
