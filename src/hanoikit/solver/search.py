"""Exact search for scrambled boards on four pegs and more: breadth first, from both ends.

A position is a number in base `pegs`, with a digit for each disk and disk 1 lowest.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from .legs import Leg

Codes = NDArray[np.int32]

_BATCH = 2**17


class _Wave:
    """All positions within some distance of one end."""

    def __init__(self, places: Sequence[int], pegs: int) -> None:
        self.disks, self.pegs = len(places), pegs
        self.weights = pegs ** np.arange(self.disks, dtype=np.int32)
        self.front = np.array([self.weights @ places[::-1]], dtype=np.int32)
        # 0 is unseen and 1 the end itself. No board within the limit needs 255 moves.
        self.depths = np.zeros(pegs**self.disks, dtype=np.uint8)
        self.depths[self.front] = self.depth = 1

    def neighbours(self, codes: Codes) -> Iterator[tuple[int, int, NDArray[np.int8], Codes]]:
        """For each pair of pegs: the disks that can move between them, and the results."""
        tops = np.full((self.pegs, len(codes)), self.disks, dtype=np.int8)
        columns = np.arange(len(codes))
        for index in reversed(range(self.disks)):
            tops[codes // self.weights[index] % self.pegs, columns] = index
        for source, target in permutations(range(self.pegs), 2):
            legal = tops[source] < tops[target]
            moved = tops[source][legal]
            yield source, target, moved, codes[legal] + (target - source) * self.weights[moved]

    def advance(self) -> None:
        self.depth += 1
        reached = []
        for first in range(0, len(self.front), _BATCH):
            for *_move, codes in self.neighbours(self.front[first : first + _BATCH]):
                new = codes[self.depths[codes] == 0]
                self.depths[new] = self.depth
                reached.append(new)
        self.front = np.concatenate(reached)

    def way_back(self, code: Codes) -> Iterator[Leg]:
        for depth in range(int(self.depths[code[0]]) - 1, 0, -1):
            source, target, moved, code = next(
                step for step in self.neighbours(code) if (self.depths[step[3]] == depth).any()
            )
            yield Leg(int(moved[0]) + 1, 1, source, target)


def search(
    start: Sequence[int], goal: Sequence[int], pegs: int, progress: Callable[[int], None]
) -> list[Leg]:
    """A shortest route, move by move. `progress` hears how many positions each round adds."""
    near, far = waves = _Wave(start, pegs), _Wave(goal, pegs)
    while not len(meeting := near.front[far.depths[near.front] > 0]):
        near, far = sorted(waves, key=lambda wave: len(wave.front))
        near.advance()
        progress(len(near.front))
    to_start, to_goal = (list(wave.way_back(meeting[:1])) for wave in waves)
    return [leg._replace(source=leg.target, target=leg.source) for leg in to_start[::-1]] + to_goal
