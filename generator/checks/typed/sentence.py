"""One number as its language reads it, and what the words round it say."""

import re
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from generator.checks.typed.vocabulary import Cues
from generator.model.document import Passage
from generator.parsing import numbers
from generator.parsing.figures import NUMBER, Mention, mentions

NEXT_TO = 30  # characters: about as far as "pays you a total of" reaches
BESIDE = 10  # and as far as the amount in "bets of US$ 10"
cues_of = cache(Cues)


class Number(NamedTuple):
    value: Fraction
    places: int  # the decimals that it was typed with
    step: Fraction  # what one unit of its last digit is worth

    def shows(self, exact: Fraction) -> bool:
        """Whether a writer could get it from `exact`, by rounding it or cutting it short."""
        return -self.step / 2 <= exact - self.value < self.step

    def over(self, divisor: Fraction | int) -> "Number":
        return Number(self.value / divisor, self.places, self.step / divisor)


@cache
def decimal_mark(language: str) -> str:
    if language.partition("-")[0] == "en":
        return "."
    from generator.languages import cldr  # Babel is slow to import

    locale = cldr.locale_of(language)
    return cldr.conventions(language, locale).notation.decimal if locale else "."


def read_number(digits: str, language: str) -> Number | None:
    """By the language's own decimal mark, or the other one where only that makes sense."""
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), digits)  # from any script
    readings = numbers.readings(digits)
    own = decimal_mark(language)
    mark = own if own in readings else next(iter(readings), None)
    if mark is None:
        return None
    places = len(digits.partition(mark)[2])
    return Number(readings[mark], places, Fraction(1, 10**places))


class Sentence:
    """A cue is the name of an entry in a `Vocabulary`."""

    def __init__(self, passage: Passage, language: str) -> None:
        self.language, self.cues = language, cues_of(language)
        self.before, self.after = passage.before.lower(), passage.after.lower()
        self.heading = passage.heading.lower()
        self.as_written = f"{passage.row}, {passage.heading}: {passage.before}#{passage.after}"
        self.words = self.as_written.lower()
        self.mention: Mention = list(mentions(passage.text))[-1]

    @cached_property
    def number(self) -> Number | None:
        number = read_number(self.mention.digits, self.language)
        if number and self.mention.in_millions:
            return number.over(Fraction(1, 10**6))
        return number

    def has(self, *cues: str) -> bool:
        return any(self.cues.pattern(cue).search(self.words) for cue in cues)

    def comes_after(self, cue: str) -> bool:
        before = self.before.rstrip()
        return any(each.end() == len(before) for each in self.cues.pattern(cue).finditer(before))

    def is_followed_by(self, cue: str) -> bool:
        return bool(self.cues.pattern(cue).match(self.after.lstrip(" -")))

    def nearest_first(self, *cues: str, within: int = 1000) -> list[str]:
        """Those of `cues` that are in the sentence, or in the headings of its cell."""
        distances = {cue: self._distance(cue) for cue in cues}
        near = {cue: far for cue, far in distances.items() if far is not None and far <= within}
        return sorted(near, key=near.__getitem__)

    def _distance(self, cue: str) -> int | None:
        pattern = self.cues.pattern(cue)
        distances = [len(self.before) - found.end() for found in pattern.finditer(self.before)]
        distances += [
            found.start() for text in (self.after, self.heading) if (found := pattern.search(text))
        ]
        return min(distances, default=None)

    def counts(self, cue: str) -> list[int]:
        """The counts of mines, or of picks, that it names."""
        found = []
        for word in self.cues.counted(cue).findall(self.words):
            if word.isdecimal() and len(word) <= 2:
                found.append(int(word))
            found += [n for n, name in enumerate(self.cues.counts, 1) if name.fullmatch(word)]
        return list(dict.fromkeys(found))

    @property
    def is_the_bet(self) -> bool:
        distance = self._distance("bet")
        return distance is not None and distance <= self._other_amount[0]

    @property
    def bet(self) -> Fraction | None:
        """The amount that is staked, if another number gives it."""
        number = read_number(self._other_amount[1], self.language)
        return number and number.value

    @cached_property
    def _other_amount(self) -> tuple[int, str]:
        """How far from the word "bet" the closest other number stands, and its digits."""
        gaps = (
            (max(amount.start() - word.end(), word.start() - amount.end()), amount[0])
            for word in self.cues.pattern("bet").finditer(self.words)
            for amount in NUMBER.finditer(self.words)
        )
        return min((*gaps, (BESIDE, "")))
