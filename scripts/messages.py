"""Bring every catalogue up to date with the messages in the source (`make messages`)."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "hanoikit"
CATALOGUES = sorted(PACKAGE.glob("locale/*/LC_MESSAGES/*.po"))


def extract() -> Catalog:
    template = Catalog()
    methods = [("**.py", "python"), ("**/templates/**.html", "jinja2")]
    options = {"**/templates/**.html": {"silent": "false"}}
    for _file, _line, message, _comments, context in extract_from_dir(PACKAGE, methods, options):
        template.add(message, context=context)
    return template


def update(path: Path) -> None:
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(extract(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    for catalogue_path in CATALOGUES:
        update(catalogue_path)
