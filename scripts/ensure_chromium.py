"""Make sure that the browser tests have a Chromium."""

import os
import shutil
import subprocess
import sys


def system_chromium() -> str | None:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def _install_with_apt() -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=False)
    return system_chromium() is not None


if __name__ == "__main__" and not system_chromium() and not _install_with_apt():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
