"""Whether a number is a figure of the game, from its words and its value together."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import islice, product

from generator.checks.typed.lookup import RATES, Origin, gives, named_cells, shortlist
from generator.checks.typed.remedy import MOST_CHOICES, advice
from generator.checks.typed.sentence import NEXT_TO, Number, Sentence
from generator.model.content import Content
from generator.model.game import Game
from generator.model.passage import Passage
from generator.reading.figures import Form

LOWEST_RTP = Fraction(80, 100)
LIKELY_RTP = Fraction(90, 100)  # from here up, the word "returns" alone is enough
HIGHEST_EDGE = 1 - LOWEST_RTP
LARGE = 1000  # a whole multiplier below this is more often a target than a cell


class Judge:
    def __init__(self, content: Content) -> None:
        self.games = list(content.games.values())

    def expression_for(self, passage: Passage, language: str, home: Game) -> str:
        """What to write in its place; nothing, if it is no figure of the game."""
        sentence = Sentence(passage, language)
        if not sentence.number or not sentence.number.value:
            return ""
        expression = _Case(sentence, sentence.number, home, self.games).expression()
        if expression.startswith("{{") and sentence.mention.form is Form.ONE_IN:
            return passage.text.replace(sentence.mention.digits, expression, 1)
        return expression


class _Case:
    """A figure that today's rules give needs little support from the words. A stale one matches
    nothing, so the words alone must show what it is.
    """

    def __init__(self, sentence: Sentence, number: Number, home: Game, games: list[Game]) -> None:
        self.sentence, self.number, self.home, self.games = sentence, number, home, games

    def expression(self) -> str:
        form = self.sentence.mention.form
        if self.sentence.comes_after("other_lead"):
            return ""
        if form is Form.PERCENT:
            return self._percentage(self.number.over(100))
        if self.sentence.is_followed_by("other_unit"):
            return ""
        if form in (Form.MULTIPLIER, Form.TIMES):
            return self._multiplier(has_sign=form is Form.MULTIPLIER)
        if form in (Form.ONE_IN, Form.AGAINST):
            return self._odds("one_in" if form is Form.ONE_IN else "against")
        return self._without_a_unit(is_money=form is Form.MONEY)

    # Each kind of figure.

    def _percentage(self, share: Number) -> str:
        sentence, is_precise = self.sentence, self.number.places >= 2
        if share.value >= 1:
            return ""
        if sentence.is_followed_by("other_unit"):
            return self._current("chance", share) if is_precise and self.is_about_mines else ""
        for cue in sentence.nearest_first("rtp", "edge", "chance"):
            if cue == "rtp" and share.value >= LOWEST_RTP:
                is_likely = share.value >= LIKELY_RTP or "rtp" in sentence.words
                return self._figure("rtp", share) if is_likely or self.is_about_mines else ""
            if cue == "edge" and share.value <= HIGHEST_EDGE:
                return self._figure("edge", share)
            if cue == "chance" and not self.is_off_topic:
                is_rate = "of the time" in sentence.after and self.number.places > 0
                if self.is_about_mines or (is_rate and self._current("chance", share)):
                    return self._figure("chance", share)
        if self.is_off_topic:
            return ""
        may_be_rtp = self.is_about_mines or self.number.places > 0 or not sentence.cues.is_known
        if may_be_rtp and (expression := self._current("rtp", share)):
            return expression
        if self.named_counts:
            return self._figure("chance", share)
        is_distinctive = is_precise and self.number.value % 1 > 0
        return self._current("chance", share) if is_distinctive else ""

    def _multiplier(self, has_sign: bool) -> str:
        sentence, number = self.sentence, self.number
        pays = sentence.has("pays") and (has_sign or self.is_about_mines)
        of_a_bet = bool(sentence.cues.pattern("bet").search(sentence.after[:NEXT_TO]))
        is_chosen = bool(sentence.nearest_first("target", within=NEXT_TO))
        if self.is_off_topic and not self.named_counts:
            return ""
        if number.places >= 2 and (has_sign or pays or of_a_bet):
            is_round = number.value * 4 % 1 == 0  # as a speed or a target would be
            if is_round and (is_chosen or not (pays or of_a_bet or self.is_about_mines)):
                return self._current("multiplier", number) if number.value > LARGE else ""
            return self._figure("multiplier", number)
        if is_chosen or not (has_sign or pays or of_a_bet):
            return ""
        if number.value >= LARGE and not (pays or of_a_bet):
            return self._current("multiplier", number) if number.value % 100 else ""
        if number.value >= LARGE or number.places == 1:
            is_paid = pays or of_a_bet or self.named_counts
        else:
            is_paid = (pays or of_a_bet) and (self.named_counts or bool(sentence.heading))
        return self._figure("multiplier", number) if is_paid else ""

    def _odds(self, field: str) -> str:
        sentence, number = self.sentence, self.number
        if self.is_off_topic:
            return ""
        if self.is_about_mines and (sentence.has("chance") or self.named_counts):
            return self._figure(field, number)
        is_long = number.value > 100 and number.value % 1000 > 0
        is_distinctive = is_long or number.places >= (1 if sentence.has("chance") else 2)
        return self._current(field, number) if is_distinctive else ""

    def _without_a_unit(self, is_money: bool) -> str:
        """Only a word beside it, or the heading over it, can say what it is."""
        sentence, number = self.sentence, self.number
        if self.is_off_topic or any(map(sentence.is_followed_by, ("mines", "picks", "game"))):
            return ""
        cues = sentence.nearest_first("pays", "bet", "rtp", "edge", "chance", within=NEXT_TO)
        if cues[:1] == ["bet"] and sentence.is_the_bet:
            return ""
        share = number if number.value < 1 else number.over(100)
        for cue in cues:
            if cue == "pays" and sentence.bet:
                return self._payout(sentence.bet)
            if cue == "pays" and (self.is_about_mines or sentence.heading):
                if is_money:
                    return advice([], "payout", self.home, None) if self.named_counts else ""
                if number.value >= 1 and (number.places or number.value > LARGE):
                    return self._figure("multiplier", number)
            elif cue == "chance" and sentence.heading.startswith("1 "):
                return self._figure("one_in", number)
            elif cue in ("rtp", "edge", "chance") and not is_money:
                is_a_share = sentence.heading or number.value < 1 or cue == "rtp"
                if is_a_share and (expression := self._percentage(share)):
                    return expression
        if number.places >= 2 and not is_money and sentence.has("mines", "picks"):
            return self._current("multiplier", number)
        return ""

    def _payout(self, bet: Fraction) -> str:
        return self._figure("payout", self.number.over(bet))

    # What the sentence is about.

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

    @property
    def named_counts(self) -> bool:
        return bool(self.mines or self.picks)

    @cached_property
    def is_about_mines(self) -> bool:
        return self.sentence.has("mines", "picks", "game", "bet") or bool(self.named_games)

    @cached_property
    def is_off_topic(self) -> bool:
        """Whether another subject stands nearer to the number than any word of Mines."""
        nearest = self.sentence.nearest_first("other_topic", "mines", "picks")
        return nearest[:1] == ["other_topic"]

    # From a figure to its expression.

    def _current(self, field: str, number: Number) -> str:
        """The expression, only if today's rules give this figure."""
        origins = self._origins(field, number)
        return advice(origins, field, self.home, self.sentence.bet) if origins else ""

    def _figure(self, field: str, number: Number) -> str:
        """The expression for what the words show to be a figure, stale or not."""
        if self.is_off_topic and not self.named_counts and not self.named_games:
            return ""
        origins = self._origins(field, number)
        named = self._named_origins(field)
        if named and not any(each.cell is None or each.cell[0] in self.mines for each in origins):
            origins = named
        return advice(origins, field, self.home, self.sentence.bet)

    def _named_origins(self, field: str) -> list[Origin]:
        """What the words ask for, whatever the number."""
        games = self.named_games or [self.home]
        if field in RATES:
            return [Origin(game, field) for game in games]
        if len(self.mines) != 1 or len(self.picks) != 1:
            return []
        return list(named_cells(field, [(self.mines[0], self.picks[0])], games))

    def _origins(self, field: str, number: Number) -> list[Origin]:
        """The likeliest ways to get the number, from the first group of games that has any."""
        fields = [field]
        if field == "multiplier":
            fields = ["fair", field] if "fair" in self.sentence.words else [field, "fair"]
            fields += ["unrounded"] if number.places > 2 else []
        groups = [self.named_games] if self.named_games else [[self.home], self.games]
        searches = (self._named_cells, self._half_named_cells) if self.named_counts else ()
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
