"""What each review covered."""

from collections.abc import Mapping
from typing import Any, NamedTuple

LEDGER_FILE = "ledger.json"  # says which format the folder is in; format 1 held everything
LEDGER_FOLDER = "ledger"
LEDGER_FORMAT = 2
FORMAT_1_STAMPS = f"{LEDGER_FOLDER}/format-1.json"
TABLES_FOLDER = f"{LEDGER_FOLDER}/tables"


def stamp_file(page_key: str) -> str:
    """Each page has its own, so that git can merge the stamps of different pages."""
    return f"{LEDGER_FOLDER}/{page_key.partition('/')[2]}.json"


class Stamp(NamedTuple):
    facts: Mapping[str, Mapping[str, str]]  # subject → name → its value on the day
    file: str  # the key of the file that holds it
    addresses: tuple[str, ...] = ()
    original: str = ""  # of a translation: a digest of the text that it translates
    details: Mapping[str, Any] = {}  # of a dated post: the rest of what it shows of each game


class Ledger(NamedTuple):
    stamps: Mapping[str, Stamp] = {}  # by `stamp_file`
    # A game's key → a source's reading → the table as it was when that reading was first stamped.
    tables: Mapping[str, Mapping[str, str]] = {}
