"""Errors as one clear line."""

import errno
import os
import sys
from typing import IO, Any

from ..i18n import N_, _, ngettext
from ..text import printable

_OS_ERRORS = {
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EACCES: N_("you have no permission for this"),
    errno.EPERM: N_("you have no permission for this"),
    errno.EISDIR: N_("this is a folder, not a file"),
    errno.ENOTDIR: N_("this is a file, not a folder"),
    errno.EEXIST: N_("this file is already there"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("this disk cannot be written to"),
    errno.ENAMETOOLONG: N_("this name is too long"),
}


def report(message: str) -> None:
    line = " ".join(part.strip() for part in message.splitlines())
    print(_("Error: {message}", message=printable(line)), file=sys.stderr)


def silence(stream: IO[Any]) -> None:
    """After a failed write, keep Python from trying the rest again when it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def describe_os_error(error: OSError) -> str:
    known = _OS_ERRORS.get(error.errno or 0)
    why = _(known) if known else error.strerror or str(error)
    return f"{error.filename}: {why}." if error.filename else f"{why}."


def _click_messages() -> None:
    """Never called. It lists the messages of Click that users meet, for the catalogues."""
    N_("Usage:")
    N_("Options")
    N_("Commands")
    N_("Show this message and exit.")
    N_("Missing command.")
    N_("Missing argument")
    N_("Missing option")
    N_("No such option {name!r}.")
    N_("No such command {name!r}.")
    N_("Option {name!r} does not take a value.")
    N_("Invalid value for {param_hint}: {message}")
    N_("Choose from:\n\t{choices}")
    N_("default: {default}")
    N_("required")
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 0)
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 0)
    ngettext(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 0
    )
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 0)
