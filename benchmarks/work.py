"""The pages that every generator must make. The figures here owe nothing to `generator`."""

import random
from decimal import ROUND_HALF_UP, Decimal
from math import comb
from typing import NamedTuple

TILES = 25
DAY, NEXT_DAY, DUE = "2026-01-15", "2026-01-16", "2026-04-15"
MENU = ("guide", "rules", "sources", "about")
# Every site has these few short pages, besides those that it is measured on.
STANDING_PAGES = dict.fromkeys((*MENU, "privacy"), "A short page.\n")
VOCABULARY = "board tile mine pick chance round payout rule source review table figure edge return"
TABLE_PROSE = (
    "One pick is safe {chance} of the time and pays {multiplier} at {rtp} RTP. "
    "The table gives every later pick, and any mine on the way loses the bet."
)


class TablePage(NamedTuple):
    operator: str
    mines: int
    rtp: str
    rows: list[list[str]]  # picks, paid, chance, 1 in, fair, next tile

    @property
    def path(self) -> str:
        return f"{self.operator}/{self.mines}"

    @property
    def title(self) -> str:
        return f"{self.operator} with {self.mines} mines"

    @property
    def sentence(self) -> str:
        return TABLE_PROSE.format(chance=self.rows[0][2], multiplier=self.rows[0][1], rtp=self.rtp)

    @property
    def fields(self) -> dict[str, object]:
        """All that a peer's layout needs, worked out for it."""
        own = {"path": self.path, "title": self.title, "description": self.sentence}
        return {**self._asdict(), **own, "reviewed": DAY, "due": DUE}


class Work(NamedTuple):
    tables: list[TablePage]
    prose: dict[str, str]  # path → Markdown
    today: str = DAY


def _fixed(value: Decimal, places: int) -> str:
    return f"{value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP):,f}"


def _percent(top: int, bottom: int) -> str:
    value = Decimal(100 * top) / bottom
    places = 2 if value >= 1 else 4 if 100 * value >= 1 else 1 - value.adjusted()
    return f"{_fixed(value, places)}%" if top else "0%"


def _row(rtp: Decimal, mines: int, picks: int) -> list[str]:
    safe, every = comb(TILES - mines, picks), comb(TILES, picks)
    fair = Decimal(every) / safe
    return [
        str(picks),
        _fixed(rtp * every / safe / 100, 2) + "×",
        _percent(safe, every),
        _fixed(fair, max(0, 2 - fair.adjusted())),
        _fixed(fair, 2) + "×",
        _percent(TILES - mines - picks, TILES - picks),
    ]


def operator_pages(operator: str, rtp: Decimal) -> list[TablePage]:
    def rows(mines: int) -> list[list[str]]:
        return [_row(rtp, mines, picks) for picks in range(1, TILES - mines + 1)]

    return [TablePage(operator, mines, f"{rtp}%", rows(mines)) for mines in range(1, TILES)]


def tables(operators: int) -> Work:
    """Each operator has its own RTP, so no two share a multiplier table."""
    rtps = {f"casino{number}": Decimal(9900 - number) / 100 for number in range(operators)}
    return Work([page for each in rtps.items() for page in operator_pages(*each)], STANDING_PAGES)


def prose(pages: int) -> Work:
    """About 600 words each, with headings, emphasis, links and a list."""
    dice = random.Random(1)

    def words(count: int) -> str:
        return " ".join(dice.choices(VOCABULARY.split(), k=count))

    def section(number: int) -> str:
        link = f"[{words(2)}](https://example.com/{number})"
        first = f"{words(25).capitalize()} *{words(2)}* {words(25)} {link}."
        second = f"{words(30).capitalize()} **{words(2)}** {words(30)}."
        items = "".join(f"- {words(10)}\n" for _ in range(3))
        return f"## Part {number}\n\n{first}\n\n{second}\n\n{items}"

    bodies = {f"page{n}": "\n".join(map(section, range(4))) for n in range(pages)}
    return Work([], bodies | STANDING_PAGES)
