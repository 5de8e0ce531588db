"""Plays a list of moves on a board, quickly, and finds where it left the shortest route."""

import bisect
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..puzzle.position import MAX_DISKS, Position
from ..solver import SearchLimitError, find_route

Named = tuple[int | None, int, int]
"""A move whose disk may be unnamed, and whose pegs may not exist."""
Batches = Iterable[tuple[Sequence[int], Sequence[int]]]

_FLOOR = MAX_DISKS + 1


class Place(NamedTuple):
    """A move's number and its line, both from 1."""

    move: int
    line: int


class Played(NamedTuple):
    position: Position
    moves: int
    refused: tuple[Named, Place] | None


class _Board:
    """Stacks on a floor wider than any disk, so that one comparison is the whole rule."""

    def __init__(self, position: Position, table: Sequence[Named]) -> None:
        self._stacks = stacks = [[_FLOOR, *stack] for stack in position.stacks]
        nowhere = [_FLOOR]
        pegs = range(position.pegs)
        self._table = [
            (disk, stacks[source], stacks[target])
            if source in pegs and target in pegs
            else (disk, nowhere, nowhere)
            for disk, source, target in table
        ]

    def play(self, numbers: Sequence[int]) -> int:
        """Play until a move is illegal, and say how many were legal."""
        table, rest = self._table, iter(numbers)
        for number in rest:
            disk, source, target = table[number]
            top = source[-1]
            if top >= target[-1] or (disk != top and disk is not None):
                return len(numbers) - sum(1 for _number in rest) - 1
            target.append(source.pop())
        return len(numbers)

    def position(self) -> Position:
        return Position.from_stacks(stack[1:] for stack in self._stacks)


def play(
    start: Position, table: Sequence[Named], batches: Batches, progress: Callable[[int], None]
) -> Played:
    board, moves = _Board(start, table), 0
    for numbers, lines in batches:
        legal = board.play(numbers)
        moves += legal
        progress(legal)
        if legal < len(numbers):
            refused = table[numbers[legal]], Place(moves + 1, lines[legal])
            return Played(board.position(), moves, refused)
    return Played(board.position(), moves, None)


def distance(position: Position, goal: Position) -> int | None:
    try:
        return find_route(position, goal).length
    except SearchLimitError:
        return None


def first_detour(
    start: Position, goal: Position, minimum: int, table: Sequence[Named], batches: Batches
) -> Place | None:
    """The first legal move after which the goal is out of reach in `minimum` moves.

    Once off every shortest route, a list stays off: so bisection finds the move.
    """
    position, moves = start, 0

    def after(numbers: Sequence[int]) -> tuple[Position, int]:
        board = _Board(position, table)
        legal = board.play(numbers)
        return board.position(), legal

    def is_off(numbers: Sequence[int]) -> bool:
        reached, legal = after(numbers)
        return moves + legal + find_route(reached, goal).length > minimum

    try:
        for numbers, lines in batches:
            if is_off(numbers := numbers[: minimum - moves + 1]):
                index = bisect.bisect(
                    range(len(numbers)),
                    False,
                    key=lambda at: is_off(numbers[: at + 1]),
                )
                return Place(moves + index + 1, lines[index])
            position, legal = after(numbers)
            moves += legal
            if legal < len(numbers):
                break
    except SearchLimitError:
        pass
    return None
