"""The whole site, as files in memory."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .. import __version__
from ..i18n import LANGUAGES, _, number, speaking
from ..solver.classroom import count_moves

HERE = Path(__file__).parent
STATIC = HERE / "static"
PAGES = {"game": ""}


def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([HERE / "templates", HERE / "lessons"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        _=_, number=number, count_moves=count_moves, languages=LANGUAGES, version=__version__
    )
    return environment


def build_site() -> dict[str, bytes]:
    """The content of every file, by its path from the root of the site."""
    files = {
        f"static/{path.relative_to(STATIC).as_posix()}": path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.is_file()
    }
    environment = templates()
    files["index.html"] = environment.get_template("doorway.html").render().encode()
    for code in LANGUAGES:
        with speaking(code):
            for page, folder in PAGES.items():
                root = "../" * (1 + folder.count("/"))
                text = environment.get_template(f"{page}.html").render(
                    lang=code, page=page, pages=PAGES, root=root
                )
                files[f"{code}/{folder}index.html"] = text.encode()
    return files
