"""A student's program as syntax: its functions, and its statements ready to run."""

import __future__

import ast
import copy
import warnings
from collections.abc import Callable, Iterator
from functools import cached_property
from types import CodeType
from typing import NamedTuple

from .instrument import FILENAME, Replacements, compile_statement, is_docstring
from .syntax import calls_in, names_in

Definition = ast.FunctionDef | ast.Lambda

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Parameter(NamedTuple):
    name: str
    default: ast.expr | None
    keyword_only: bool


class Function(NamedTuple):
    name: str
    node: Definition
    owner: str | None = None
    """The class of a method."""
    nested: bool = False

    @property
    def parameters(self) -> list[Parameter]:
        """Those that a caller fills in, so without `self`."""
        given = self.node.args
        ordered = [*given.posonlyargs, *given.args]
        defaults = [None] * (len(ordered) - len(given.defaults)) + given.defaults
        found = [Parameter(a.arg, d, False) for a, d in zip(ordered, defaults, strict=True)]
        keywords = zip(given.kwonlyargs, given.kw_defaults, strict=True)
        static = "staticmethod" in names_in(*getattr(self.node, "decorator_list", []))
        bound = bool(self.owner) and not static
        return found[bound:] + [Parameter(a.arg, d, True) for a, d in keywords]

    @property
    def placeholder(self) -> ast.stmt | None:
        """The one statement of a function that has not been written yet."""
        body = self.node.body
        if not isinstance(body, list):
            return None
        real = [statement for statement in body if not is_docstring(statement)] or body[-1:]
        match real:
            case [ast.Pass() | ast.Expr(ast.Constant())] | [ast.Return(None | ast.List([]))]:
                return real[0]
            case [ast.Return(ast.Constant(None | 0))]:
                return real[0]
            case [ast.Raise()] if "NotImplementedError" in names_in(real[0]):
                return real[0]
        return None


def _functions(node: ast.AST, owner: str | None, nested: bool) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.FunctionDef(name):
                yield Function(name, child, owner, nested)
                yield from _functions(child, None, True)
            case ast.Assign([ast.Name(name)], ast.Lambda() as value):
                yield Function(name, value, owner, nested)
            case ast.ClassDef(name):
                yield from _functions(child, name, nested)
            case ast.stmt():
                yield from _functions(child, owner, nested)


class Program:
    def __init__(self, source: str, pulse: Callable[[int], None] = lambda disks: None) -> None:
        """Raises SyntaxError. `pulse` hears of each run that starts."""
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(source, FILENAME)
            whole = compile(self.tree, FILENAME, "exec", dont_inherit=True)
        self.pulse = pulse
        self.endless: set[ast.stmt] = set()
        """Top-level statements that ran out of steps once, and are not tried again."""
        latest = {
            (each.owner, each.name, each.nested): each
            for each in _functions(self.tree, None, False)
        }
        self.functions = list(latest.values())
        self._flags = whole.co_flags & __future__.annotations.compiler_flag
        self._replacements: Replacements = {}
        self._compiled: dict[tuple[ast.stmt, bool], CodeType] = {}
        self._home = {node: top for top in self.tree.body for node in ast.walk(top)}
        self._calls = {each: calls_in(each.node) for each in self.functions}
        self.demonstrations = self._demonstrations()

    def edited(self, replacements: Replacements) -> "Program":
        if not replacements:
            return self
        other = copy.copy(self)
        other._replacements = {**self._replacements, **replacements}
        touched = {self._home[node] for node in replacements}
        other._compiled = {k: code for k, code in self._compiled.items() if k[0] not in touched}
        return other

    def code(self, statement: ast.stmt, traced: bool) -> CodeType:
        if (statement, traced) not in self._compiled:
            with warnings.catch_warnings(action="ignore"):
                code = compile_statement(statement, self._replacements, traced, self._flags)
            self._compiled[statement, traced] = code
        return self._compiled[statement, traced]

    def function(self, name: str, owner: str | None = None) -> Function | None:
        wanted = (name, owner, False)
        return next((f for f in self.functions if (f.name, f.owner, f.nested) == wanted), None)

    def reached_from(self, caller: Function) -> list[Function]:
        """The functions that this one may call, directly or not."""
        reached, pending = [], [caller]
        while pending:
            called = self._calls[pending.pop()]
            new = [f for f in self.functions if f.name in called and f not in reached]
            reached += new
            pending += new
        return reached

    def is_recursive(self, function: Function) -> bool:
        return function in self.reached_from(function)

    @cached_property
    def constants(self) -> list[object]:
        return [node.value for node in ast.walk(self.tree) if isinstance(node, ast.Constant)]

    @cached_property
    def shifts_items(self) -> bool:
        """Whether it may take items out of a list, and so is worth watching."""
        cuts = any(isinstance(node, ast.Delete | ast.Slice) for node in ast.walk(self.tree))
        return cuts or bool(names_in(self.tree) & {"pop", "popleft", "remove"})

    def _demonstrations(self) -> set[ast.stmt]:
        """Top-level statements that try the functions out, and that no function depends on."""
        own = {function.name for function in self.functions}
        own |= {function.owner for function in self.functions if function.owner}
        needed = set(own)
        for function in self.functions:
            inside = list(ast.walk(function.node))
            local = _stored(function.node) | {n.arg for n in inside if isinstance(n, ast.arg)}
            needed |= {n.id for n in inside if isinstance(n, ast.Name)} - local
            needed |= {name for n in inside if isinstance(n, ast.Global) for name in n.names}
        found: set[ast.stmt] = set()
        missing: set[str] = set()
        for statement in self.tree.body:
            defines = any(isinstance(node, ast.FunctionDef) for node in ast.walk(statement))
            if defines or isinstance(statement, _DEFINITIONS):
                continue
            tries = calls_in(statement) & own or names_in(statement) & missing
            if tries and not (isinstance(statement, ast.Assign) and _stored(statement) & needed):
                found.add(statement)
                missing |= _stored(statement) - needed
        return found


def _stored(root: ast.AST) -> set[str]:
    names = (node for node in ast.walk(root) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
