"""The programs on the cheat sheet, with what the real checker makes of them."""

from pathlib import Path
from typing import Any, NamedTuple

from ..checker.in_process import check_in_process
from ..checker.judge import Exercise
from ..checker.report import Report
from ..i18n import language


class Lesson(NamedTuple):
    source: str
    report: Report

    @classmethod
    def of(cls, name: str, exercise: Exercise = "list") -> "Lesson":
        path = Path(__file__).with_name("lessons") / language() / "programs" / f"{name}.py"
        source = path.read_text("utf-8")
        return cls(source, check_in_process(source, exercise))

    def traces(self, sizes: range) -> list[dict[str, Any] | None]:
        return [check_in_process(self.source, "list", disks).trace for disks in sizes]
