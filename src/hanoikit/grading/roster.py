"""Which files belong to which student."""

import re
from collections import Counter
from typing import NamedTuple

from .intake import PROGRAM_SUFFIXES, Item

# How platforms name a student's file or folder. `id` tells namesakes apart.
_PLATFORMS = [
    re.compile(pattern)
    for pattern in (
        r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_.*",  # Moodle
        r".+?_(?P<name>(?P<id>[^_]+))_(?:attempt|poging)_\d{4}-.*",  # Blackboard
        r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- .*",  # Brightspace
        r"(?P<name>[^_]+)(?:_(?:late|LATE))?_(?P<id>\d{3,})_\d{3,}_.*",  # Canvas
    )
]
_PLATFORM_FILES = ("index.html", "grades.csv", "submission_metadata.yml", "readme.txt", "readme.md")


class Submission(NamedTuple):
    name: str
    items: list[Item]


def submissions_in(items: list[Item]) -> list[Submission]:
    students: dict[tuple[str, str], list[Item]] = {}
    for item in _unwrapped(items):
        students.setdefault(_student(item), []).append(item)
    namesakes = Counter(name for name, _id in students)
    found = [
        Submission(f"{name} ({identity})" if namesakes[name] > 1 and identity else name, own)
        for (name, identity), own in students.items()
    ]
    return sorted(found, key=lambda each: (each.name.casefold(), each.name))


def _unwrapped(items: list[Item]) -> list[Item]:
    """Without the folders that hold the whole class."""
    while True:
        items = [
            each
            for each in items
            if each.parts and "/".join(each.parts).lower() not in _PLATFORM_FILES
        ]
        # A refused path says nothing about how the archive is laid out.
        sound = [each for each in items if not each.problem]
        tops = {each.parts[0] for each in sound}
        if len(tops) != 1 or not _holds_a_class(top := tops.pop(), sound):
            return items
        items = [each._replace(parts=each.parts[each.parts[0] == top :]) for each in items]


def _holds_a_class(folder: str, items: list[Item]) -> bool:
    """One student's folder has its name from the platform, or has a single file in it."""
    inside = {each.parts[1:] for each in items} - {()}
    lone_program = len(inside) == 1 and min(inside)[0].lower().endswith(PROGRAM_SUFFIXES)
    return bool(inside) and not lone_program and not any(p.fullmatch(folder) for p in _PLATFORMS)


def _student(item: Item) -> tuple[str, str]:
    top = item.parts[0]
    for platform in _PLATFORMS:
        if match := platform.fullmatch(top):
            return match["name"], match["id"]
    if (item.is_folder or len(item.parts) > 1) and not top.lower().endswith(".zip"):
        return top, ""
    return re.sub(r"(?<=.)(\.py)?\.\w{1,5}$", "", top), ""
