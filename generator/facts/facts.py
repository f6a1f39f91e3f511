"""What one page may know, and the record of what it asked."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from fractions import Fraction
from typing import Any

from generator.facts.game import WatchedGame
from generator.facts.site import Fingerprints, Query, Site
from generator.facts.snapshot import Snapshot
from generator.model.content import OtherGames
from generator.model.figure import Figure
from generator.model.game import USUAL_GAME, Game
from generator.model.history import ON, game_on
from generator.model.page import Listing, PageSpec
from generator.model.page_source import PageSource, TextFile
from generator.model.review import (
    EVERY_GAME,
    LISTED,
    LISTS,
    NOT_GAMES,
    OTHER_GAMES,
    SETTINGS,
    FileReview,
    Reads,
    Stamp,
    lists_holding,
)
from generator.model.rule_values import UNSET
from generator.problems import InputError, Place, nearest, quoted


class Facts:
    """`reads` gives the page's review status, and `fingerprints` tell when its cache is stale.

    A dated post is answered from its stamp, wherever that has the answer.
    """

    def __init__(self, site: Site, spec: PageSpec, listed_by: str = "") -> None:
        """`listed_by` is the key of a dated post that shows this page's title, as of its day."""
        self._site, self.spec = site, spec
        self.language = site.languages[spec.file.language]
        # All of site.yaml is in every page's cache key.
        self.settings = site.content.settings_in[self.language.tag]
        self._asked: dict[Query, None] = {}
        self._reads: dict[str, set[str]] = {}
        self._counting = True
        self.priced: dict[str, None] = {}  # the keys of the games whose RTP was read
        self._noted: dict[str, set[str]] = {}
        self._as_of = spec.file.key if spec.file.review_in is None else listed_by
        self.stamp: Stamp | None = self.ask("stamp", spec.file.key)
        self._snapshot = self._read_snapshot()

    @property
    def reads(self) -> Reads:
        """In order, since a set would print, and so be fingerprinted, differently in each run."""
        return {subject: tuple(sorted(names)) for subject, names in self._reads.items()}

    @property
    def fingerprints(self) -> Fingerprints:
        return tuple((query, self._site.fingerprint(query)) for query in self._asked)

    @contextmanager
    def unreviewed(self) -> Iterator[None]:
        """For reads that put no figure on the page, such as a condition that every build tests."""
        before, self._counting = self._counting, False
        try:
            yield
        finally:
            self._counting = before

    @contextmanager
    def noting_reads(self, reads: dict[str, set[str]]) -> Iterator[dict[str, set[str]]]:
        """Adds to `reads` all that is read meanwhile, new to the page or not."""
        self._noted = reads
        try:
            yield reads
        finally:
            self._noted = {}

    def ask(self, *query: object) -> Any:
        self._asked[query] = None
        return self._site.answer(query)

    def ask_for_review(self) -> None:
        """A review also looks at the games that have left the page's lists, or could join them."""
        for name in self._reads.get(LISTS, ()):
            for key in self.ask("game_keys", name):
                self.ask("game", key)
        for key in self.stamp.facts if self.stamp and LISTS in self._reads else ():
            self.ask("game", key)
        for key in self._reads.keys() - NOT_GAMES:
            self.ask("game", key)

    # Games.

    def game(self, key: str) -> WatchedGame:
        found = self._find(key)
        if found is None:
            remedy = nearest(key, self.ask("game_keys", EVERY_GAME))
            raise InputError(f"there is no operator {quoted(key)}", remedy)
        self._reads.setdefault(key, set())
        return WatchedGame(found, self._record)

    def game_on(self, game: WatchedGame, day: date) -> WatchedGame:
        """As the sources then had it. A stamp holds it apart, so today's rules can move."""
        key = f"{game.present_key}{ON}{day}"
        if self._find(key) is None:
            game_on(self._find(game.present_key) or USUAL_GAME, day, "")  # which says why not
        return self.game(key)

    def default_game(self) -> WatchedGame:
        return self.game(self._setting("default_operator"))

    def usual_game(self, rtp: Fraction) -> WatchedGame:
        return WatchedGame(USUAL_GAME, self._record, rtp)

    def games(self, list_name: str = EVERY_GAME) -> list[WatchedGame]:
        """One of the lists that `lists_holding` names. Joining or leaving it is a change."""
        self._record(LISTS, [list_name])
        snapshot = self._snapshot
        if snapshot and list_name in snapshot.stamp.facts.get(LISTS, {}):
            then = (game for key, game in snapshot.games.items() if ON not in key)
            keys = [game.key for game in then if list_name in lists_holding(game.values)]
        else:
            keys = self.ask("game_keys", list_name)
        for key in keys:
            self._record(key, [LISTED])
        return [self.game(key) for key in keys]

    def games_on(self, tiles: int) -> list[WatchedGame]:
        return self.games(f"tiles={tiles}")

    def games_of(self, operator_id: str) -> list[WatchedGame]:
        return self.games(f"operator={operator_id}")

    def choices(self) -> Sequence[Game]:
        """What a tool's selector offers. Only the game that the tool opens with counts as read."""
        games: Sequence[Game] = self.ask("every_game")
        return games

    def other_games(self) -> OtherGames | None:
        self._record(OTHER_GAMES, ("crash", "plinko"))
        found: OtherGames | None = self.ask("other_games")
        return (self._snapshot and self._snapshot.other_games) or found

    def pays_site(self, game: WatchedGame) -> bool:
        return game.operator_id in self.ask("paying_games").values()

    def source_dates(self) -> set[date | None]:
        """When each rule that the page has read was last reported. None stands for undated."""
        games = ((self._find(key), names) for key, names in self._reads.items())
        return {
            day
            for game, names in games
            if game
            for rule, day in game.last_reported.items()
            if rule in names
        }

    # Settings that can move a figure.

    def default_bet(self) -> Figure:
        typed, value = self.settings.default_bet, Fraction(self._setting("default_bet"))
        return typed if value == typed.value else Figure(value)

    def minimum_age(self) -> int:
        self._record(SETTINGS, ["minimum_age"])
        return self.settings.minimum_age

    def currency(self) -> str:
        label = self._setting("currency_label")
        return "" if label == UNSET else label

    # Other pages and files.

    def page_for(self, address: str) -> tuple[str, str] | None:
        """The address and language of the page that this page's reader should get."""
        found: tuple[str, str] | None = self.ask("page_for", address, self.language.tag)
        return found

    def has_page(self, address: str) -> bool:
        return bool(self.page_for(address.partition("#")[0]))

    def family_page(self, kind: str, value: str) -> str:
        """The address of a tag's, an author's or an operator's page, if there is one."""
        for language in dict.fromkeys((self.language.tag, self.settings.languages[0])):
            if address := self.ask("family_page", language, kind, value):
                return str(address)
        return ""

    def listing(self, address: str) -> Listing | None:
        """A page to be shown in this one's body, with any figures that its title holds."""
        found: Listing | None = self.ask("listing", address, self._as_of)
        for subject, names in found.reads if found else ():
            # A new page in a list is no change, but a dated post may show no figure of today's.
            if self.stamp is None or subject in self.stamp.facts or self._as_of:
                self._record(subject, names)
        return found

    def title_of(self, address: str) -> str:
        """For the menu and the breadcrumb, which name pages that carry their own stamps."""
        found: Listing = self.ask("listing", address, "")
        return found.title

    def reviews(self) -> Sequence[FileReview]:
        found: Sequence[FileReview] = self.ask("reviews")
        return found

    def snippet(self, name: str) -> TextFile:
        found: TextFile | None = self.ask("snippet", name, self.language.tag)
        if found is None:
            remedy = nearest(name, self.ask("snippet_names"), "Create it in snippets/.")
            raise InputError(f"there is no snippet {quoted(name)}", remedy)
        return found

    def source(self) -> PageSource:
        found: PageSource = self.ask("source", self.spec.file.key)
        return found

    def place_of(self, *spellings: str) -> Place:
        """Where this page's writer typed something, for a problem's sake."""
        return self.source().place_of(*spellings)

    def _find(self, key: str) -> Game | None:
        today: Game | None = self.ask("game", key)
        return (self._snapshot and self._snapshot.games.get(key)) or today

    def _setting(self, name: str) -> str:
        self._record(SETTINGS, [name])
        return (self._snapshot and self._snapshot.settings.get(name)) or self.settings.values[name]

    def _record(self, subject: str, names: Iterable[str]) -> None:
        if not subject or not self._counting:
            return
        names = set(names)
        if "rtp" in names:
            names.add("upper_bound")  # which qualifies every price
            self.priced[subject] = None
        for reads in (self._reads, self._noted):
            reads.setdefault(subject, set()).update(names)
        if "max_win" in names:
            self._record(SETTINGS, ["currency_label"])

    def _read_snapshot(self) -> Snapshot | None:
        stamp, content = self.ask("stamp", self._as_of), self._site.content
        if stamp is None or stamp.damage:
            return None
        return Snapshot(stamp, content.game, Place(f"{content.folder}/{stamp.file}"))
