"""From a multiplier seen to its RTP: the opening example."""

from fractions import Fraction

from generator import formatting
from generator.blocks.scope import Scope
from generator.blocks.tool import tool
from generator.blocks.view import Block, View
from generator.model import figure
from generator.model.figure import Figure
from generator.model.rule_values import TABLE
from generator.model.words import Joined, Printable
from generator.odds import board, inference
from generator.odds.inference import Reading, RtpSpan
from generator.odds.rounding import Rounding


class Findings(View):
    lowest: Figure
    highest: Figure
    matches: str
    near_matches: str
    any_match: bool
    ruled_out: str
    next_mines: int | None
    next_picks: int | None
    next_chance: Figure | None
    example: bool = True
    answered: bool = True
    explained: bool = True
    generous: bool = False
    grouped: None = None


def which_rtp(scope: Scope) -> Block:
    game = scope.game if scope.game.read(TABLE).rtp else scope.facts.usual_game(Fraction(1))
    _, rules, cell = choice = scope.choose(game)
    tiles, places = rules.tiles, max(2, rules.decimals)
    reading = Reading(cell.mines, cell.picks, cell.price.shown if cell.price else Fraction(1))
    spans = {rule: inference.interval(reading, tiles, places, rule) for rule in Rounding}
    groups: dict[str, list[str]] = {"exact": [], "cent-low": [], "different": []}
    for each in scope.facts.games_on(tiles):
        if (theirs := each.read(TABLE)).rtp:
            groups[inference.agreement(theirs, reading)].append(each.name)
    telling = inference.most_telling(spans, tiles, places)
    findings = Findings(
        lowest=figure.rate(min(span.low for span in spans.values()), 2),
        highest=figure.rate(max(span.high for span in spans.values()), 2),
        matches=", ".join(groups["exact"]),
        near_matches=", ".join(groups["cent-low"]),
        any_match=bool(groups["exact"] or groups["cent-low"]),
        ruled_out=", ".join(groups["different"]),
        next_mines=telling[0] if telling else None,
        next_picks=telling[1] if telling else None,
        next_chance=figure.chance(board.chance(tiles, *telling)) if telling else None,
    )
    ends = (_ends(rule, span) for rule, span in spans.items())
    shown = formatting.fixed(reading.shown, places, "")
    return tool(scope, "which_rtp", choice, findings, *ends, inputs={"seen": ""}, shown=shown)


def _ends(rule: Rounding, span: RtpSpan) -> dict[str, Printable]:
    def sign(included: bool) -> str:
        return "≤" if included else "<"

    between = f" {sign(span.has_low)} RTP {sign(span.has_high)} "
    rounded = Joined((figure.rate(span.low, 4), figure.rate(span.high, 4)), between)
    return {rule: rounded, f"{rule}-exact": f"{span.low}{between}{span.high}"}
