"""Finds the cause of a failing case: by an edit that mends the program, or else by its trace."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, permutations

from . import signs
from .channels import outcome, see
from .edits import Edit, Editor, Site
from .evidence import Evidence
from .finding import Finding, cause_of
from .form import COUNT_NAMES, Form, role_by_name
from .judge import OVER_BUDGET, RUNAWAY, SOURCE, TARGET, Case, Exercise, cases, symptom
from .leftovers import shared_state
from .program import Program
from .recipe import Recipe
from .runner import run

_MAX_EDITS = 600
_EDIT_CAUSES = {
    "nested": "nested-list",
    "flat": "wrong-form",
    "return": "missing-return",
    "discarded": "discarded-result",
    "base": "missing-base-case",
    "stop": "wrong-base-case",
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
        return shared_state(evidence), form
    if evidence.symptom in OVER_BUDGET:
        return Finding(
            cause_of(evidence.symptom), signs.endless_loop(evidence), evidence.symptom
        ), form
    # Three disks show more of a program's variables than the smallest failing case.
    wide = Evidence(evidence.program, form, Case(3))
    editors = [Editor(evidence.program, site) for site in _sites(wide)]
    failure = evidence.run.failure
    if not (failure and failure.name in ("NameError", "UnboundLocalError", "ImportError")):
        endless = evidence.symptom in RUNAWAY
        edits = chain(
            ((editor, edit) for editor in editors for edit in editor.edits(endless)),
            ((editor, edit) for editor in editors[::-1] for edit in editor.tweaks()),
        )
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
        for each in _role_choices(replace(form, resize={})):
            small = [
                c for c in cases(form.exercise, form.strict) if c.disks <= 5 and c.twist != "again"
            ]
            if all(_passes(program, each, case) for case in [evidence.case, *small]):
                return replace(each, resize=form.resize)
    except (SyntaxError, ValueError, TypeError):  # the edit does not compile
        pass
    return None


def _role_choices(form: Form) -> Iterator[Form]:
    """With a wrong program and neutral names, the target was only a guess."""
    yield form
    entry = form.entry
    if form.labels and not form.takes_pegs:
        yield from (replace(form, labels=each) for each in list(permutations(form.labels))[1:])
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
    endless = signs.endless_recursion(evidence) if happened in RUNAWAY else None
    mend = Finding("", edit.line, edit.kind, edit.names, editor.site.function.name)
    match edit.kind:
        case "test" | "base" if happened not in RUNAWAY:
            return mend._replace(cause="wrong-base-case")
        case "base" if endless and endless.cause == "unreachable-base-case":
            return endless
        case "test":
            return mend._replace(cause="unreachable-base-case")
        case "stop" | "return" if happened in RUNAWAY:
            return mend._replace(cause="missing-base-case", detail="stop")
        case "size" if endless and endless.cause != "no-progress":
            return mend._replace(cause="unreachable-base-case")
        case "size" if endless:
            return mend._replace(cause="no-progress")
        case "swap" | "turn" | "peg" if happened == "wrong-target" and not editor.recursive:
            return Finding("wrong-target", edit.line)
        case "power":
            return mend._replace(cause=cause_of(happened))
        case "assigned":
            return mend._replace(
                cause="exception" if happened == "exception" else "discarded-result"
            )
        case kind if kind in _EDIT_CAUSES and (kind, happened) != ("flat", "exception"):
            return mend._replace(cause=_EDIT_CAUSES[kind])
    # The edit shows where, but not why.
    line = _raised_at(evidence) if happened == "exception" else edit.line
    return endless or signs.no_progress(evidence) or Finding(cause_of(happened), line, edit.kind)


def _raised_at(evidence: Evidence) -> int | None:
    failure = evidence.run.failure
    return failure.frames[-1][0] if failure and failure.frames else None


def _from_trace(evidence: Evidence, wide: Evidence, editors: list[Editor]) -> Finding:
    happened = evidence.symptom or ""
    found = None
    if happened == "recursion":
        found = signs.endless_recursion(evidence)
    elif happened == "nested":
        found = _nesting(evidence, editors)
    elif happened == "wrong-count":
        found = signs.wrong_count(evidence)
    elif happened in ("nothing", "exception"):
        found = signs.returns_nothing(evidence)
    stumbled = evidence.run.failure and evidence.run.failure.name == "IndexError"
    cut_short = happened == "too-many-moves" and evidence.run.failure
    if not found and (happened in ("illegal-move", "unfinished") or stumbled or cut_short):
        found = signs.idle_generator(evidence) or Recipe(evidence).finding()
    if not found and happened == "wrong-target" and wide.symptom != happened:
        found = Recipe(evidence).finding()
    if not found and evidence.case.twist == "names" and not evidence.run.failure:
        found = Finding("hard-coded-pegs", _first_wrong_move(evidence))
    if found:
        return found
    if happened == "too-many-moves" and evidence.calls and not evidence.run.failure:
        return Finding(happened, evidence.calls[0].last_line)
    line = _first_wrong_move(evidence) if happened == "illegal-move" else _raised_at(evidence)
    return Finding(cause_of(happened), line)


def _first_wrong_move(evidence: Evidence) -> int | None:
    return stamp.line if (stamp := evidence.first_wrong_move) else None


def _nesting(evidence: Evidence, editors: list[Editor]) -> Finding:
    """The edit that takes the inner lists away shows the line, whatever else is wrong."""
    for edit in (edit for editor in editors for edit in editor.flattenings()):
        tried = run(evidence.program.edited(edit.replacements), evidence.form, Case(3))
        if not tried.failure and not see(tried, evidence.form).flaw:
            return Finding("nested-list", edit.line, edit.kind, edit.names)
    return Finding("nested-list")


def wrong_form(evidence: Evidence, demanded: Form | None, exercise: Exercise) -> Finding:
    """The algorithm is right. What keeps it from being what the exercise asks?"""
    free, result = evidence.form, evidence.run
    entry = demanded.entry if demanded else free.entry
    line = entry.node.lineno if entry else None
    if exercise == "puzzle":
        return Finding("wrong-form", line, "no-puzzle" if demanded else "signature")
    named = entry and entry.name in ("hanoi", *COUNT_NAMES)
    if named and (free.channel != "returned" or result.yielded):
        stamps = [event.stamp for event in evidence.seen.events if event.stamp]
        line = min((stamp.line for stamp in stamps or result.machine.output.stamps), default=line)
        how = "yielded" if result.yielded else "printed" if free.channel == "printed" else "kept"
        return Finding("missing-return", line, how)
    if not demanded or free.entry != demanded.entry:
        return Finding("wrong-form", line, "signature")
    tried = outcome(run(evidence.program, demanded, Case(3)), demanded)
    if symptom(exercise, 3, tried) == "wrong-target":
        return Finding("wrong-target", line, "order")
    return Finding("wrong-form", line, "items" if tried.failure == "not-moves" else "signature")
