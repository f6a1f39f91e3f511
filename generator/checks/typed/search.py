"""Choosing among the ways to get a figure, by the operator and counts that its sentence names."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, product

from generator.checks.typed.lookup import RATES, Origin, gives, named_cells, shortlist
from generator.checks.typed.remedy import MOST_CHOICES
from generator.checks.typed.sentence import Number, Sentence
from generator.model.game import Game


class Search:
    def __init__(self, sentence: Sentence, home: Game, games: list[Game]) -> None:
        self.sentence, self.home, self.games = sentence, home, games

    @cached_property
    def named_games(self) -> list[Game]:
        text = self.sentence.as_written
        return [
            game
            for game in self.games
            if game.name in text
            and not game.is_reference
            and re.search(rf"(?<!\w){re.escape(game.name)}(?!\w)", text)
        ]

    @cached_property
    def mines(self) -> list[int]:
        return self.sentence.counts("mines")

    @cached_property
    def picks(self) -> list[int]:
        return self.sentence.counts("picks")

    def meant(self, field: str, number: Number) -> list[Origin]:
        """A stale figure gives nothing, or another cell by chance: then the words decide."""
        origins, named = self.giving(field, number), self._named_origins(field)
        fits = any(each.cell is None or each.cell[0] in self.mines for each in origins)
        return origins if fits else named or origins

    def _named_origins(self, field: str) -> list[Origin]:
        """What the words ask for, whatever the number."""
        games = self.named_games or [self.home]
        if field in RATES:
            return [Origin(game, field) for game in games]
        if len(self.mines) != 1 or len(self.picks) != 1:
            return []
        return list(named_cells(field, [(self.mines[0], self.picks[0])], games))

    def giving(self, field: str, number: Number) -> list[Origin]:
        """The likeliest ways to get the number, from the first group of games that has any."""
        fields = [field]
        if field == "multiplier":
            fields = ["fair", field] if "fair" in self.sentence.words else [field, "fair"]
            fields += ["unrounded"] if number.places > 2 else []
        elif field == "chance":
            fields += ["loss", "next_tile"]
        groups = [self.named_games] if self.named_games else [[self.home], self.games]
        searches = (self._named_cells, self._half_named_cells) if self.mines or self.picks else ()
        for search, each_field, games in product((*searches, shortlist), fields, groups):
            if found := _confirmed(search(each_field, number, games), number):
                return found
        return []

    def _named_cells(self, field: str, _number: Number, games: list[Game]) -> Iterator[Origin]:
        return named_cells(field, list(product(self.mines, self.picks)), games)

    def _half_named_cells(self, field: str, number: Number, games: list[Game]) -> Iterator[Origin]:
        for origin in shortlist(field, number, games):
            if origin.cell and (origin.cell[0] in self.mines or origin.cell[1] in self.picks):
                yield origin


def _confirmed(origins: Iterable[Origin], number: Number) -> list[Origin]:
    """No more than it takes to know that there are too many to suggest."""
    return list(islice((each for each in origins if gives(each, number)), MOST_CHOICES + 1))
