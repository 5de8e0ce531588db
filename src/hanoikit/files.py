"""Writing files so that a failure leaves the old ones whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def real_path(path: Path) -> Path:
    """Like `resolve`, which before Python 3.13 raises RuntimeError for a loop of links."""
    return Path(os.path.realpath(path))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only when all of it is written."""
    if path.exists() and not path.is_file():  # a device or a pipe
        with path.open("wb") as device:
            yield device
        return
    real = real_path(path)
    draft = real.with_name(f".hanoi-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
        if real.exists():
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        if draft.exists():
            draft.unlink()
