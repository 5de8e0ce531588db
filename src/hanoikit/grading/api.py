"""`check`, for notebooks and scripts."""

import ast
import inspect
import os
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from ..checker.judge import EXERCISES, Exercise
from ..checker.report import Report
from ..checker.source import MAX_FILE_BYTES, checked_source, read_source
from ..i18n import LANGUAGES, _, speaking
from ..puzzle.errors import HanoiError
from ..text import unix_lines
from .process import check_source


def check(
    program: Callable[..., Any] | str | os.PathLike[str],
    exercise: Exercise | None = None,
    *,
    lang: str | None = None,
) -> Report:
    """Check a function, a class, source text, or a .py or .ipynb file, in a separate process."""
    for value, choices in ((exercise, EXERCISES), (lang, LANGUAGES)):
        if value is not None and value not in choices:
            raise HanoiError(_("Choose from {choices}.", choices=", ".join(choices)))
    with speaking(lang):
        return check_source(_source_of(program), exercise)


def read_program(path: Path) -> str:
    with path.open("rb") as file:
        return read_source(file.read(MAX_FILE_BYTES + 1))


def _source_of(program: Callable[..., Any] | str | os.PathLike[str]) -> str:
    if callable(program):
        return "\n\n".join(_definitions(program.__name__, program, set()))
    if isinstance(program, str) and ("\n" in program or not program.endswith((".py", ".ipynb"))):
        return checked_source(unix_lines(program))
    return read_program(Path(program))


def _definitions(name: str, value: Any, seen: set[str]) -> Iterator[str]:
    """Source for a value, after that of the globals which it uses."""
    seen.add(name)
    members = vars(value).values() if inspect.isclass(value) else [value]
    functions = [f for each in members if inspect.isfunction(f := inspect.unwrap(each))]
    try:
        texts = [textwrap.dedent(inspect.getsource(function)) for function in functions]
    except OSError:
        texts = []
    if not texts:
        raise HanoiError(
            _("The source of {name} cannot be found. Pass its file or its text.", name=name)
        )
    for function, text in zip(functions, texts, strict=True):
        scope = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
        for used in dict.fromkeys(
            n.id for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Name)
        ):
            if used in scope and used not in seen:
                yield from _dependency(used, scope[used], function.__module__, seen)
    if inspect.isclass(value):  # a notebook keeps the source of methods, but not of classes
        yield f"class {name}:\n" + textwrap.indent("\n".join(texts), "    ")
    else:
        yield texts[0]


def _dependency(name: str, value: Any, home: str, seen: set[str]) -> Iterator[str]:
    seen.add(name)
    if isinstance(value, ModuleType):
        yield f"import {value.__name__} as {name}"
    elif callable(value) and value.__module__ == home:
        yield from _definitions(name, value, seen)
    elif callable(value):
        yield f"from {value.__module__} import {value.__name__} as {name}"
    else:
        with suppress(ValueError, SyntaxError):
            yield f"{name} = {ast.literal_eval(repr(value))!r}"
