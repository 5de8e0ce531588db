"""Mistakes that show in a trace alone, also where one edit cannot mend the program."""

import ast
from collections import Counter
from typing import Any

from .evidence import Evidence
from .finding import Finding
from .syntax import called_name, names_in
from .tracer import Call


def endless_recursion(evidence: Evidence) -> Finding | None:
    function, size, calls = evidence.function, evidence.size, evidence.recursion
    if not function or len(calls) < 20:
        return None
    stack = [call for call in calls[-1].chain() if call in calls]
    sizes = [evidence.disks_of(call) for call in stack[-3:]]
    if len(sizes) < 3 or not all(isinstance(each, int | float) for each in sizes):
        return None
    if sizes[2] >= sizes[0]:  # type: ignore[operator]
        return Finding("no-progress", stack[-1].line)
    nodes: list[Any] = list(ast.walk(function.node))
    tests: list[ast.expr | ast.pattern] = [
        node.test for node in nodes if isinstance(node, ast.If | ast.IfExp | ast.While)
    ]
    tests = [test for test in tests if size in names_in(test)]
    matches = (node for node in nodes if isinstance(node, ast.Match))
    tests += [each.cases[0].pattern for each in matches if size in names_in(each.subject)]
    if tests:
        return Finding("unreachable-base-case", tests[0].lineno, names=(ast.unparse(tests[0]),))
    return Finding("missing-base-case", function.node.lineno)


def no_progress(evidence: Evidence) -> Finding | None:
    """A call for a tower that is no smaller than its caller's."""
    for call in evidence.recursion:
        if call.parent and call.parent.name == call.name:
            own, callers = (evidence.disks_of(each) for each in (call, call.parent))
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
    return Finding("missing-return", wrong.last_line, function=wrong.name)


def _has_a_result(evidence: Evidence) -> bool:
    nodes = ast.walk(evidence.function.node) if evidence.function else ()
    return any(isinstance(node, ast.Return) and node.value for node in nodes)


def wrong_count(evidence: Evidence) -> Finding:
    """The smallest call with a wrong answer."""
    for call in reversed(evidence.recursion):
        disks = evidence.disks_of(call)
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
    returned = next((ast.unparse(n.value) for n in returns if n.value), None)
    targets = (n for n in nodes if isinstance(getattr(n, "ctx", None), ast.Store))
    stores = {n.lineno for n in targets if ast.unparse(n) == returned}
    ran = (step.line for step in reversed(evidence.tracer.steps) if step.call is call)
    return next((line for line in ran if line in stores), call.last_line)
