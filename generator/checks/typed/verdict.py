"""Whether a number is a figure of the game, from its words and its value together."""

from fractions import Fraction
from functools import cached_property

from generator.checks.typed.lookup import Search
from generator.checks.typed.sentence import NEXT_TO, Number, Sentence
from generator.checks.typed.suggesting import suggestion
from generator.model.content import Content
from generator.model.document import Passage
from generator.model.game import Game
from generator.parsing.figures import Form

LOWEST_RTP = Fraction(80, 100)
LIKELY_RTP = Fraction(90, 100)  # from here up, the word "returns" alone is enough
HIGHEST_EDGE = 1 - LOWEST_RTP
FASTEST = 10  # a round multiplier up to this may be a speed or a zoom
LARGE = 1000  # a whole multiplier below this is more often a target than a cell


class Judge:
    def __init__(self, content: Content) -> None:
        self.games = list(content.games.values())

    def advice_for(
        self, passage: Passage, language: str, default_game: Game, subject: str
    ) -> tuple[str, bool] | None:
        """What to write in its place, and whether that gives the same figure today.

        Nothing, if it is no figure of the game. `subject` is what its page says that it is about.
        """
        sentence = Sentence(passage, language)
        if not sentence.number or not sentence.number.value:
            return None
        classifier = _Classifier(sentence, sentence.number, default_game, self.games)
        if classifier.is_about_another_game(subject):
            return None
        expression = classifier.expression()
        if expression.startswith("{{") and sentence.mention.form is Form.ONE_IN:
            expression = passage.text.replace(sentence.mention.digits, expression, 1)
        return (expression, not classifier.is_stale) if expression else None


class _Classifier:
    """Tells what kind of figure one number is.

    A figure that today's rules give needs little support from the words. A stale one matches
    nothing, so the words alone must show what it is.
    """

    def __init__(
        self, sentence: Sentence, number: Number, default_game: Game, games: list[Game]
    ) -> None:
        self.sentence, self.number, self.default_game = sentence, number, default_game
        self.search = Search(sentence, default_game, games)
        self.is_stale = False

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
            may_be_chance = is_precise and self.is_about_mines
            return self._suggest_if_current("chance", share) if may_be_chance else ""
        for cue in sentence.nearest_first("rtp", "edge", "chance"):
            if cue == "rtp" and share.value >= LOWEST_RTP:
                is_likely = share.value >= LIKELY_RTP or "rtp" in sentence.words
                return self._suggest("rtp", share) if is_likely or self.is_about_mines else ""
            if cue == "edge" and share.value <= HIGHEST_EDGE:
                return self._suggest("edge", share)
            if cue == "chance" and not self.is_off_topic:
                is_rate = sentence.after.startswith(" of the time") and self.number.places > 0
                if self.is_about_mines or is_rate:
                    return self._suggest("chance", share)
        if self.is_off_topic:
            return ""
        may_be_rtp = self.is_about_mines or self.number.places > 0 or not sentence.cues.is_known
        if may_be_rtp and (expression := self._suggest_if_current("rtp", share)):
            return expression
        if self.names_counts:
            return self._suggest("chance", share)
        is_distinctive = is_precise and self.number.value % 1 > 0
        return self._suggest_if_current("chance", share) if is_distinctive else ""

    def _multiplier(self, has_sign: bool) -> str:
        sentence, number = self.sentence, self.number
        pays = sentence.has("pays") and (has_sign or self.is_about_mines)
        of_a_bet = bool(sentence.cues.pattern("bet").search(sentence.after[:NEXT_TO]))
        is_chosen = bool(sentence.nearest_first("target", within=NEXT_TO))
        if self.is_off_topic and not self.names_counts:
            return ""
        if number.places >= 2 and (has_sign or pays or of_a_bet):
            is_round = number.value * 4 % 1 == 0  # as a speed or a target would be
            if is_round and (is_chosen or not (pays or of_a_bet or self.is_about_mines)):
                may_be_speed = number.value <= FASTEST
                return "" if may_be_speed else self._suggest_if_current("multiplier", number)
            return self._suggest("multiplier", number)
        if is_chosen or not (has_sign or pays or of_a_bet):
            return ""
        if number.value >= LARGE and not (pays or of_a_bet):
            return self._suggest_if_current("multiplier", number) if number.value % 100 else ""
        if number.value >= LARGE or number.places == 1:
            is_paid = pays or of_a_bet or self.names_counts
        else:
            is_paid = (pays or of_a_bet) and (self.names_counts or bool(sentence.heading))
        return self._suggest("multiplier", number) if is_paid else ""

    def _odds(self, field: str) -> str:
        sentence, number = self.sentence, self.number
        if self.is_off_topic:
            return ""
        if self.is_about_mines and (sentence.has("chance") or self.names_counts):
            return self._suggest(field, number)
        is_long = number.value > 100 and number.value % 1000 > 0
        is_distinctive = is_long or number.places >= (1 if sentence.has("chance") else 2)
        return self._suggest_if_current(field, number) if is_distinctive else ""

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
                return self._suggest("payout", number.over(sentence.bet))
            if cue == "pays" and (self.is_about_mines or sentence.heading):
                if is_money:
                    general = suggestion([], "payout", self.default_game, None)
                    return general if self.names_counts else ""
                if number.value >= 1 and (number.places or number.value > LARGE):
                    return self._suggest("multiplier", number)
            elif cue == "chance" and sentence.heading.startswith("1 "):
                return self._suggest("one_in", number)
            elif cue in ("rtp", "edge", "chance") and not is_money:
                is_a_count = cue == "chance" and not number.places  # under "Safe tiles", say
                is_a_share = (
                    cue == "rtp" or number.value < 1 or (sentence.heading and not is_a_count)
                )
                if is_a_share and (expression := self._percentage(share)):
                    return expression
        if number.places >= 2 and not is_money and sentence.has("mines", "picks"):
            return self._suggest_if_current("multiplier", number)
        return ""

    # What the sentence is about.

    @property
    def names_counts(self) -> bool:
        return bool(self.search.mines or self.search.picks)

    @cached_property
    def is_about_mines(self) -> bool:
        return self.sentence.has("mines", "picks", "game", "bet") or bool(self.search.named_games)

    def is_about_another_game(self, subject: str) -> bool:
        """Such as a slot, whose figures no operator's rules give."""
        if self.names_counts:
            return False
        if nearest := self.sentence.nearest_first("other_game", "mines"):
            return nearest[0] == "other_game"
        pattern = self.sentence.cues.pattern
        return bool(pattern("other_game").search(subject)) and not pattern("mines").search(subject)

    @cached_property
    def is_off_topic(self) -> bool:
        """Whether another subject stands nearer to the number than any word of Mines."""
        nearest = self.sentence.nearest_first("other_topic", "other_game", "mines", "picks")
        return nearest[:1] in (["other_topic"], ["other_game"])

    # From a figure to its expression.

    def _suggest_if_current(self, field: str, number: Number) -> str:
        """The expression, only if today's rules give this figure."""
        origins = self.search.matching(field, number)
        return suggestion(origins, field, self.default_game, self.sentence.bet) if origins else ""

    def _suggest(self, field: str, number: Number) -> str:
        """The expression for what the words show to be a figure, stale or not."""
        if self.is_off_topic and not self.names_counts and not self.search.named_games:
            return ""
        origins = self.search.intended(field, number)
        self.is_stale = not any(each.gives(number) for each in origins)
        return suggestion(origins, field, self.default_game, self.sentence.bet)
