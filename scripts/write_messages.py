"""Writes the list of built-in messages. With --check, fails if it is stale."""

import sys

from generator.languages import extraction
from generator.languages.catalogue import TEMPLATE


def main() -> None:
    wanted = extraction.template()
    if "--check" not in sys.argv:
        TEMPLATE.write_bytes(wanted)
    elif TEMPLATE.read_text("utf-8") != wanted.decode():
        sys.exit(f"{TEMPLATE.name} is stale. Run “make generated”.")


if __name__ == "__main__":
    main()
