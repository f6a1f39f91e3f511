"""The new bytes of a stamped page."""

import re
from datetime import date

from generator.model.content import PageFile
from generator.problems import InputError
from generator.reading import front_matter, yaml_tree
from generator.reading.text import clean, decode


def stamped(data: bytes, file: PageFile, today: date) -> bytes:
    """The same bytes, but for the value of `last_reviewed`. Its quotes stay."""
    decoded = decode(data, file.name)
    parts = front_matter.split(clean(decoded.text, file.name), file.name)
    values = {yaml_tree.key_name(str(key.value)): value for key, value in parts.tree([]).pairs}
    node, key_place = values["last_reviewed"], file.place("last_reviewed")
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", decoded.text)
    line, (start, end) = lines[node.place.line - 1], node.columns
    found = line.rfind(str(node.value), start, end)
    if found < 0 or node.place < key_place:
        cause = "the date is not written out after its key, on one line"
        example = "last_reviewed = 2026-09-23" if parts.is_toml else "last_reviewed: 2026-09-23"
        raise InputError(cause, f"Write it like “{example}”.", key_place)
    lines[node.place.line - 1] = f"{line[:found]}{today}{line[found + len(node.value) :]}"
    return decoded.encode("".join(lines))
