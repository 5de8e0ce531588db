"""Finds what a program keeps from one call to the next."""

import ast
from collections.abc import Iterator

from .evidence import Evidence
from .finding import Finding
from .judge import Case
from .program import Function, Program
from .runner import run
from .syntax import calls_in


def shared_state(evidence: Evidence) -> Finding:
    """The variable that a call leaves other than it found it."""
    program, form = evidence.program, evidence.form
    fresh, used = (run(program, form, Case(disks)).machine.module for disks in (0, 3))
    for node, name, owner in _lasting_variables(program):
        before, after = (_lasting_value(module, name, owner) for module in (fresh, used))
        if type(before) in (list, dict, int, set) and before != after:
            return Finding("shared-state", node.lineno, "variable", (name,))
    for function in program.functions:
        if function.name == "__init__" and form.entry and function.owner == form.entry.owner:
            return Finding("shared-state", function.node.lineno)
    return Finding("shared-state")


def _lasting_variables(
    program: Program,
) -> Iterator[tuple[ast.stmt | ast.expr, str, Function | str | None]]:
    for statement in program.tree.body:
        owner = statement.name if isinstance(statement, ast.ClassDef) else None
        for each in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            match each:
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    if not calls_in(each) & {function.name for function in program.functions}:
                        yield each, name, owner
    for function in program.functions:
        for parameter in function.parameters:
            if parameter.default:
                yield parameter.default, parameter.name, function


def _lasting_value(module: object, name: str, owner: Function | str | None) -> object:
    if not isinstance(owner, Function):
        return getattr(getattr(module, owner, None) if owner else module, name, None)
    holder = getattr(module, owner.owner, None) if owner.owner else module
    function = getattr(holder, owner.name, None)
    names = [each.name for each in owner.parameters if each.default and not each.keyword_only]
    defaults = dict(zip(names, getattr(function, "__defaults__", None) or (), strict=False))
    return (defaults | (getattr(function, "__kwdefaults__", None) or {})).get(name)
