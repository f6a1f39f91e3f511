"""Links to a Markdown file, which lead to the page that it makes."""

from collections.abc import Mapping

from generator.model.content import PageFile
from generator.problems import Problem


def resolve(
    html: str, file: PageFile, addresses: Mapping[str, str], problems: list[Problem]
) -> str:
    """`addresses` gives the address of each file's page, by the file's key."""
    return html
