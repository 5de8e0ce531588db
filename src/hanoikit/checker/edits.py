"""Small edits to a program. The one that makes every case pass shows what was wrong, and where."""

import ast
from collections.abc import Iterator
from itertools import chain, combinations, permutations, product
from typing import Any, NamedTuple

from .form import role_by_name
from .instrument import Replacements, is_docstring
from .program import Function, Program
from .syntax import called_name, calls_in, names_in, new_expression, new_statement, own_parts


class Edit(NamedTuple):
    kind: str
    line: int
    replacements: Replacements
    names: tuple[str, ...] = ()
    """What the edit touches, in the student's words."""


class Site(NamedTuple):
    """A function to edit, with what a run showed about its variables."""

    function: Function
    size: str | None
    pegs: list[str]
    labels: tuple[str, ...]


def _together(edits: list[Edit]) -> Iterator[Edit]:
    """Each edit, and then all at once: one misunderstanding often shows in several places."""
    yield from edits
    if len(edits) > 1:
        merged = {node: new for edit in edits for node, new in edit.replacements.items()}
        yield edits[0]._replace(replacements=merged)


class Editor:
    def __init__(self, program: Program, site: Site) -> None:
        self.site, self.node = site, site.function.node
        self.own = {function.name for function in program.functions}
        self.recursive = program.is_recursive(site.function)
        self.blocks: list[list[ast.stmt]] = [
            block
            for node in ast.walk(self.node)
            for name in ("body", "orelse")
            if isinstance(block := getattr(node, name, None), list) and block
        ]
        self.statements: list[Any] = sorted(
            (each for block in self.blocks for each in block), key=lambda each: each.lineno
        ) or [self.node]
        self.parts: list[Any] = [part for each in self.statements for part in own_parts(each)]
        self.tests = [
            part
            for part in self.parts
            if isinstance(part, ast.If | ast.IfExp)
            and site.size in names_in(part.test)
            and self._steers(part)
        ]
        stored = [
            p.id for p in self.parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)
        ]
        grown = [
            ast.unparse(part.value)
            for part in self.parts
            if isinstance(part, ast.Attribute) and part.attr in ("append", "extend")
        ]
        self.collectors = [n for n in dict.fromkeys(grown + stored) if n not in site.pegs][:5]

    def _steers(self, test: ast.AST) -> bool:
        """Whether a test can decide if the recursion goes on."""
        leaves = any(isinstance(node, ast.Return | ast.Pass) for node in ast.walk(test))
        is_first = test is next((each for each in self.statements if not is_docstring(each)), None)
        return leaves or is_first or self.site.function.name in calls_in(test)

    def edits(self, endless: bool) -> Iterator[Edit]:
        """The most telling kinds come first, for when several would mend the program."""
        yield from self.flattenings()
        yield from self._python_slips()
        yield from self._returns()
        yield from self._kept_results()
        yield from self._smaller_sizes()
        yield from self._stops()
        # Changing a test can also mend a wrong branch, by cutting it off.
        bases, pegs = self._base_cases(), self._peg_changes()
        yield from chain(bases, pegs) if endless else chain(pegs, bases)
        yield from self._orders()

    def flattenings(self) -> Iterator[Edit]:
        nested, flat = [], []
        for part in self.parts:
            match part:
                case ast.Call(ast.Attribute(owner, "append") as method, [item]):
                    if not isinstance(item, ast.Tuple | ast.JoinedStr) and not self._is_pair(item):
                        extend = ast.Attribute(owner, "extend", ast.Load())
                        words = (ast.unparse(owner), "append")
                        nested.append(Edit("nested", part.lineno, {method: extend}, words))
                case ast.Yield(ast.Call() as call) if called_name(call) in self.own:
                    nested.append(Edit("nested", part.lineno, {part: ast.YieldFrom(call)}))
                case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()):
                    for item in items:
                        if self._may_be_a_list(item):
                            spread = ast.Starred(item, ast.Load())
                            nested.append(Edit("nested", item.lineno, {item: spread}))
                    if self._is_pair(part):
                        pair = new_expression(
                            f"[({ast.unparse(items[0])}, {ast.unparse(items[1])})]"
                        )
                        flat.append(Edit("flat", part.lineno, {part: pair}))
        yield from _together(nested)
        yield from (next(reversed([*_together(list(two))])) for two in combinations(nested[:4], 2))
        yield from _together(flat)

    def _is_pair(self, node: ast.expr) -> bool:
        items = getattr(node, "elts", [])
        return len(items) == 2 and all(map(self._is_peg, items))

    def _may_be_a_list(self, item: ast.expr) -> bool:
        if isinstance(item, ast.Name):
            return item.id in self.collectors
        is_list = isinstance(item, ast.List) and not self._is_pair(item)
        return is_list or called_name(item) in self.own

    def _python_slips(self) -> Iterator[Edit]:
        powers, assigned = [], []
        for part in self.parts:
            match part:
                case ast.BinOp(op=ast.BitXor()):
                    power = new_expression(ast.unparse(part).replace("^", "**"))
                    powers.append(Edit("power", part.lineno, {part: power}))
                case ast.Assign([name], call) if called_name(call) in ("append", "extend"):
                    words = (ast.unparse(name), str(called_name(call)))
                    assigned.append(Edit("assigned", part.lineno, {part: [ast.Expr(call)]}, words))
        yield from chain(_together(powers), _together(assigned))

    def _returns(self) -> Iterator[Edit]:
        tails = []
        for last in (block[-1] for block in self.blocks):
            if isinstance(last, ast.Expr) and not isinstance(last.value, ast.Yield | ast.YieldFrom):
                printed = last.value.args[-1:] if called_name(last.value) == "print" else []  # type: ignore[attr-defined]
                value = printed[0] if printed else last.value
                tails.append(Edit("return", last.lineno, {last: [ast.Return(value)]}))
        yield from _together(tails)
        if isinstance(self.node, ast.FunctionDef):
            last = self.node.body[-1]
            for name in self.collectors:
                giving = new_statement(f"return {name}")
                ending = (
                    [giving] if isinstance(last, ast.Return) and not last.value else [last, giving]
                )
                yield Edit("return", last.end_lineno or last.lineno, {last: ending}, (name,))

    def _kept_results(self) -> Iterator[Edit]:
        dropped = [
            each
            for each in self.statements
            if isinstance(each, ast.Expr | ast.Assign) and called_name(each.value) in self.own
        ]
        generator = any(isinstance(part, ast.Yield) for part in self.parts)
        # A list that is passed along holds the moves already: adding it to itself only doubles it.
        shared = {parameter.name for parameter in self.site.function.parameters}
        keepers = [f"{name} +=" for name in self.collectors if name not in shared]
        for keeping in ["yield from"] if generator else keepers:
            edits = [
                Edit(
                    "discarded",
                    each.lineno,
                    {each: [new_statement(f"{keeping} {ast.unparse(each.value)}")]},
                )
                for each in dropped
            ]
            yield from _together(edits)
            yield from _together(
                [e for e in edits if isinstance(next(iter(e.replacements)), ast.Expr)]
            )
        for each in self.statements:
            match each:
                case ast.Expr(ast.BinOp(ast.Name(name), ast.Add(), rest)) if (
                    calls_in(rest) & self.own
                ):
                    kept = new_statement(f"{name} += {ast.unparse(rest)}")
                    yield Edit("discarded", each.lineno, {each: [kept]})

    def _smaller_sizes(self) -> Iterator[Edit]:
        size, sizes = self.site.size, []
        for part in self.parts if size else ():
            if called_name(part) == self.site.function.name:
                sizes += [*part.args, *(keyword.value for keyword in part.keywords)]
            elif isinstance(part, ast.Assign) and not calls_in(part):
                sizes.append(part.value)
        smaller = f"{size} - 1"
        edits = [
            Edit("size", each.lineno, {each: new_expression(smaller)}, (ast.unparse(each),))
            for each in sizes
            if names_in(each) == {size} and ast.unparse(each) != smaller
        ]
        return _together(edits)

    def _stops(self) -> Iterator[Edit]:
        for test in self.tests if self.recursive else ():
            if isinstance(test, ast.If) and not isinstance(last := test.body[-1], ast.Return):
                for result in ("", "[]", "0", *self.collectors):
                    yield Edit(
                        "stop", test.lineno, {last: [last, new_statement(f"return {result}")]}
                    )

    def _base_cases(self) -> Iterator[Edit]:
        size = self.site.size
        if not (size and self.recursive):
            return
        for test in self.tests:
            for condition in ("== 0", "== 1", "> 0", "> 1"):
                words: tuple[str, ...] = (ast.unparse(test.test),)
                yield Edit(
                    "test", test.lineno, {test.test: new_expression(f"{size} {condition}")}, words
                )
        pairs = [f"[({a}, {b})]" for a, b in permutations(self.site.pegs[:3], 2)]
        for test in self.tests:
            ends = (
                [test.body, test.orelse]
                if isinstance(test, ast.IfExp)
                else [*test.body, *test.orelse]
            )
            for end in ends:
                if calls_in(end) & self.own or isinstance(end, ast.stmt) != isinstance(
                    end, ast.Return
                ):
                    continue
                for result in ("[]", "0", "1", *self.collectors, *pairs):
                    new = (
                        [new_statement(f"return {result}")]
                        if isinstance(end, ast.stmt)
                        else new_expression(result)
                    )
                    yield Edit("value", end.lineno, {end: new})
        if isinstance(self.node, ast.FunctionDef):
            first = next(
                each
                for each in self.node.body
                if not is_docstring(each) or each is self.node.body[-1]
            )
            line = self.tests[0].lineno if self.tests else self.node.lineno
            words = tuple(ast.unparse(test.test) for test in self.tests[:1])
            for result in ("[]", "", "0"):
                base = new_statement(f"if {size} == 0: return {result}")
                yield Edit("test" if self.tests else "base", line, {first: [base, first]}, words)

    def _is_peg(self, node: ast.AST) -> bool:
        match node:
            case ast.Name(name, ast.Load()):
                return name in self.site.pegs
            case ast.Attribute(attr=name, ctx=ast.Load()):
                return role_by_name(name) is not None
        return False

    def _fixed_pegs(self, statement: ast.AST) -> list[Any]:
        found = []
        for part in own_parts(statement):
            if isinstance(part, ast.Call | ast.Tuple | ast.List | ast.keyword | ast.BinOp):
                for item in ast.iter_child_nodes(part):
                    value = item.value if isinstance(item, ast.Constant) else None
                    arithmetic = isinstance(part, ast.BinOp) and not isinstance(value, str)
                    if str(value) in self.site.labels and not arithmetic:
                        found.append(item)
        return found

    def _peg_changes(self) -> Iterator[Edit]:
        variables = self.site.pegs[:4]
        # Other pegs in a test would only switch that test off.
        moving = [each for each in self.statements if not isinstance(each, ast.If | ast.While)]
        for statement in moving:
            used: list[Any] = [part for part in own_parts(statement) if self._is_peg(part)]
            used = (used + self._fixed_pegs(statement))[:8]
            for a, b in combinations(used, 2):
                if (words := (ast.unparse(a), ast.unparse(b)))[0] != words[1]:
                    yield Edit(
                        "swap",
                        a.lineno,
                        {a: new_expression(words[1]), b: new_expression(words[0])},
                        words,
                    )
            for three in zip(used, used[1:], used[2:], strict=False):
                for turn in (1, 2):
                    texts = [ast.unparse(each) for each in three[turn:] + three[:turn]]
                    turned = dict(zip(three, map(new_expression, texts), strict=True))
                    yield Edit("turn", three[0].lineno, turned)
        for scope in [*self.statements, None]:
            fixed = [
                c
                for each in ([scope] if scope else self.statements)
                for c in self._fixed_pegs(each)
            ]
            values = list(dict.fromkeys(constant.value for constant in fixed))
            for chosen in permutations(variables, len(values)) if values else ():
                named = {c: new_expression(chosen[values.index(c.value)]) for c in fixed}
                yield Edit("fixed", fixed[0].lineno, named, (repr(values[0]),))
        for part, name in product(filter(self._is_peg, chain(*map(own_parts, moving))), variables):
            if (text := ast.unparse(part)) != name:
                yield Edit("peg", part.lineno, {part: new_expression(name)}, (text,))

    def _orders(self) -> Iterator[Edit]:
        """The line is that of the move, where the move is one of the steps out of place."""
        name = self.site.function.name
        for block in self.blocks if self.recursive else ():
            for run in zip(block, block[1:], block[2:], strict=False):
                if sum(name in calls_in(each) for each in run) == 2:
                    for order in list(permutations(run))[1:]:
                        astray = [a for a, b in zip(run, order, strict=True) if a is not b]
                        line = min(astray, key=lambda each: name in calls_in(each)).lineno
                        yield Edit("order", line, {run[0]: list(order), run[1]: [], run[2]: []})
        for part in self.parts if self.recursive else ():
            match part:
                case ast.BinOp(ast.BinOp(a, ast.Add(), b), ast.Add(), c) | ast.List([a, b, c]):
                    for x, y, z in list(permutations(map(ast.unparse, (a, b, c))))[1:]:
                        text = (
                            f"[{x}, {y}, {z}]"
                            if isinstance(part, ast.List)
                            else f"({x}) + ({y}) + ({z})"
                        )
                        yield Edit("order", part.lineno, {part: new_expression(text)})

    def tweaks(self) -> Iterator[Edit]:
        """Edits that give a line, but no cause."""
        for part in self.parts:
            match part:
                case ast.Constant(value) if type(value) is int:
                    for other in (value + 1, value - 1):
                        yield Edit("tweak", part.lineno, {part: ast.Constant(other)})
                case ast.BinOp(left, _, right):
                    for operator in (ast.Add(), ast.Sub(), ast.Mult()):
                        yield Edit("tweak", part.lineno, {part: ast.BinOp(left, operator, right)})
                case ast.Compare(left, [_], others):
                    for relation in (ast.Lt(), ast.LtE(), ast.Gt(), ast.Eq(), ast.NotEq()):
                        yield Edit(
                            "tweak", part.lineno, {part: ast.Compare(left, [relation], others)}
                        )
                case ast.Call(ast.Name("range"), [*_, end]):
                    for change in ("+ 1", "- 1"):
                        yield Edit(
                            "tweak",
                            part.lineno,
                            {end: new_expression(f"({ast.unparse(end)}) {change}")},
                        )
                case ast.Expr(ast.Call()) | ast.AugAssign():
                    yield Edit("tweak", part.lineno, {part: [ast.Pass()]})
