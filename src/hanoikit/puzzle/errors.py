"""The errors of the library. Their messages are in the reader's language."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .position import Position
    from .rule import Reason


class HanoiError(ValueError):
    """Input that hanoikit cannot use."""


class IllegalMoveError(HanoiError):
    """A move that the rules forbid. `position` is the board on which it was tried."""

    reason: "Reason"
    position: "Position"


class MoveLimitError(HanoiError):
    """A puzzle has used all the moves that it allows."""
