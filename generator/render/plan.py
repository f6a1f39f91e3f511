"""From Markdown files to the list of pages, each with its address."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from urllib.parse import unquote

from generator import formatting, limits
from generator.model.content import Content, PageFile
from generator.model.operator import Operator
from generator.model.page import NOT_FOUND, Plan
from generator.problems import InputError, Problem, quoted, reporting
from generator.reading.addresses import slug
from generator.render.expressions.evaluate import printed
from generator.render.expressions.figures import Figure
from generator.render.expressions.subjects import Subject
from generator.render.fill import fill_text
from generator.render.scope import Scope, Site, at_rtp

FORBIDDEN = re.compile(r"""[\\<>:"|?*#%]|/\.|\./|\.$""")


def plan_pages(site: Site, problems: list[Problem]) -> dict[str, Plan]:
    plans: dict[str, Plan] = {}
    taken: dict[str, PageFile] = {}
    for file in site.content.pages:
        with reporting(problems, file.place("each")):
            for member in _members(site.content, file):
                page = Scope(site, member)
                address = _address(page, file.path or _own_path(file), "path", taken)
                aliases = tuple(_address(page, each, "aliases", taken) for each in file.aliases)
                plans[address] = member._replace(address=address, aliases=aliases)
    return plans


def _members(content: Content, file: PageFile) -> Iterator[Plan]:
    each = file.each
    operators = list(content.operators.values()) if "operator" in each else [None]
    rtps = content.settings.rtp_levels if "rtp" in each else (None,)
    counts = [len((o or content.default_operator).rules.mines) for o in operators]
    size = len(rtps) * (sum(counts) if "mines" in each else len(operators))
    if size > limits.FAMILY_PAGES:
        cause = f"a family of {size:,} pages is over the limit of {limits.FAMILY_PAGES:,}"
        raise InputError(cause, "Drop one of the names from “each”.")
    for listed, rtp in product(operators, rtps):
        operator = _game(listed, rtp) or content.default_operator
        for mines in operator.rules.mines if "mines" in each else (None,):
            yield Plan(file, "", (), operator, mines, rtp)


def _game(operator: Operator | None, rtp: Fraction | None) -> Operator | None:
    """In a family of RTPs the figures are those of the member's RTP."""
    if rtp is None or (operator and operator.rules.rtp is None):
        return operator
    if operator is None:
        return at_rtp(rtp)
    if rtp == operator.rules.rtp:
        return operator
    return replace(operator, rules=replace(operator.rules, rtp=rtp, table={}), claims=())


def _own_path(file: PageFile) -> str:
    parts = file.key.rpartition(".")[0].split("/")[1:]
    parts = [".".join(filter(None, map(slug, part.split(".")))) for part in parts]
    if not all(parts):
        cause = "the file's name makes no address"
        raise InputError(cause, "Rename it, or give it a “path”.", file.place("path"))
    if parts == ["404"]:
        return NOT_FOUND
    members = [f"{{{{ {name} }}}}" for name in dict.fromkeys(file.each)]
    return "/".join(["", *(parts[:-1] if parts[-1] == "index" else parts), *members])


def _in_address(value: object, source: str) -> str:
    match value:
        case Subject(operator=Operator() as operator):
            return operator.id
        case Figure(value=Fraction() as exact, kind=kind):
            return formatting.plain(exact * 100 if kind == "rate" else exact)
    return slug(printed(value, source))


def _address(page: Scope, written: str, key: str, taken: dict[str, PageFile]) -> str:
    file = page.plan.file
    try:
        address = tidy_address(fill_text(written, page, _in_address))
    except InputError as error:
        raise InputError(error.cause, error.remedy, file.place(key)) from None
    if (other := taken.get(address.casefold())) is not None:
        cause = f"{other.name} has the address {address} too, letter case aside"
        remedy = "Rename one file, or give it another “path”."
        if other is file:
            cause = f"this file gives the address {address} more than once"
            remedy = "Put every name from “each” into its path and aliases, like {{ mines }}."
        raise InputError(cause, remedy, file.place(key))
    taken[address.casefold()] = file
    return address


def tidy_address(text: str) -> str:
    """From the root, and ending in a slash or in `.html`."""
    path = "/" + "-".join(unicodedata.normalize("NFC", unquote(text)).split())
    path = re.sub(r"/index\.html$", "/", path)
    path = re.sub("/+", "/", path if path.endswith((".html", ".htm")) else path + "/")
    if FORBIDDEN.search(path) or not path.isprintable():
        cause = f"{quoted(text)} is not an address within the site"
        raise InputError(
            cause, "Write it like /guides/mines/, without “..”, a host or punctuation."
        )
    longest = max(len(part.encode()) for part in path.split("/"))
    if longest > limits.ADDRESS_PART_BYTES or len(path) > 4 * limits.ADDRESS_PART_BYTES:
        raise InputError(f"the address {quoted(text)} is over the limit on length", "Shorten it.")
    return path
