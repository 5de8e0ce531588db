"""Moves, and the rule that allows or forbids them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..i18n import _

PEG_LETTERS = "ABCDEFGHIJ"

Reason = Literal["larger-on-smaller", "empty-peg", "wrong-disk", "same-peg", "no-such-peg"]
Stacks = Sequence[Sequence[int]]


class Move(NamedTuple):
    """Disk 1 is the smallest; peg 0 is on the left."""

    disk: int
    source: int
    target: int


def fault(stacks: Stacks, source: int, target: int, disk: int | None = None) -> Reason | None:
    """Why the move is illegal, or None when it is legal."""
    if not (0 <= source < len(stacks) and 0 <= target < len(stacks)):
        return "no-such-peg"
    if source == target:
        return "same-peg"
    if not stacks[source]:
        return "empty-peg"
    if disk is not None and disk != stacks[source][-1]:
        return "wrong-disk"
    if stacks[target] and stacks[target][-1] < stacks[source][-1]:
        return "larger-on-smaller"
    return None


def describe_fault(
    reason: Reason, stacks: Stacks, source: int, target: int, names: Sequence[str] = PEG_LETTERS
) -> str:
    if reason == "no-such-peg":
        return _("The move names a peg that is not there: there are {pegs}.", pegs=len(stacks))
    peg = names[source]
    if reason == "same-peg":
        return _("The move starts and ends on peg {peg}.", peg=peg)
    if reason == "empty-peg":
        return _("There is no disk on peg {peg} to move.", peg=peg)
    disk = stacks[source][-1]
    if reason == "wrong-disk":
        return _(
            "The move names the wrong disk: the top disk of peg {peg} is disk {disk}.",
            peg=peg,
            disk=disk,
        )
    return _(
        "Disk {disk} cannot go from {source} to {target}: it is larger than disk {below}.",
        disk=disk,
        source=peg,
        target=names[target],
        below=stacks[target][-1],
    )
