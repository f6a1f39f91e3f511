"""`ledger.json`, which `stamp` writes: the operator rules that each review covered."""

import json

from generator import limits
from generator.content.folder import Folder
from generator.model.review import LEDGER_FILE, LEDGER_FORMAT, Ledger
from generator.problems import InputError, Place, reporting

RESTORE = "Restore it from version control, or delete it, review every page and stamp them."


def load_ledger(folder: Folder) -> Ledger:
    key = folder.one(LEDGER_FILE, ("",))
    with reporting(folder.problems, Place(folder.name(LEDGER_FILE))):
        return _parse(folder.shared_text(key, limits.LEDGER_BYTES), folder.name(key)) if key else {}
    return {}


def _parse(text: str, name: str) -> Ledger:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = Place(name, getattr(error, "lineno", 1))
        raise InputError("the ledger is not valid JSON", RESTORE, place) from None
    if not isinstance(data, dict) or not _strings_at(data.get("pages"), 3):
        raise InputError("the ledger is damaged", RESTORE)
    if data.get("format") != LEDGER_FORMAT:
        raise InputError("another version wrote this ledger", "Upgrade mines-odds.")
    pages: Ledger = data["pages"]
    return pages


def _strings_at(value: object, depth: int) -> bool:
    if not depth:
        return isinstance(value, str)
    return isinstance(value, dict) and all(_strings_at(v, depth - 1) for v in value.values())
