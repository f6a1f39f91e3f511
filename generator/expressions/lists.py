"""Ordering and filtering a list by a field of its items."""

from datetime import date
from fractions import Fraction

from generator.blocks.scope import Scope
from generator.expressions.recording import NAMES_A_PAGE, name_of, record
from generator.expressions.values import Absent, Param, Subject, as_list
from generator.languages.language import ENGLISH
from generator.model.figure import Figure
from generator.model.messages import Joined, Message, Money, PublisherText
from generator.parsing import numbers
from generator.problems import InputError, quoted

# Numbers come before text, where a field holds some of each.
Key = tuple[int, Fraction | str]


def sorted_(scope: Scope, items: object, field: str = "", reverse: object = False) -> list[object]:
    """Equal items keep their order, and those that lack the field go last either way."""
    keyed = [(_key(_field(scope, each, field)), each) for each in as_list(items)]
    having = [(key, each) for key, each in keyed if key]
    having.sort(key=lambda pair: pair[0], reverse=bool(reverse))
    return [each for _, each in having] + [each for key, each in keyed if not key]


def where(scope: Scope, items: object, field: str, value: object) -> list[object]:
    """Those whose field equals the value, or is a list that holds it."""

    def fits(found: object) -> bool:
        if isinstance(found, list):
            return any(map(fits, found))
        if isinstance(value, bool):
            return bool(found) == value
        return _key(found) is not None and _key(found) == _key(value)

    return [each for each in as_list(items) if fits(_field(scope, each, field))]


def _field(scope: Scope, item: object, path: str) -> object:
    value = item
    for name in filter(None, path.split(".")):
        if isinstance(value, Subject):
            value = value.field(name)
        elif value is item:
            cause = f"the items of this list have no fields, and so no {quoted(path)}"
            raise InputError(cause, "Leave the field out.")
        else:
            return None
    if NAMES_A_PAGE.match(name := name_of(item)):
        # A game's rules are on record once they are read, but another page's params are not.
        record(scope, f"{name}.{path}", value, once=True)
    return value


def _key(value: object) -> Key | None:
    match value:
        case None | Absent() | "" | Figure(value=None):
            return None
        case Figure(value=Fraction() as number):
            return 0, number
        case Money():
            return _key(value.figure)
        case bool():
            return 0, Fraction(value)
        case Param() if (typed := _number(value)) is not None:
            return 0, typed
        case date():
            return 1, value.isoformat()
        case Subject(game=game) if game:
            return 1, game.id
        case str() | Message() | PublisherText() | Joined():
            return 1, ENGLISH.text(value).casefold()
    raise InputError("only figures, text and dates can be ordered or matched", "Choose a field.")


def _number(text: str) -> Fraction | None:
    """Such as 9.5, -2, 1,000 or 97%."""
    sign, scale = -1 if text.startswith(("-", "−")) else 1, 100 if text.endswith("%") else 1
    readings = numbers.readings(text.lstrip("-−").removesuffix("%"))
    return next((sign * each / scale for each in readings.values()), None)
