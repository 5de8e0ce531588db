"""Reading and making pieces of a syntax tree."""

import ast
from collections.abc import Iterator
from typing import Any


def names_in(*nodes: ast.AST) -> set[str]:
    return {
        node.id if isinstance(node, ast.Name) else node.attr
        for root in nodes
        for node in ast.walk(root)
        if isinstance(node, ast.Name | ast.Attribute)
    }


def called_name(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return None


def calls_in(node: ast.AST) -> set[str]:
    return set(filter(None, map(called_name, ast.walk(node))))


def new_statement(text: str) -> Any:
    """A statement without a place, so that it takes that of what it replaces."""
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        vars(node).pop("lineno", None)
    return statement


def new_expression(text: str) -> Any:
    return new_statement(f"({text})").value


def own_parts(statement: ast.AST) -> Iterator[Any]:
    """The nodes of a statement in reading order, without the statements inside it."""
    yield statement
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield from own_parts(child)
