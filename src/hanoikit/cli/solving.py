"""`hanoi solve` and `hanoi count`."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from ..files import replacing
from ..i18n import _, digits, n_moves
from ..notation.write import estimate_size, write_route
from ..puzzle.errors import HanoiError
from ..puzzle.position import Position
from ..puzzle.task import read_task
from ..solver import Route, find_route
from .amounts import data_size, duration
from .options import PATH, WholeNumber, command, puzzle_help, puzzle_options
from .progress import progress_bar

MAX_TERMINAL_MOVES = 100_000
MAX_TERMINAL_BYTES = 5_000_000
MAX_TEXT_BOARD_DISKS = 1000


def route_for(puzzle: str, goal: str | None, pegs: int | None) -> Route:
    with progress_bar(_("Searching"), None) as advance:
        route = find_route(*read_task(puzzle, goal, pegs), advance)
    if not route.proven_shortest:
        note = _("Note: on five pegs or more this is presumed to be shortest, but not proven.")
        print(note, file=sys.stderr)
    return route


def check_text_board(position: Position) -> None:
    if position.disks > MAX_TEXT_BOARD_DISKS:
        raise HanoiError(
            _(
                "A text board is limited to {most} disks. "
                "‘hanoi show --format letters’ works at any size.",
                most=MAX_TEXT_BOARD_DISKS,
            )
        )


@command(
    puzzle_help(_("Print a shortest solution.")),
    "hanoi solve 3",
    "hanoi solve ABB --goal BAA --format boards",
    "hanoi solve 64 --skip 1000000000000 --limit 5",
    "hanoi solve 20 --format pairs -o moves.txt",
)
@puzzle_options
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "pairs", "json", "boards"]),
    default="text",
    help=_("Sentences, pairs of peg numbers, JSON, or the board after each move."),
)
@click.option(
    "--skip", type=WholeNumber(), default=0, metavar="K", help=_("Leave out the first K moves.")
)
@click.option("--limit", type=WholeNumber(), metavar="M", help=_("Stop after M moves."))
@click.option("-o", "--output", type=PATH, metavar=_("FILE"), help=_("Write to this file."))
def solve(
    puzzle: str,
    goal: str | None,
    pegs: int | None,
    style: str,
    skip: int,
    limit: int | None,
    output: Path | None,
) -> None:
    route = route_for(puzzle, goal, pegs)
    if style == "boards":
        check_text_board(route.start)
    skip = min(skip, route.length)
    count = route.length - skip if limit is None else min(limit, route.length - skip)
    size = estimate_size(route, style, count)
    content = write_route(route, style, skip, count)
    if output is None or str(output) == "-":
        if sys.stdout.isatty() and limit is None:
            _check_terminal(count, size)
        _write(content, sys.stdout.buffer, count, size)
    else:
        with replacing(output) as file:
            _write(content, file, count, size)


def _check_terminal(count: int, size: int) -> None:
    if count > MAX_TERMINAL_MOVES or size > MAX_TERMINAL_BYTES:
        raise HanoiError(
            _(
                "This solution has {moves} ({size}), too many for a terminal. "
                "Use --limit 100 for the first hundred, or -o to write a file.",
                moves=n_moves(count),
                size=data_size(size),
            )
        )


def _write(content: Iterable[bytes], file: BinaryIO, count: int, size: int) -> None:
    if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        _stream(content, file)
        return
    if size > (free := _free_space(file)):
        raise HanoiError(
            _(
                "This solution has {moves} ({size}), and the disk has only {free} free. "
                "Use --limit to write a part.",
                moves=n_moves(count),
                size=data_size(size),
                free=data_size(free),
            )
        )
    with progress_bar(_("Writing"), size) as advance:
        for block in content:
            advance(file.write(block))


def _free_space(file: BinaryIO) -> int:
    if sys.platform == "win32":
        return shutil.disk_usage(Path(str(file.name)).parent).free
    disk = os.fstatvfs(file.fileno())
    return disk.f_bavail * disk.f_frsize


def _stream(content: Iterable[bytes], pipe: BinaryIO) -> None:
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # a wider pipe means fewer waits for the reader
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 2**20)
    try:
        pipe.writelines(content)
        pipe.flush()
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), pipe.fileno())


@command(
    puzzle_help(_("Print the fewest moves that a puzzle needs.")),
    "hanoi count 64 --time",
    "hanoi count ABB --goal BAA",
    "hanoi count 1000 --pegs 4",
)
@puzzle_options
@click.option("--time", "timed", is_flag=True, help=_("Add how long it takes at a move a second."))
def count(puzzle: str, goal: str | None, pegs: int | None, timed: bool) -> None:
    length = route_for(puzzle, goal, pegs).length
    print(digits(length))
    if timed:
        print(_("At one move a second, that takes {time}.", time=duration(length)))
