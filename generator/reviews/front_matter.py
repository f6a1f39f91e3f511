"""The lines that `stamp` changes in a page. Every other byte stays as it was saved."""

import re
from datetime import date

from generator.model.content import PageFile
from generator.parsing import front_matter, yaml_tree
from generator.parsing.text import clean, decode
from generator.problems import InputError

DATE_LINE = r"last_reviewed\W+\d{4}-\d\d-\d\d.*\n"
# Git's diff3 style adds the line as it was before both.
DATE_CONFLICT = re.compile(
    rf"^<{{7}}.*\n({DATE_LINE})(?:\|{{7}}.*\n{DATE_LINE})?={{7}}.*\n({DATE_LINE})>{{7}}.*\n",
    re.MULTILINE,
)


def stamped(data: bytes, file: PageFile, today: date, publish: bool = False) -> bytes:
    """With today as its `last_reviewed`, within the same quotes. To `publish` drops `draft`."""
    decoded = decode(data, file.name)
    parts = front_matter.split(clean(decoded.text, file.name), file.name)
    values = {yaml_tree.key_name(str(key.value)): value for key, value in parts.tree([]).pairs}
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", decoded.text)
    between = " = " if parts.is_toml else ": "

    def line_of(key: str, example: object) -> int:
        node, place = values[key], file.place(key)
        start, end = node.columns
        if node.place < place or str(node.value) not in lines[node.place.line - 1][start:end]:
            what = "the date" if key == "last_reviewed" else "the value"
            cause = f"{what} is not written out after its key, on one line"
            raise InputError(cause, f"Write it like “{key}{between}{example}”.", place)
        return node.place.line - 1

    added = ""
    if file.is_reviewed:
        at, node = line_of("last_reviewed", "2026-09-23"), values["last_reviewed"]
        found = lines[at].rfind(str(node.value), *node.columns)
        lines[at] = f"{lines[at][:found]}{today}{lines[at][found + len(node.value) :]}"
    else:
        added = f"last_reviewed{between}{today}"
    if added or (publish and "draft" in values):
        at = line_of("draft", "true")
        margin, end = re.findall(r"^([ \t]*)[^\r\n]*(.*)", lines[at], re.DOTALL)[0]
        if not re.match(r"\s*[\"']?draft\b", lines[at], re.IGNORECASE):
            cause = "“draft” shares its line with other keys"
            raise InputError(cause, "Give each key a line of its own.", file.place("draft"))
        lines[at] = ("" if publish else lines[at]) + (added and f"{margin}{added}{end}")
    return decoded.encode("".join(lines))


def without_date_conflict(data: bytes, name: str) -> bytes:
    """Where two branches stamped a page on different days, the earlier day stands for now."""
    decoded = decode(data, name)
    return decoded.encode(DATE_CONFLICT.sub(lambda found: min(found.groups()), decoded.text, 1))
