"""`hanoi show` and `hanoi animate`."""

import click

from ..i18n import _
from ..puzzle.task import read_task
from .options import WholeNumber, command, puzzle_help, puzzle_options
from .solving import check_text_board, route_for


@command(
    puzzle_help(_("Show a board.")),
    "hanoi show ABB",
    "hanoi show 5 --after 12",
)
@puzzle_options
@click.option(
    "--after",
    type=WholeNumber(),
    default=0,
    metavar="K",
    help=_("Show the board after K moves of a shortest solution."),
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["board", "letters"]),
    default="board",
    help=_("Print the board, or a peg letter for each disk."),
)
def show(puzzle: str, goal: str | None, pegs: int | None, after: int, style: str) -> None:
    if after:
        position = route_for(puzzle, goal, pegs).position_after(after)
    else:
        position = read_task(puzzle, goal, pegs)[0]
    if style == "letters":
        print(position.letters)
    else:
        check_text_board(position)
        print(position)
