"""Finds the cause of a failing case: by an edit that mends the program, or else by its trace."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, permutations

from . import recipe
from .channels import outcome, see
from .edits import Edit, Editor, Site
from .evidence import Evidence
from .finding import Finding, cause_of
from .form import Form, role_by_name
from .judge import RUNAWAY, SOURCE, TARGET, Case, cases, replay, symptom
from .program import Function, Program, calls_in
from .runner import run

_MAX_EDITS = 600
_EDIT_CAUSES = {
    "nested": "nested-list",
    "flat": "wrong-form",
    "return": "missing-return",
    "discarded": "discarded-result",
    "base": "missing-base-case",
    "value": "wrong-base-case",
    "fixed": "hard-coded-pegs",
    "order": "wrong-order",
    "swap": "swapped-pegs",
    "turn": "swapped-pegs",
    "peg": "swapped-pegs",
}


def diagnose(evidence: Evidence) -> tuple[Finding, Form]:
    """The finding, and the form: mending a program can show which of its pegs is the target."""
    form = evidence.form
    if evidence.case.twist == "again":
        return Finding("shared-state", *_shared_state(evidence)), form
    if evidence.symptom in ("steps", "output", "memory"):
        return Finding(
            cause_of(evidence.symptom), recipe.endless_loop(evidence), evidence.symptom
        ), form
    # Three disks show more of a program's variables than the smallest failing case.
    wide = Evidence(evidence.program, form, Case(3))
    editors = [Editor(evidence.program, site) for site in _sites(wide)]
    failure = evidence.run.failure
    if not (failure and failure.name in ("NameError", "UnboundLocalError", "ImportError")):
        edits = ((editor, edit) for editor in editors for edit in editor.edits())
        for editor, edit in islice(edits, _MAX_EDITS):
            if mended := _mended(evidence, edit):
                return _from_edit(edit, editor, evidence), mended
    return _from_trace(evidence, wide, editors), form


def _sites(evidence: Evidence) -> Iterator[Site]:
    ran = [evidence.function, *map(evidence.function_of, evidence.calls[:200])]
    labels = (*evidence.run.labels, *evidence.labels, *map(str.upper, evidence.labels))
    for function in dict.fromkeys(filter(None, ran)):
        yield Site(function, evidence.size_of(function), evidence.peg_variables(function), labels)


def _mended(evidence: Evidence, edit: Edit) -> Form | None:
    form = evidence.form
    program = evidence.program.edited({**form.resize, **edit.replacements})
    try:
        for each in _role_choices(program, replace(form, resize={})):
            small = [
                c for c in cases(form.exercise, form.strict) if c.disks <= 5 and c.twist != "again"
            ]
            if all(_passes(program, each, case) for case in [evidence.case, *small]):
                return replace(each, resize=form.resize)
    except (SyntaxError, ValueError, TypeError):  # the edit does not compile
        pass
    return None


def _role_choices(program: Program, form: Form) -> Iterator[Form]:
    """With a wrong program and neutral names, the target was only a guess."""
    yield form
    entry = form.entry
    if form.strict or form.exercise != "list" or not entry or form.labels:
        return
    pegs = [
        p.name
        for p, role in zip(entry.parameters, form.roles, strict=False)
        if isinstance(role, int)
    ]
    if len(pegs) == 3 and not any(role_by_name(name) == TARGET for name in pegs):
        for order in list(permutations(range(3)))[1:]:
            if order[SOURCE] == SOURCE:
                yield replace(
                    form, roles=tuple(order[r] if isinstance(r, int) else r for r in form.roles)
                )


def _passes(program: Program, form: Form, case: Case) -> bool:
    return not symptom(form.exercise, case.disks, outcome(run(program, form, case), form))


def _from_edit(edit: Edit, editor: Editor, evidence: Evidence) -> Finding:
    happened = evidence.symptom or ""
    endless = happened in RUNAWAY
    cause = _EDIT_CAUSES.get(edit.kind)
    if edit.kind == "test":
        cause = "unreachable-base-case" if endless else "wrong-base-case"
    elif edit.kind == "stop" or (edit.kind == "return" and endless):
        return Finding("missing-base-case" if endless else "wrong-base-case", edit.line, "stop")
    elif edit.kind == "size" and endless:
        found = recipe.endless_recursion(evidence)
        cause = "no-progress" if found and found.cause == "no-progress" else "unreachable-base-case"
    elif cause == "swapped-pegs" and happened == "wrong-target" and not editor.recursive:
        cause = None
    if cause is None or (cause == "wrong-form" and happened == "exception"):
        traced = recipe.endless_recursion(evidence) if endless else recipe.no_progress(evidence)
        line = _raised_at(evidence) if happened == "exception" else edit.line
        return traced or Finding(cause_of(happened), line, "size" if edit.kind == "size" else "")
    return Finding(cause, edit.line, edit.kind, edit.names)


def _raised_at(evidence: Evidence) -> int | None:
    failure = evidence.run.failure
    return failure.frames[-1][0] if failure and failure.frames else None


def _from_trace(evidence: Evidence, wide: Evidence, editors: list[Editor]) -> Finding:
    happened = evidence.symptom or ""
    found = None
    if happened == "recursion":
        found = recipe.endless_recursion(evidence)
    elif happened == "nested":
        found = _nesting(evidence, editors)
    elif happened == "wrong-count":
        found = recipe.wrong_count(evidence)
    elif happened in ("nothing", "exception"):
        found = recipe.returns_nothing(evidence)
    stumbled = evidence.run.failure and evidence.run.failure.name == "IndexError"
    cut_short = happened == "too-many-moves" and evidence.run.failure
    if not found and (happened in ("illegal-move", "unfinished") or stumbled or cut_short):
        found = recipe.idle_generator(evidence) or recipe.Recipe(evidence).finding()
    if not found and happened == "wrong-target" and wide.symptom != happened:
        found = recipe.Recipe(evidence).finding()
    if not found and evidence.case.twist == "names" and not evidence.run.failure:
        found = Finding("hard-coded-pegs", _first_wrong_move(evidence))
    if found:
        return found
    if happened == "too-many-moves" and evidence.calls and not evidence.run.failure:
        return Finding(happened, evidence.calls[0].last_line)
    line = _first_wrong_move(evidence) if happened == "illegal-move" else _raised_at(evidence)
    return Finding(cause_of(happened), line)


def _first_wrong_move(evidence: Evidence) -> int | None:
    legal = replay(evidence.case.disks, evidence.outcome).legal
    stamp = evidence.seen.events[legal][3] if legal < len(evidence.seen.events) else None
    return stamp.line if stamp else None


def _nesting(evidence: Evidence, editors: list[Editor]) -> Finding:
    """The edit that takes the inner lists away shows the line, whatever else is wrong."""
    for edit in (edit for editor in editors for edit in editor.flattenings()):
        tried = run(evidence.program.edited(edit.replacements), evidence.form, Case(3))
        if not tried.failure and not see(tried, evidence.form).flaw:
            return Finding("nested-list", edit.line, edit.kind, edit.names)
    return Finding("nested-list")


def _shared_state(evidence: Evidence) -> tuple[int | None, str, tuple[str, ...]]:
    """The variable that a call leaves other than it found it."""
    program, form = evidence.program, evidence.form
    fresh, used = (run(program, form, Case(disks)).machine.module for disks in (0, 3))
    for node, name, owner in _lasting_variables(program):
        before, after = (_lasting_value(module, name, owner) for module in (fresh, used))
        if type(before) in (list, dict, int, set) and before != after:
            return node.lineno, "variable", (name,)
    for function in program.functions:
        if function.name == "__init__" and form.entry and function.owner == form.entry.owner:
            return function.node.lineno, "", ()
    return None, "", ()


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
