"""From what a program returned, printed or changed to the moves that it meant."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..notation.grammar import Spelled
from ..notation.naming import NO_PEG
from ..notation.reader import read_moves
from ..puzzle.errors import HanoiError
from .form import LETTERS, Form
from .judge import RUNAWAY, Outcome
from .runner import Run
from .tracer import Event, Stamp

_MAX_MOVES = 70_000
_RUNAWAY_MOVES = 40
_STACK = re.compile(r"[\[(]([\d, ]*)[\])]|^\W*(?:\w+ )?\w+ ?[:|]([\d ,-]*)$", re.MULTILINE)


class Seen(NamedTuple):
    events: list[Event]
    flaw: str | None = None
    """What is wrong with the shape of a result: nothing, nested or not-moves."""
    wordings: Sequence[str] = ()
    """Each printed move's line with the values left out."""


def see(run: Run, form: Form) -> Seen:
    if form.channel in ("puzzle", "stacks"):
        return Seen(run.events)
    if form.channel == "printed":
        return _printed(run, form)
    if form.channel == "states":
        texts = (
            _as_text(run.returned),
            run.machine.output.getvalue(),
            *map(_as_text, run.appended),
        )
        return next(filter(lambda seen: seen.events, (_states(t, run) for t in texts)), Seen([]))
    if form.channel == "appended":
        wanted = 2**run.case.disks - 1
        lists = [seen for each in run.appended if (seen := _items(each, run, form)).events]
        return min(lists, key=lambda seen: abs(len(seen.events) - wanted), default=Seen([]))
    return _returned(run, form)


def outcome(run: Run, form: Form, seen: Seen | None = None) -> Outcome:
    failure = run.failure.kind if run.failure else None
    if form.exercise == "count":
        return _count(run, form, failure)
    seen = seen or see(run, form)
    roles = {label.casefold(): role for role, label in enumerate(form.labels or run.labels)}
    disks = run.case.disks
    numbers = {"from 1": (0, 1), "from 0": (1, 1), "largest first": (disks + 1, -1)}
    offset, sign = numbers.get(form.numbering, (0, 0))
    moves = [
        (
            None if disk is None or not sign else offset + sign * disk,
            roles.get(source, NO_PEG),
            roles.get(target, NO_PEG),
        )
        for disk, source, target, _stamp in seen.events[:_MAX_MOVES]
    ]
    return Outcome(moves, None, failure or seen.flaw)


def _count(run: Run, form: Form, failure: str | None) -> Outcome:
    value = run.returned
    if form.channel == "printed":
        printed = re.findall(r"\d{1,99}", run.machine.output.getvalue())
        value = int(printed[-1]) if printed else None
    if failure or value is None:
        return Outcome([], None, failure or "nothing")
    if type(value).__module__ == "numpy":
        value = value.item()  # type: ignore[attr-defined]
    if type(value) not in (int, float) or not isinstance(value, int | float) or value != value:
        return Outcome([], None, "not-a-number")
    return Outcome([], max(-(10**99), min(value, 10**99)))


def _returned(run: Run, form: Form) -> Seen:
    value = run.returned
    if value is None:
        return Seen([], "nothing")
    if form.strict:
        is_list = isinstance(value, list | tuple) and not run.yielded
        return _pairs(value, run) if is_list else Seen([], "not-moves")  # type: ignore[arg-type]
    if isinstance(value, dict | tuple):  # like (count, moves)
        parts = list(value.values() if isinstance(value, dict) else value)
        lists = [part for part in parts if isinstance(part, list)]
        if len(lists) == 1 and not any(isinstance(part, tuple) for part in parts):
            value = lists[0]
    if isinstance(value, str):
        return _lines(value.split("\n"), [], run, form)
    return _items(value, run, form) if isinstance(value, list | tuple | deque) else Seen([])


def _flatten(items: Sequence[object] | deque[object]) -> tuple[list[object], bool]:
    """The moves in a list, and whether any sat in a list of their own."""
    flat: list[object] = []
    nested, visits = False, 0
    pending = list(reversed(items))
    while pending and (visits := visits + 1) < _MAX_MOVES:
        item = pending.pop()
        if isinstance(item, list | tuple) and (not item or any(map(_holds_a_move, item))):
            nested = True
            pending += reversed(item)
        else:
            flat.append(item)
    return flat, nested


def _holds_a_move(part: object) -> bool:
    return isinstance(part, list | tuple | dict) or (
        isinstance(part, str) and bool(re.search(r"\w\W*>|\w \w+ \w", part))
    )


def _origins(items: list[object], run: Run) -> list[Stamp | None]:
    tracer = run.machine.tracer
    return [tracer.origin(item) if tracer else None for item in items]


def _pairs(value: Sequence[object], run: Run) -> Seen:
    items, nested = _flatten(value)
    events: list[Event] = []
    for item, stamp in zip(items, _origins(items, run), strict=True):
        if not isinstance(item, list | tuple) or len(item) != 2:
            return Seen([], "nested" if nested and item is not None else "not-moves")
        source, target = (
            peg.casefold() if peg in run.pegs else repr(peg[:20]) for peg in map(str, item)
        )
        events.append(Event(None, source, target, stamp))
    return Seen(events, "nested" if nested else None)


def _items(value: Sequence[object] | deque[object], run: Run, form: Form) -> Seen:
    items, nested = _flatten(list(value)[:_RUNAWAY_MOVES] if _ran_away(run) else value)
    lines = [_as_text(item).replace("\n", " ") for item in items]
    seen = _lines(lines, _origins(items, run), run, form)
    return seen._replace(flaw="nested") if nested and seen.events else seen


def _as_text(value: object) -> str:
    if type(value).__module__ in ("student", "__main__") and hasattr(value, "__dict__"):
        value = vars(value) or value
    try:
        return str(value)
    except BaseException:  # the student's own __repr__
        return ""


def _printed(run: Run, form: Form) -> Seen:
    output = run.machine.output
    lines = output.getvalue().split("\n")
    return _lines(lines[:_RUNAWAY_MOVES] if _ran_away(run) else lines, output.stamps, run, form)


def _ran_away(run: Run) -> bool:
    return bool(run.failure and run.failure.kind in RUNAWAY)


def _lines(lines: list[str], stamps: Sequence[Stamp | None], run: Run, form: Form) -> Seen:
    try:
        moves = read_moves(["\n".join(lines)], form.vocabulary, run.case.disks)
    except HanoiError:
        return Seen([])
    if not any(move.source for move in moves.spellings):
        return _mentions(lines, stamps, run)
    events: list[Event] = []
    wordings = []
    known: dict[int, str] = {}
    for number, line in moves:
        move = moves.spellings[number]
        if number not in known or run.case.disks < 5:
            known[number] = _wording(move, lines[line - 1] if line <= len(lines) else "")
        if move.source and known[number] not in form.ignored:
            stamp = stamps[line - 1] if line <= len(stamps) else None
            disk = move.lead if move.disk is None and form.numbering != "steps" else move.disk
            events.append(Event(disk, move.source, move.target, stamp))
            wordings.append(known[number])
    # A count like 15 reads as a move from 1 to 5, unless all moves are written that way.
    if len(set(wordings)) > 1 and "digits" in wordings:
        kept = [at for at, wording in enumerate(wordings) if wording != "digits"]
        events, wordings = [events[at] for at in kept], [wordings[at] for at in kept]
    return Seen(events, None, wordings)


def _mentions(lines: list[str], stamps: Sequence[Stamp | None], run: Run) -> Seen:
    """In words that the reader does not know, two pegs in a row still are a move."""
    names = [peg for peg in run.pegs if isinstance(peg, str)] or LETTERS
    pattern = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, names))})(?![A-Za-z])")
    found = [(at, pegs) for at, line in enumerate(lines) if (pegs := pattern.findall(line))]
    per_line = 2 if any(len(pegs) == 2 for _at, pegs in found) else 1
    pegs = [(at, peg.casefold()) for at, each in found if len(each) == per_line for peg in each]
    if per_line == 1 and not (pegs and all(" " in lines[at].strip() for at, _peg in pegs)):
        return Seen([])
    return Seen(
        [
            Event(None, source, target, stamps[at] if at < len(stamps) else None)
            for (_first, source), (at, target) in zip(pegs[::2], pegs[1::2], strict=False)
        ]
    )


def _wording(move: Spelled, line: str) -> str:
    if move.style.notation == "digits":
        return "digits"
    first_word = re.search(r"[^\W\d_]{2,}", line) if move.style.words else None
    named = move.disk is not None
    return f"{move.style.notation} {move.style.words} {named} {first_word and first_word[0]}"


def _boards(text: str, disks: int) -> list[dict[int, int]]:
    """The peg of each disk, on boards written as three stacks or as a letter for each disk."""
    stacks = [
        [int(disk) for disk in re.findall(r"\d{1,3}", "".join(found)) if disk != "0"]
        for found in _STACK.findall(text)
    ]
    if stacks:
        boards = [stacks[at : at + 3] for at in range(0, len(stacks) - 2, 3)]
        return [{disk: peg for peg, stack in enumerate(b) for disk in stack} for b in boards]
    words = re.findall(rf"\b[ABC]{{{disks}}}\b", text)
    first_change = next((word for word in words if word.strip("A")), "A")
    direction = -1 if first_change[0] == "A" else 1  # disk 1 is the first to move
    return [dict(enumerate(map("ABC".index, word[::direction]), 1)) for word in words]


def _states(text: str, run: Run) -> Seen:
    """What differs between one board and the next is a move."""
    disks = run.case.disks
    places = _boards(text, disks)
    tower = dict.fromkeys(range(1, disks + 1), 0)
    if not places or any(each.keys() != tower.keys() for each in places):
        return Seen([])
    events: list[Event] = []
    for before, after in pairwise([tower, *places]):
        moved = [disk for disk in tower if before[disk] != after[disk]]
        for disk in moved:  # two disks at once is no move
            events.append(
                Event(disk if len(moved) == 1 else 0, str(before[disk]), str(after[disk]))
            )
    return Seen(events)
