"""An operator: a brand, which runs one game or more."""

from typing import NamedTuple

from generator.model.game import Game


class Operator(NamedTuple):
    id: str
    name: str
    games: tuple[Game, ...]  # its default game first, whose key is the operator's id
    hosts: tuple[str, ...] = ()

    @property
    def excludes(self) -> tuple[str, ...]:
        return self.games[0].excludes
