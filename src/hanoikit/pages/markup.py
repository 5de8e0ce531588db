"""Python code as HTML."""

from markupsafe import Markup
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype

_CLASSES = (
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (String, "string"),
    (Number, "number"),
    (Comment, "comment"),
    (Name.Function, "name"),
)


def highlight(source: str, marked: int | None = None) -> Markup:
    """A `.line` element for each line; `marked` counts from 1."""
    lines: list[list[Markup]] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens(source.rstrip()):
        name = next((name for kind, name in _CLASSES if is_token_subtype(token, kind)), None)
        for index, part in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if part:
                span = Markup('<span class="{}">{}</span>').format(name, part)
                lines[-1].append(span if name else Markup.escape(part))
    return Markup().join(
        Markup('<span class="line{}">{}\n</span>').format(
            " faulty" * (number == marked), Markup().join(parts)
        )
        for number, parts in enumerate(lines[:-1], 1)
    )
