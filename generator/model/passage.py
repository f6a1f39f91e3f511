"""A piece of prose that may hold a typed figure."""

from typing import NamedTuple


class Passage(NamedTuple):
    text: str
    line: int  # from 0, at the start of the body
    sentence: str = ""
