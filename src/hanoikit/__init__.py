"""Play, learn and teach the Towers of Hanoi.

The names in `__all__` are the public library. The subpackages are private.
"""

from .puzzle.errors import HanoiError, IllegalMoveError, MoveLimitError
from .puzzle.hanoi_puzzle import HanoiPuzzle
from .puzzle.position import Position
from .puzzle.rule import Move
from .solver import Route, solve
from .solver.classroom import count_moves, hanoi, tel_zetten

__version__ = "1.0.0"

__all__ = [
    "HanoiError",
    "HanoiPuzzle",
    "IllegalMoveError",
    "Move",
    "MoveLimitError",
    "Position",
    "Route",
    "count_moves",
    "hanoi",
    "solve",
    "tel_zetten",
]
