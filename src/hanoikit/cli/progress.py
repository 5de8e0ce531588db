"""A progress bar that appears only on a terminal, and only when the work takes a while."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_PATIENCE_SECONDS = 0.3


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return
    due = time.monotonic() + _PATIENCE_SECONDS
    done = 0
    show: Callable[[int], None] | None = None

    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, show
            done += amount
            if show is None and time.monotonic() > due:
                show = stack.enter_context(_rich_bar(label, total))
            if show:
                show(done)

        yield advance


@contextmanager
def _rich_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
