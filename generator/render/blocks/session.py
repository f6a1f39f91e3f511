"""Many rounds of one board: the opening answer, exactly."""

from fractions import Fraction
from math import ceil

from markupsafe import Markup

from generator import formatting
from generator.model.operator import Operator
from generator.odds import sessions
from generator.odds.sessions import Session
from generator.render.blocks import entries, plot
from generator.render.blocks.entries import Entry
from generator.render.blocks.tool import BET, BET_PLACES, View, tool
from generator.render.scope import Scope

ROUNDS, RUN = 100, 5
MOST_BARS = 40
UNDRAWN = Fraction(1, 2000)  # at each end


def session(
    page: Scope,
    mines: int | None = None,
    picks: int | None = None,
    operator: Operator | None = None,
) -> Markup:
    operator, cell = page.choose(operator, mines, picks)
    run = sessions.losing_run(cell.chance, ROUNDS, RUN)
    view: View = {"rounds": ROUNDS, "run": RUN, "run-chance": formatting.session_chance(run)}
    view |= dict.fromkeys(("x-start", "x-end", "y-middle", "y-top"), "")
    rows: list[tuple[Entry, ...]] = []
    if price := cell.price:
        result = sessions.session(cell.chance, price.paid, ROUNDS)
        nets = [BET * (wins * price.paid - ROUNDS) for wins in range(ROUNDS + 1)]
        texts = [formatting.signed(net, BET_PLACES) for net in nets]
        low, high = result.middle()
        expected = BET * ROUNDS * (1 - cell.chance * price.paid)
        picture, rows = _picture(result, texts)
        view |= picture | {
            "ahead": formatting.session_chance(result.ahead),
            "level": formatting.session_chance(result.level),
            "behind": formatting.session_chance(result.behind),
            "expected-loss": formatting.money(expected, BET_PLACES),
            "wagered": formatting.fixed(BET * ROUNDS, BET_PLACES),
            "low": texts[low],
            "high": texts[high],
            "break-even": result.break_even,
            "reachable": result.break_even <= ROUNDS,
        }
    inputs = {"rounds": str(ROUNDS), "run": str(RUN)}
    return tool(page, "session", operator, cell, view, inputs, rows=rows)


def _picture(result: Session, nets: list[str]) -> tuple[View, list[tuple[Entry, ...]]]:
    """Bars of equal width, one of which starts at break-even so that none mixes loss with gain."""
    first, last = result.wins_at(UNDRAWN), result.wins_at(1 - UNDRAWN)
    width = ceil((last - first + 1) / MOST_BARS)
    first -= (first - result.break_even) % width
    bars = [(max(at, 0), min(at + width - 1, ROUNDS)) for at in range(first, last + 1, width)]
    total = sum(result.weights)
    chances = [Fraction(sum(result.weights[a : b + 1]), total) for a, b in bars]
    top = Fraction(ceil(max(chances) * 50), 50)
    points = [((at + 0.5) / len(bars), float(each / top)) for at, each in enumerate(chances)]
    losing = sum(end < result.break_even for _, end in bars)
    view: View = {
        "x-start": nets[bars[0][0]],
        "x-end": nets[bars[-1][1]],
        "y-middle": formatting.percent(top / 2, 0),
        "y-top": formatting.percent(top, 0),
        "behind-bars": plot.stems(points[:losing]),
        "ahead-bars": plot.stems(points[losing:]),
    }
    columns = (
        [entries.heading(a if a == b else f"{a}–{b}") for a, b in bars],
        [Entry(nets[a] if a == b else f"{nets[a]} … {nets[b]}") for a, b in bars],
        entries.aligned(map(formatting.session_chance, chances)),
    )
    return view, list(zip(*columns, strict=True))
