"""From a multiplier seen to its RTP: the opening example."""

from fractions import Fraction

from markupsafe import Markup

from generator import formatting
from generator.odds import board, inference
from generator.odds.inference import Interval, Reading
from generator.odds.rounding import Rounding
from generator.render.blocks.tool import View, tool
from generator.render.scope import Scope, at_rtp


def which_rtp(page: Scope) -> Markup:
    operator, cell = page.choose(page.operator if page.operator.rules.rtp else at_rtp(Fraction(1)))
    tiles, places = operator.rules.tiles, max(2, operator.rules.decimals)
    reading = Reading(cell.mines, cell.picks, cell.price.shown if cell.price else Fraction(1))
    spans = {rule: inference.interval(reading, tiles, places, rule) for rule in Rounding}
    groups: dict[str, list[str]] = {"exact": [], "cent-low": [], "different": []}
    for each in page.site.content.operators.values():
        if each.rules.tiles == tiles and page.read(each).rtp:
            groups[inference.agreement(each.rules, reading)].append(each.name)
    telling = inference.most_telling(spans, tiles, places)
    view: View = {
        "example": True,
        "answered": True,
        "explained": True,
        "lowest": formatting.percent(min(span.low for span in spans.values())),
        "highest": formatting.percent(max(span.high for span in spans.values())),
        "matches": ", ".join(groups["exact"]),
        "near-matches": ", ".join(groups["cent-low"]),
        "any-match": bool(groups["exact"] or groups["cent-low"]),
        "ruled-out": ", ".join(groups["different"]),
    }
    if telling:
        chance = formatting.chance(board.chance(tiles, *telling))
        view |= {"next-mines": telling[0], "next-picks": telling[1], "next-chance": chance}
    for rule, span in spans.items():
        view |= _ends(rule, span)
    shown = formatting.fixed(reading.shown, places, "")
    return tool(page, "which_rtp", operator, cell, view, {"seen": ""}, shown=shown)


def _ends(rule: Rounding, span: Interval) -> View:
    def sign(included: bool) -> str:
        return "≤" if included else "<"

    low, high = (formatting.percent(end, 4) for end in (span.low, span.high))
    between = f"{sign(span.has_low)} RTP {sign(span.has_high)}"
    return {rule: f"{low} {between} {high}", f"{rule}-exact": f"{span.low} {between} {span.high}"}
