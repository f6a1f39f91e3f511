"""What the blocks of one page share: its facts, its own game, and the tool that leads."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from generator import formatting, limits
from generator.facts.facts import Facts
from generator.facts.game import WatchedGame
from generator.languages.language import ENGLISH
from generator.model.messages import Message
from generator.model.page import is_not_found
from generator.model.printed import PrintedValue
from generator.model.review import Untrue
from generator.model.rule_values import OFFER, TABLE
from generator.odds.rules import Cell, Rules
from generator.problems import InputError, Place

OPENING_MINES, OPENING_PICKS = 3, 5


class Preset(NamedTuple):
    """Where a tool opens. Later blocks that show the same board follow its inputs."""

    id: str
    game: WatchedGame
    mines: int
    picks: int


class Choice(NamedTuple):
    """The game and the cell that a block is about."""

    game: WatchedGame
    rules: Rules
    cell: Cell


class Scope:
    def __init__(self, facts: Facts, own_blocks: Collection[str] = ()) -> None:
        self.facts, self.spec = facts, facts.spec
        self.own_blocks = own_blocks  # the names of the publisher's components
        self.in_body = False  # as against the front matter, which other pages' lists are made of
        self.place = Place(self.spec.file.name)  # of the expression in hand
        self.about: WatchedGame | None = None  # while one of its notes is filled
        self.preset: Preset | None = None  # of the latest calculator
        self.tool: Preset | None = None  # of the latest tool of any kind that has a game
        self.opens_with = ""
        self.blocks = 0
        self.ads = self.spec.file.ads
        self.boxed_sponsors: list[str] = []
        self.page_count = 1
        self.untrue: list[Untrue] = []
        self.printed: list[PrintedValue] = []
        self.shown = ""  # for the stamp: the board, say, that the block in hand shows
        self._printed_once: set[tuple[str, str]] = set()
        self._cells = 0

    @property
    def game(self) -> WatchedGame:
        """The page's own: its family's, or else the site's default."""
        if self.about:
            return self.about
        member, facts = self.spec.member, self.facts
        key = member.game or member.operator
        if member.rtp is None:
            return facts.game(key) if key else facts.default_game()
        if not key:
            return facts.usual_game(member.rtp)
        game = facts.game(key)
        return game if game.value("rtp") == "unpublished" else game.at(member.rtp)

    @property
    def shows_ads(self) -> bool:
        return self.ads and not is_not_found(self.spec.address)

    @property
    def block_id(self) -> str:
        """With a double hyphen, which no heading's anchor has."""
        return f"tool--{self.blocks}"

    def cell(self, game: WatchedGame, mines: int, picks: int, names: frozenset[str]) -> Cell:
        rules = game.read(names)
        if not game.offers(mines, picks):
            raise InputError(
                f"{self.spec.address or 'the page'} shows {mines} mines with {picks} picks, "
                f"which {game.name} does not offer",
                f"It has {formatting.span(game.read(OFFER).mines)} mines on {rules.tiles} tiles: "
                "choose another cell, or test odds(…).offered.",
            )
        return rules.cell(mines, picks)

    def choose(
        self,
        game: WatchedGame | None,
        mines: int | None = None,
        picks: int | None = None,
        names: frozenset[str] = TABLE,
    ) -> Choice:
        """A block's arguments, with the calculator's or the page's for those left out."""
        game = game or self.game
        rules = game.read(names | OFFER)
        usual_picks = self.preset.picks if self.preset else OPENING_PICKS
        near_mines, near_picks = rules.nearest(self.mines if mines is None else mines, usual_picks)
        mines = near_mines if mines is None else mines
        picks = near_picks if picks is None else picks
        self.shown = f"{game.id}, mines {mines}, picks {picks}"
        return Choice(game, rules, self.cell(game, mines, picks, names | OFFER))

    @property
    def mines(self) -> int:
        """The count that a block is about, unless it says otherwise."""
        return self.preset.mines if self.preset else self.spec.member.mines or OPENING_MINES

    def followed(self, game: WatchedGame, mines: int | None = None) -> Preset | None:
        preset = self.preset
        same = preset and preset.game == game and mines in (None, preset.mines)
        return preset if same else None

    def tracked(self, game: WatchedGame) -> Preset | None:
        """The tool above, if it opens with this game."""
        return self.tool if self.tool and self.tool.game == game else None

    def note_shown(self, messages: Iterable[Message]) -> None:
        """For figures that follow from no rule of today's. The words round them are left out."""
        figures = (", ".join(map(ENGLISH.text, each.values.values())) for each in messages)
        self.shown = "; ".join([self.shown, *figures]).lstrip("; ")

    def note_printed(self, printed: PrintedValue, *, once: bool = False) -> None:
        if once:
            if (printed.expression, printed.exact) in self._printed_once:
                return
            self._printed_once.add((printed.expression, printed.exact))
        self.printed.append(printed)

    def note_condition(self, source: str, is_true: bool, sides: str) -> None:
        if not is_true:
            self.untrue.append(Untrue(self.place, source, sides))

    @property
    def is_past_a_limit(self) -> bool:
        return self.blocks > limits.PAGE_BLOCKS or self._cells > limits.PAGE_CELLS

    def spend_cells(self, count: int) -> None:
        self._cells += count
        if self._cells > limits.PAGE_CELLS:
            cause = f"the page's tables are over the limit of {limits.PAGE_CELLS:,} cells"
            raise InputError(cause, "Split it.")


def is_home(scope: Scope) -> bool:
    """Its first view has a budget, so a script may be left to draw most of a large table."""
    return scope.spec.address == scope.facts.settings.root_of(scope.facts.language.tag)
