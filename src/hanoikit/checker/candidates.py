"""The ways in which a function or a script might want to be called, the likeliest first."""

import ast
import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ..notation.tokens import fold_phrases, scan, shape
from .form import LETTERS, PUZZLE_CLASS, Form, Pegs, Role, likely_sizes, role_by_name
from .judge import SOURCE, SPARE, TARGET
from .program import Function, Parameter, Program
from .syntax import called_name, names_in, new_expression

_PEGS: tuple[Pegs, ...] = (LETTERS, (1, 2, 3), (0, 1, 2))
_STACKS: tuple[Pegs, ...] = ("stacks", "stacks, top first")
_EXTRAS: tuple[Role, ...] = ("list", "board", "zero", "stream")
_ANSWERS = (("{n}",), ("1", "{n}"), ("{n}", "A", "B", "C"), ("1", "{n}", "0"))


def takes_a_puzzle(function: Function) -> bool:
    names = [parameter.name for parameter in function.parameters if parameter.default is None]
    if len(names) != 1:
        return False
    used = {
        node.attr
        for node in ast.walk(function.node)
        if isinstance(node, ast.Attribute) and names_in(node.value) == {names[0]}
    }
    named = function.owner == PUZZLE_CLASS or names[0] in ("hp", "puzzle", "puzzel")
    return function.name == "solve" and (named or bool(used & {"disks", "move"}))


def function_forms(program: Program, function: Function, size: str | None) -> Iterator[Form]:
    """The forms in which this parameter is the number of disks; None leaves it to `__init__`."""
    constructor = program.function("__init__", function.owner) if function.owner else None
    makings: list[tuple[Role, ...]] = [()]
    if constructor and constructor.parameters:
        makings = list(_roles(constructor.parameters, likely_sizes(constructor)[0]))[:2]
        makings += list(_roles(constructor.parameters, None))[:2] if size else []
    kinds = [*_PEGS, *_STACKS * program.shifts_items, *_own_pegs(program)]
    for making, roles in product(makings, _roles(function.parameters, size)):
        if len(roles) == 3 and all(isinstance(role, int) for role in roles) and not making:
            yield Form("list", function, roles, pegs="stacks")  # the size is that of the first
        elif "size" in (*making, *roles):
            has_pegs = any(isinstance(role, int) for role in (*making, *roles))
            for pegs in kinds if has_pegs else [LETTERS]:
                yield Form("list", function, roles, making, pegs)


def _roles(parameters: list[Parameter], size: str | None) -> Iterator[tuple[Role, ...]]:
    others = [each for each in parameters if each.name != size]
    required = [each.name for each in others if each.default is None]
    open_ones = [each.name for each in others if each.default is None or _is_peg(each.default)]
    # Pegs with roles in their names are always passed, to see that the tower ends where they say.
    if sum(role_by_name(name) is not None for name in open_ones) == 3:
        required = [n for n in open_ones if n in required or role_by_name(n) is not None]
    for names in dict.fromkeys(map(tuple, (open_ones, open_ones[:3], required))):
        if set(required) <= set(names):
            for given in _fillings(names):
                given[size or ""] = "size"
                yield tuple(given.get(each.name, "default") for each in parameters)


def _is_peg(default: ast.expr) -> bool:
    return isinstance(default, ast.Constant) and type(default.value) in (str, int)


def _fillings(names: tuple[str, ...]) -> Iterator[dict[str, Role]]:
    """Two or three pegs, and at most one thing more."""
    if len(names) in (0, 2, 3):
        yield _peg_roles(names)
    if len(names) in (1, 3, 4):
        extras = [name for name in names[::-1] if role_by_name(name) is None] or names[3:]
        for extra, role in product(sorted(extras, key=lambda name: len(name) == 1), _EXTRAS):
            yield {extra: role, **_peg_roles(tuple(name for name in names if name != extra))}


def _peg_roles(names: tuple[str, ...]) -> dict[str, Role]:
    wanted = [SOURCE, TARGET, SPARE][: len(names)]
    said = {name: role for name in names if (role := role_by_name(name)) in wanted}
    if len(set(said.values())) < len(said):
        said = {}
    rest = iter(role for role in wanted if role not in said.values())
    return {name: next(rest) if (role := said.get(name)) is None else role for name in names}


def script_forms(program: Program) -> Iterator[Form]:
    """A script reads its number of disks, or has it written in: then that number is varied."""
    script = Form("list", None, as_main=True, answers=_ANSWERS[0])
    if names_in(program.tree) & {"input", "stdin", "argv", "open"}:
        yield from (replace(script, answers=answers) for answers in _ANSWERS)
    size = ast.Name("__size__", ast.Load())
    own = {name for function in program.functions for name in (function.name, function.owner)}
    numbers: list[ast.Constant] = []
    towers: dict[ast.AST, ast.AST] = {}
    for node in ast.walk(program.tree):
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.keyword):
            numbers += filter(_is_size, [node.value])  # type: ignore[arg-type]
        elif isinstance(node, ast.Call) and called_name(node) in own - {None}:
            numbers += filter(_is_size, node.args)  # type: ignore[arg-type]
        elif isinstance(node, ast.List) and len(node.elts) > 1:
            disks = [getattr(item, "value", None) for item in node.elts]
            if disks == list(range(len(disks), 0, -1)):
                towers[node] = new_expression("list(range(__size__, 0, -1))")
    for value in list(dict.fromkeys(number.value for number in numbers))[:4]:
        same = {number: size for number in numbers if number.value == value}
        yield replace(script, resize=towers | same)
        if len(same) > 1:
            yield from (replace(script, resize=towers | {one: size}) for one in list(same)[:3])
    if towers:
        yield replace(script, resize=towers)


def _is_size(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int and 2 <= node.value <= 64


def unknown_peg_names(program: Program) -> tuple[str, ...]:
    """Words in the program that may name its pegs, and that the move reader does not know."""
    for names in _own_pegs(program):
        if any(shape(fold_phrases(scan(name))) not in ("l", "P") for name in names):
            return names
    return ()


@functools.lru_cache(maxsize=1)
def _own_pegs(program: Program) -> list[tuple[str, ...]]:
    """Three short strings side by side."""
    groups: list[list[ast.expr]] = []
    found: list[tuple[str, ...]] = []
    for node in ast.walk(program.tree):
        match node:
            case ast.Call(args=items) if called_name(node) not in ("print", "input"):
                groups.append(items)
            case ast.Tuple(items) | ast.List(items) | ast.arguments(defaults=items):
                groups.append(items)
            case ast.Dict(keys, items):
                groups += [items, list(filter(None, keys))]
    alike: dict[str | None, list[ast.expr]] = {}  # Peg("red"), Peg("white"), Peg("blue")
    for call in ast.walk(program.tree):
        if isinstance(call, ast.Call) and called_name(call) not in ("print", "input"):
            alike.setdefault(called_name(call), []).extend(call.args)
    for group in [*groups, *alike.values()]:
        words = [each.value for each in group if isinstance(each, ast.Constant)]
        names = tuple(
            word for word in words if isinstance(word, str) and re.fullmatch(r"\S.{0,19}", word)
        )
        if len(set(names)) == len(names) == 3 and set(names) != set(LETTERS):
            found.append(names)
    return found[:2]
