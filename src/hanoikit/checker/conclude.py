"""From the messages of `examine` to a report. The verdict comes only from replaying the moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..i18n import N_, _, n_disks
from ..puzzle.position import text_board
from ..text import excerpt
from . import explain
from .finding import Finding, cause_of
from .judge import BEYOND_TABLES, EXERCISES, Case, Exercise, Outcome, cases, replay, symptom
from .messages import Message, Shown
from .report import CaseResult, Report

RIGHT_ALGORITHM_SCORE = 0.75
WRONG_ALGORITHM_SCORE = 0.5

_INTERRUPTIONS = {
    "time": ("timeout", N_("The program took too long, and was stopped.")),
    "memory": (
        "resource-limit",
        N_("The program used too much memory or output, and was stopped."),
    ),
    "crash": ("exception", N_("The program made Python itself stop.")),
}
_CHANNELS = {
    "returned": N_("Judged by what {name} returns."),
    "printed": N_("Judged by what {name} prints."),
    "appended": N_("Judged by what {name} adds to a list."),
    "states": N_("Judged by the boards that {name} shows."),
    "stacks": N_("Judged by how {name} moves disks between three lists."),
    "puzzle": N_("Judged by the moves that {name} makes on the puzzle."),
}


def conclude(
    source: str, exercise: Exercise | None, messages: Sequence[Message], interruption: str = "crash"
) -> Report:
    """`interruption` is why the messages stop, if they stop early: time, memory or crash."""
    try:
        report = _conclude(exercise, messages, interruption)
        str(report)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        # Only a program that meddles with the checker's messages gets here.
        report = _interrupted("crash", [])
    return replace(report, source=source, exercise=report.exercise or exercise)


def not_checked(why: str) -> Report:
    text = _("The checker itself failed. That is not the fault of this program.")
    return Report("error", text, None, notes=[why])


def _conclude(exercise: Exercise | None, messages: Sequence[Message], interruption: str) -> Report:
    last = {each["type"]: each for each in messages}
    ended = last.get("ended", {"why": interruption})
    if "started" not in last:
        return not_checked(_("Python did not start."))
    judged, results = _results(messages, "case", exercise)
    shown = Shown.read(last["shown"]) if "shown" in last else None
    if results and all(result.passed for result in results):
        praise = (
            _("All cases pass, in the fewest moves.") if judged != "count" else _("All cases pass.")
        )
        return _with_run(
            Report("pass", praise, 1.0, cases=results, exercise=judged), shown, exercise
        )
    if found := last.get("finding"):
        line = found["line"] if type(found["line"]) is int and found["line"] > 0 else None
        finding = Finding(
            found["cause"], line, found["detail"], tuple(found["names"]), found["function"]
        )
    elif shown and shown.symptom:
        finding = Finding(cause_of(shown.symptom))
    elif ended["why"] == "fault":
        return not_checked(str(ended["text"]))
    else:
        return _interrupted(ended["why"], results)

    free = _results(messages, "free case", None)[1]
    sized = [result.passed for result in results if result.disks > 0]
    right_algorithm = (free and all(result.passed for result in free)) or (sized and all(sized))
    sentences = [
        explain.message(finding, shown, exercise),
        explain.what_happened(shown) if shown else "",
    ]
    if right_algorithm:
        zero = _("Your algorithm is right, but not for 0 disks.")
        sentences.insert(0, _("Your algorithm is right.") if free else zero)
    if judged and not results:
        results = _all_failed(judged)
    report = Report(
        "fail",
        " ".join(filter(None, sentences)) or _(explain.CAUSES[finding.cause]),
        RIGHT_ALGORITHM_SCORE if right_algorithm else _partial_score(results),
        finding.cause,
        finding.line,
        explain.hint(finding, shown, exercise),
        results,
        exercise=judged,
    )
    return _with_run(report, shown, exercise)


def _results(
    messages: Sequence[Message], kind: str, demanded: Exercise | None
) -> tuple[Exercise | None, list[CaseResult]]:
    sent = {each["index"]: each for each in messages if each["type"] == kind}
    if not sent:
        return demanded, []
    exercise = demanded or EXERCISES[EXERCISES.index(next(iter(sent.values()))["exercise"])]
    results = []
    for index, case in enumerate(cases(exercise, strict=bool(demanded))):
        message = sent.get(index)
        if message and case.disks > 10 and message["disks"] == BEYOND_TABLES:
            case = Case(BEYOND_TABLES)
        passed = message and not symptom(exercise, case.disks, Outcome(*message["outcome"]))
        results.append(CaseResult(_case_name(exercise, index, case), case.disks, bool(passed)))
    return exercise, results


def _all_failed(exercise: Exercise) -> list[CaseResult]:
    numbered = enumerate(cases(exercise, strict=True))
    return [CaseResult(_case_name(exercise, i, case), case.disks, False) for i, case in numbered]


def _case_name(exercise: Exercise, index: int, case: Case) -> str:
    if case.twist:
        return _("other peg names") if case.twist == "names" else _("a second call")
    return f"Hanoi #{index + 1}" if exercise == "puzzle" and index < 3 else n_disks(case.disks)


def _partial_score(results: list[CaseResult]) -> float:
    share = sum(result.passed for result in results) / max(1, len(results))
    return round(WRONG_ALGORITHM_SCORE * share, 2)


def _interrupted(why: str, results: list[CaseResult]) -> Report:
    cause, words = _INTERRUPTIONS.get(why, _INTERRUPTIONS["crash"])
    hint = explain.hint(Finding(cause), None, None) if cause != "exception" else None
    return Report("fail", _(words), _partial_score(results), cause, None, hint, results)


def _with_run(report: Report, shown: Shown | None, demanded: Exercise | None) -> Report:
    if not shown:
        return report
    disks, outcome, happened = shown.case.disks, shown.outcome, shown.symptom
    board = None
    if happened in ("illegal-move", "unfinished", "wrong-target") and disks:
        caption = "".join(name[: 2 * disks].center(2 * disks) for name in shown.pegs)
        board = f"{text_board(replay(disks, outcome).stacks)}\n{caption}"
    calls = [
        _("{call}, from line {line}", call=call, line=line) if line else str(call)
        for call, line in shown.chain
    ]
    return replace(
        report,
        notes=list(_notes(shown, demanded)),
        disks=disks,
        board=board,
        calls=[*calls[: disks + 3], "…"] if happened == "recursion" else calls,
        traceback=_traceback(*shown.error) if happened == "exception" else None,
        output=str(shown.output),
        trace=shown.trace,
    )


def _notes(shown: Shown, demanded: Exercise | None) -> Iterator[str]:
    if not demanded:
        yield _(_CHANNELS[shown.channel], name=shown.call or _("the script"))
    for line, name in shown.skipped:
        yield _(
            "Line {line}, outside your functions, was skipped ({why}).",
            line=line,
            why=name or _("it does not end"),
        )


def _traceback(name: str, text: str, frames: list[tuple[int, str]]) -> str:
    distinct = [frame for frame, _repeats in groupby(frames)][-8:]
    lines = ["  " + _("line {line}, in {name}", line=line, name=where) for line, where in distinct]
    return "\n".join([*lines, f"{name}: {excerpt(text, 300)}"])
