"""`hanoi play` and `hanoi site`."""

from pathlib import Path

import click

from ..i18n import _, language
from .options import PATH, WholeNumber, command


@command(_("Open the game in your browser."), "hanoi play", "hanoi play --port 9000 --no-browser")
@click.option(
    "--port",
    type=WholeNumber(0, 65535),
    metavar="P",
    help=_("The port. Default: 8000, or another if that one is busy."),
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help=_("The address to serve on. Default: this computer only."),
)
@click.option("--no-browser", is_flag=True, help=_("Only print the address."))
def play(port: int | None, host: str, no_browser: bool) -> None:
    import threading
    import webbrowser

    from ..site.build import build_site
    from ..site.serve import address_of, listen, serve

    with listen(host, port) as listener:
        files = build_site()
        address = f"{address_of(listener)}{language()}/"
        print(_("The game is at {address} (Ctrl+C stops it).", address=address), flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(files, listener)


@command(_("Write the web site to a folder, for any static host."), "hanoi site public")
@click.argument("folder", type=PATH, metavar=_("FOLDER"))
def site(folder: Path) -> None:
    from ..folders import drafting
    from ..site.build import build_site

    with drafting(folder, "site") as draft:
        for name, content in build_site().items():
            draft.write(name, content)
    print(_("The site is in {folder}. Put that folder on any web host.", folder=folder))
