"""Text that comes from users: decode it however it was saved, and show it safely."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("hanoikit-1252", _as_windows_1252)


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """A decoder for a file that starts so. Bytes that are not UTF-8 count as Windows-1252."""
    encoding = next((name for mark, name in _MARKS if head.startswith(mark)), "utf-8")
    if encoding == "utf-8":
        even, odd = head[0:400:2], head[1:400:2]
        if odd.count(0) * 2 > len(odd) and 0 not in even:
            encoding = "utf-16-le"
        elif even.count(0) * 2 > len(even) and 0 not in odd:
            encoding = "utf-16-be"
    errors = "hanoikit-1252" if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def decode(data: bytes) -> str:
    return unix_lines(decoder_for(data).decode(data, final=True))


def unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    # CR CR LF is what Python's csv module leaves on Windows.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def excerpt(text: str, length: int = 60) -> str:
    """The start of the text on one line, to quote in a message."""
    line = " ".join(text[: length * 10].split())
    return printable(line if len(line) <= length else line[: length - 1] + "…")
