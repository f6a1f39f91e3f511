"""The new bytes of the ledger."""

import json
from collections.abc import Iterable

from generator.model.content import Content
from generator.model.review import LEDGER_FORMAT, FileReview


def ledger(content: Content, reviewed: Iterable[FileReview]) -> bytes:
    """All the rules of each operator used, so that a page which later reads more is covered."""
    pages = dict(content.ledger)
    for file in reviewed:
        pages[file.key] = {key: content.operators[key].values for key in file.operators}

    def dumped(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    # One line for each operator keeps a diff readable.
    entries = []
    for page, operators in sorted(pages.items()):
        lines = ",".join(f"\n   {dumped(key)}: {dumped(rules)}" for key, rules in operators.items())
        entries.append(f"  {dumped(page)}: {{{lines}\n  }}" if lines else f"  {dumped(page)}: {{}}")
    body = ",\n".join(entries)
    return f'{{\n "format": {LEDGER_FORMAT},\n "pages": {{\n{body}\n }}\n}}\n'.encode()
