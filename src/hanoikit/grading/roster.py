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
_PAPERWORK = (".xlsx", ".xls", ".ods", ".csv", ".html", ".json", ".md", ".txt", ".xml", ".yml")


class Submission(NamedTuple):
    name: str
    items: list[Item]


def submissions_in(items: list[Item], depth: int = 1) -> list[Submission]:
    """With a `depth` above 1, the students are in folders for their groups."""
    items = _unwrapped(items)
    platforms = [each for each in _PLATFORMS if not _merges_everyone(each, items)]
    students: dict[tuple[str, str], list[Item]] = {}
    for item in items:
        group = item.parts[: min(depth, len(item.parts)) - 1]
        own = item._replace(parts=item.parts[len(group) :])
        if not (item.is_folder and len(item.parts) < depth):
            name, identity = _student(own, platforms)
            students.setdefault(("/".join([*group, name]), identity), []).append(own)
    namesakes = Counter(name for name, _id in students)
    found = [
        Submission(f"{name} ({identity})" if namesakes[name] > 1 and identity else name, own)
        for (name, identity), own in students.items()
    ]
    return sorted(found, key=lambda each: (each.name.casefold(), each.name))


def _is_program(name: str) -> bool:
    return name.lower().endswith(PROGRAM_SUFFIXES)


def _merges_everyone(platform: re.Pattern[str], items: list[Item]) -> bool:
    """`hanoi_2026_101_anna.py` only looks like a platform's name: all would be student 2026."""
    matches = [platform.fullmatch(each.parts[0]) for each in items if _is_program(each.parts[0])]
    identities = [match["id"] for match in matches if match]
    return len(identities) > 1 and len(set(identities)) == 1


def _unwrapped(items: list[Item]) -> list[Item]:
    """Without the folders that hold the whole class, and the paperwork beside those."""
    while True:
        items = [each for each in items if each.parts and not _is_platform_file(each)]
        # A refused path says nothing about how the archive is laid out.
        work = [each for each in items if not (each.problem or _is_paperwork(each))]
        tops = {each.parts[0] for each in work}
        if len(tops) != 1 or not _holds_a_class(top := tops.pop(), work):
            return items
        inner = (each for each in items if not _is_paperwork(each))
        items = [each._replace(parts=each.parts[each.parts[0] == top :]) for each in inner]


def _is_platform_file(item: Item) -> bool:
    return "/".join(item.parts).lower() in _PLATFORM_FILES


def _is_paperwork(item: Item) -> bool:
    return len(item.parts) == 1 and item.parts[0].lower().endswith(_PAPERWORK)


def _holds_a_class(folder: str, items: list[Item]) -> bool:
    """One student's folder has its name from the platform, or has one program and no folders."""
    inside = [each for each in items if len(each.parts) > 1]
    has_folders = any(each.is_folder or len(each.parts) > 2 for each in inside)
    several = sum(_is_program(each.parts[1]) for each in inside) > 1
    return (has_folders or several) and not any(each.fullmatch(folder) for each in _PLATFORMS)


def _student(item: Item, platforms: list[re.Pattern[str]]) -> tuple[str, str]:
    top = item.parts[0]
    for platform in platforms:
        if match := platform.fullmatch(top):
            return match["name"], match["id"]
    if (item.is_folder or len(item.parts) > 1) and not top.lower().endswith(".zip"):
        return top, ""
    return re.sub(r"(?<=.)(\.py)?\.\w{1,5}$", "", top), ""
