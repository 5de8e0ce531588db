"""A program's convention: how to call it, and where to find its moves."""

import ast
import re
from dataclasses import dataclass, field
from typing import Literal

from ..notation.lexicon import WORDS
from .instrument import Replacements
from .judge import SOURCE, SPARE, TARGET, Exercise
from .program import Function, Program

Role = int | Literal["size", "puzzle", "list", "zero", "board", "stream", "default"]
"""What to pass for a parameter. A number is a peg: SOURCE, SPARE or TARGET."""
Channel = Literal["returned", "printed", "appended", "states", "stacks", "puzzle"]
Pegs = tuple[object, ...] | Literal["stacks", "stacks, top first"]
"""The values for source, spare and target, or three lists with the tower on the first."""
Numbering = Literal["from 1", "from 0", "largest first", "steps"]

LETTERS = ("A", "B", "C")
COUNT_NAMES = ("tel_zetten", "count_moves")
PUZZLE_CLASS = "TowersOfHanoiImpl"


@dataclass(frozen=True)
class Form:
    exercise: Exercise
    entry: Function | None
    """None runs the file as a script."""
    roles: tuple[Role, ...] = ()
    constructor: tuple[Role, ...] = ()
    pegs: Pegs = LETTERS
    channel: Channel = "returned"
    strict: bool = False
    as_main: bool = False
    answers: tuple[str, ...] = ("{n}",) * 3
    resize: Replacements = field(default_factory=dict)
    """Where a script has its number of disks written into it."""
    labels: tuple[str, ...] | None = None
    """What the moves call source, spare and target, if not what was passed in."""
    vocabulary: tuple[str, ...] = ()
    numbering: Numbering = "from 1"
    ignored: frozenset[str] = frozenset()
    """The wordings of debug lines that look like moves."""
    renames: bool = True
    """Whether the pegs may be passed under other names."""

    @property
    def takes_pegs(self) -> bool:
        return any(isinstance(role, int) for role in (*self.roles, *self.constructor))


def demanded_form(program: Program, exercise: Exercise) -> Form | None:
    """The form that the exercise asks for, if the program has such a function."""
    if exercise == "list":
        entries = [program.function("hanoi")]
        roles: tuple[Role, ...] = ("size", SOURCE, TARGET, SPARE)
    elif exercise == "count":
        entries, roles = [program.function(name) for name in COUNT_NAMES], ("size",)
    else:
        entries = [program.function("solve", PUZZLE_CLASS), program.function("solve")]
        roles = ("puzzle",)
    for entry in sorted(filter(None, entries), key=lambda each: bool(each.placeholder)):
        required = sum(parameter.default is None for parameter in entry.parameters)
        if required <= len(roles) <= len(entry.parameters) or entry.node.args.vararg:
            channel: Channel = "puzzle" if exercise == "puzzle" else "returned"
            return Form(exercise, entry, roles, channel=channel, strict=True)
    return None


def role_by_name(name: str) -> int | None:
    """The role that a parameter's name plainly gives it."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
    for word in (re.sub("(?<=...)(paal|pin|peg|rod|toren)$", "", word.lower()) for word in words):
        kind, meaning = WORDS.get(word, ("", ""))
        if kind == "f" or meaning == "source":
            return SOURCE
        if kind == "t" or meaning == "target":
            return TARGET
        if kind == "v" or meaning == "spare":
            return SPARE
    return None


_SIZE_NAMES = re.compile(r"^[nk]$|dis[kc]|schij|ring|aantal|height|hoogte|num|size|count", re.I)


def likely_sizes(function: Function) -> list[str | None]:
    """The parameters, the one most likely to be the number of disks first; None for none."""
    counted: list[str] = []
    for node in ast.walk(function.node):
        match node:
            case (
                ast.BinOp(ast.Name(name), ast.Sub(), ast.Constant())
                | ast.BinOp(ast.Constant(), ast.Pow() | ast.LShift(), ast.Name(name))
                | ast.Compare(ast.Name(name), _, [ast.Constant(0 | 1)])
                | ast.Call(ast.Name("range"), [ast.Name(name), *_])
            ):
                counted.append(name)
    names = [parameter.name for parameter in function.parameters]
    signs = {name: (name in counted) + bool(_SIZE_NAMES.search(name)) for name in names}
    ranked: list[str | None] = [*sorted(names, key=lambda name: -signs[name])]
    only_stacks = len(names) == 3 and not any(signs.values())
    return [None, *ranked] if only_stacks else [*ranked, None]
