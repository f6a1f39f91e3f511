"""What is wrong with a finished page, before its line in the Markdown has been found."""

from typing import NamedTuple

from generator.problems import Level


class Fault(NamedTuple):
    url: str  # by which to find the line
    cause: str
    remedy: str
    level: Level = "error"
