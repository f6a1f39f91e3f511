"""A page on its way through the build: planned, filled, then finished."""

from fractions import Fraction
from typing import NamedTuple
from urllib.parse import quote

from generator.model.content import PageFile
from generator.model.operator import Operator
from generator.model.review import Reads

NOT_FOUND = "/404.html"


def file_of(address: str) -> str:
    """The output file that answers an address."""
    return (address + "index.html" if address.endswith("/") else address)[1:]


def root_of(address: str, base_path: str) -> str:
    """The way from a page to the site's root. `404.html` is served at any depth."""
    return base_path if address == NOT_FOUND else "../" * (address.count("/") - 1) or "./"


def url_of(base_url: str, address: str) -> str:
    return base_url + quote(address[1:])


class Plan(NamedTuple):
    file: PageFile
    address: str
    aliases: tuple[str, ...]
    operator: Operator
    mines: int | None
    rtp: Fraction | None


class Filled(NamedTuple):
    title: str
    description: str
    body: str
    reads: Reads
    scripts: tuple[str, ...]  # the client modules that its blocks need
    ads: bool
    lists_reviews: bool


class Finished(NamedTuple):
    """Small and free of shared objects, so that a worker process can hand it back."""

    key: str  # of its file
    address: str
    filled: Filled  # less the body
    html: bytes
    ids: frozenset[str]
    links: tuple[str, ...]
