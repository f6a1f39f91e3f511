"""The games of a dated post, as its stamp keeps them."""

from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from typing import Any

from generator import formatting
from generator.model.content import OtherGames, PlinkoTable
from generator.model.game import Claim, Game, Note, Source
from generator.model.review import NOT_GAMES, OTHER_GAMES, SETTINGS, Stamp
from generator.model.rule_values import EVERY_SUM, RULE_NAMES, UNSET, deserialize
from generator.odds import board
from generator.odds.rules import Rules
from generator.problems import InputError, Place


def details_of(game: Game) -> dict[str, Any]:
    """All that a page can show of a game, but for its rules, which every stamp keeps."""
    return {
        "own_name": game.own_name,
        "sources": [
            {
                "title": each.title,
                "basis": each.basis,
                "supports": each.supports,
                "url": each.url,
                "read_on": each.read_on and str(each.read_on),
                "disputed": each.disputed,
                "as_of": each.as_of and str(each.as_of),
            }
            for each in game.sources
        ],
        "claims": [[formatting.plain(each.multiplier), each.cell] for each in game.claims],
        "claims_source": game.claims_source,
        "notes": [note.text for note in game.notes],
        "params": game.params,
    }


def other_details_of(games: OtherGames) -> dict[str, Any]:
    tables = [[t.rows, t.risk, [*map(formatting.plain, t.multipliers)]] for t in games.plinko]
    return {"plinko": tables, "sources": [games.plinko_source, games.crash_source]}


class Snapshot:
    """Exclusions are never frozen: they come from `today`'s games."""

    def __init__(self, stamp: Stamp, today: Callable[[str], Game | None], place: Place) -> None:
        self.stamp, self.place = stamp, place
        self.settings = stamp.facts.get(SETTINGS, {})
        try:
            keys = (key for key in stamp.facts if key not in NOT_GAMES)
            self.games = {key: self._game(key, today(key)) for key in keys}
            self.other_games = self._other_games()
        except (ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError):
            remedy = "Restore it from version control."
            raise InputError("this post's stamp is damaged", remedy, place) from None

    def _game(self, key: str, now: Game | None) -> Game:
        then = self.stamp.facts[key]
        found = {name: deserialize(name, then.get(name, UNSET)) for name in RULE_NAMES}
        limit, currency = found["max_win"], self.settings.get("currency_label", "")
        sums = {name: found[name] for name in EVERY_SUM}
        rules = Rules(**sums | {"max_win": limit and limit.under(currency)})
        if not 0 < rules.mines[0] <= rules.mines[-1] < rules.tiles <= board.MAX_TILES:
            raise ValueError(key)
        details = self.stamp.details.get(key) or (details_of(now) if now else {})
        return Game(
            key,
            then["operator"],
            then.get("name") or (now.name if now else key),
            rules,
            details.get("own_name", ""),
            max_win=limit,
            upper_bound=found["upper_bound"],
            lowest_rtp=found["lowest_rtp"],
            full_rtp_until=found["full_rtp_until"],
            rtp_varies=found["rtp_varies"],
            scheme=found["scheme"],
            excludes=now.excludes if now else found["excludes"],
            sources=tuple(map(self._source, details.get("sources", ()))),
            claims=tuple(
                Claim(Fraction(multiplier), cell and (cell[0], cell[1]), self.place)
                for multiplier, cell in details.get("claims", ())
            ),
            claims_source=details.get("claims_source", ""),
            notes=tuple(Note(text, self.place) for text in details.get("notes", ())),
            params=details.get("params", {}),
        )

    def _source(self, kept: Mapping[str, Any]) -> Source:
        return Source(
            kept["title"],
            kept["basis"],
            dict(kept["supports"]),
            kept["url"],
            kept["read_on"] and date.fromisoformat(kept["read_on"]),
            self.place,
            tuple(kept["disputed"]),
            as_of=date.fromisoformat(kept["as_of"]) if kept.get("as_of") else None,
        )

    def _other_games(self) -> OtherGames | None:
        details = self.stamp.details.get(OTHER_GAMES)
        if not details:
            return None
        tables = tuple(
            PlinkoTable(int(rows), risk, tuple(map(Fraction, multipliers)))
            for rows, risk, multipliers in details["plinko"]
        )
        crash = deserialize("rtp", self.stamp.facts[OTHER_GAMES]["crash"])
        return OtherGames(crash, tables, *details["sources"])
