"""From a multiplier seen to its RTP: the opening example."""

from fractions import Fraction

from generator import formatting
from generator.blocks.scope import Scope
from generator.blocks.tool import board_address, calculator_address, tool
from generator.blocks.view import Block, View
from generator.facts.game import WatchedGame
from generator.model import figure
from generator.model.figure import Figure
from generator.model.messages import Joined, Message, Printable
from generator.model.rule_values import TABLE
from generator.odds import board, inference
from generator.odds.inference import Reading, RtpSpan
from generator.odds.rounding import Rounding, rounded

BETWEEN = Message("{low} {low_sign} RTP {high_sign} {high}")  # each sign is < or ≤
SUMMARY_PLACES = 2


class Findings(View):
    lowest: Figure
    highest: Figure
    pinned: bool  # the two print alike
    matches: Printable
    near_matches: Printable
    any_match: bool
    ruled_out: Printable
    linked: bool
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
    groups: dict[str, list[WatchedGame]] = {"exact": [], "cent-low": [], "different": []}
    for each in scope.facts.games_on(tiles):
        if (theirs := each.read(TABLE)).rtp:
            groups[inference.agreement(theirs, reading)].append(each)
    telling = inference.most_telling(spans, tiles, places)
    lowest = min(span.low for span in spans.values())
    highest = max(span.high for span in spans.values())
    findings = Findings(
        lowest=figure.rate(lowest, SUMMARY_PLACES),
        highest=figure.rate(highest, SUMMARY_PLACES),
        pinned=rounded(lowest * 100, SUMMARY_PLACES) == rounded(highest * 100, SUMMARY_PLACES),
        matches=_names(groups["exact"]),
        near_matches=_names(groups["cent-low"]),
        any_match=bool(groups["exact"] or groups["cent-low"]),
        ruled_out=_names(groups["different"]),
        linked=bool(calculator_address(scope)),
        next_mines=telling[0] if telling else None,
        next_picks=telling[1] if telling else None,
        next_chance=figure.chance(board.chance(tiles, *telling)) if telling else None,
    )

    def links(games: list[WatchedGame]) -> list[tuple[Printable, str]]:
        return [(each.label, board_address(scope, each, cell)) for each in games]

    return tool(
        scope,
        "which_rtp",
        choice,
        findings,
        *(_ends(rule, span) for rule, span in spans.items()),
        inputs={"seen": ""},
        shown=formatting.fixed(reading.shown, places, ""),
        between=BETWEEN,
        calculator=calculator_address(scope),
        matching=links(groups["exact"]),
        nearly_matching=links(groups["cent-low"]),
    )


def _names(games: list[WatchedGame]) -> Printable:
    return Joined(tuple(game.label for game in games)) if games else ""


def _ends(rule: Rounding, span: RtpSpan) -> dict[str, Printable]:
    def between(low: Printable, high: Printable) -> Message:
        low_sign, high_sign = ("≤" if has_end else "<" for has_end in (span.has_low, span.has_high))
        return Message(BETWEEN.english, low=low, low_sign=low_sign, high_sign=high_sign, high=high)

    return {
        rule: between(figure.rate(span.low, 4), figure.rate(span.high, 4)),
        f"{rule}-exact": between(str(span.low), str(span.high)),
    }
