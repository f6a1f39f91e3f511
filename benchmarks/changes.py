"""What a publisher does between two builds."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from benchmarks.work import NEXT_DAY, Work, operator_pages


class Change(NamedTuple):
    title: str
    apply: Callable[[Work], Work]


def _page_added(work: Work) -> Work:
    return work._replace(prose=work.prose | {"news": "A new page.\n"})


def _page_edited(work: Work) -> Work:
    return work._replace(prose=work.prose | {"page0": f"{work.prose['page0']}\nOne more.\n"})


def _operator_edited(work: Work) -> Work:
    """Its RTP moves, and with it every multiplier on its pages."""
    last = work.tables[-1].operator
    others = [page for page in work.tables if page.operator != last]
    return work._replace(tables=others + operator_pages(last, Decimal(94)))


CHANGES = {
    "unchanged": Change("nothing changed", lambda work: work),
    "new-day": Change("a new day", lambda work: work._replace(today=NEXT_DAY)),
    "page-added": Change("a page added", _page_added),
    "page-edited": Change("one page edited", _page_edited),
    "operator-edited": Change("one operator edited", _operator_edited),
}
