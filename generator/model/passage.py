"""A number in prose that may be a typed figure, and the words round it."""

from typing import NamedTuple


class Passage(NamedTuple):
    text: str  # the number, with its sign or unit
    line: int  # from 0, at the start of the body
    before: str = ""  # its sentence, up to it
    after: str = ""
    heading: str = ""  # in a table: of its column and of its row
    row: str = ""  # in a table: the row's first cells, each with its heading, as in "3 Mines"
