"""When a page is due, and what its last review covered."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Literal, NamedTuple

Status = Literal["ok", "due-soon", "overdue", "changed"]
Reads = Mapping[str, frozenset[str]]  # operator id → the rules that a page read
Recorded = Mapping[str, Mapping[str, str]]  # operator id → rule → its value at the stamp
Ledger = Mapping[str, Recorded]  # by a page's path within the content folder

LEDGER_FILE = "ledger.json"
LEDGER_FORMAT = 1


class Interval(NamedTuple):
    days: int
    months: int

    def after(self, start: date) -> date:
        """A month's end is clamped: a month after 31 January is February's last day."""
        year, month = divmod(start.year * 12 + start.month - 1 + self.months, 12)
        last = monthrange(year, month + 1)[1]
        return date(year, month + 1, min(start.day, last)) + timedelta(self.days)


class Change(NamedTuple):
    operator: str
    name: str
    rule: str = ""  # none: the operator is new to the page
    before: str = ""
    after: str = ""

    def __str__(self) -> str:
        if not self.rule:
            return f"{self.name} is new to this page"
        return f"{self.name}: {self.rule} moved from {self.before} to {self.after}"


class Review(NamedTuple):
    last_reviewed: date
    due: date
    status: Status
    changes: tuple[Change, ...]
    in_ledger: bool


class OldSource(NamedTuple):
    operator: str
    title: str
    read_on: date


class FileReview(NamedTuple):
    """One Markdown file, with all the pages that it makes."""

    source: str
    key: str  # in the ledger
    title: str
    address: str
    pages: int
    review: Review
    operators: tuple[str, ...]
    old_sources: tuple[OldSource, ...]
