"""`.mines-odds.json`: the originals that a project's files came from.

It tells a file that the publisher edited from one whose original has moved on.
"""

import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from generator.parsing.text import read_text
from generator.problems import InputError, Place

NAME = ".mines-odds.json"
FORMAT = 1
# That release recorded nothing. scripts/record_release.py makes its record from git.
FIRST_RELEASE = Path(__file__).with_name("release-0.1.0.json")
RESTORE = "Restore it from version control."


@dataclass(frozen=True)
class Provenance:
    version: str  # of the program that last ran `init` or `upgrade`
    language: str = ""  # as given to `init`
    requirements: list[str] = field(default_factory=list)  # the lines that are ours
    files: dict[str, str] = field(default_factory=dict)  # each original's digest

    def encode(self) -> bytes:
        record = {"format": FORMAT, **asdict(self), "files": dict(sorted(self.files.items()))}
        return (json.dumps(record, indent=1) + "\n").encode()


def read(project: Path) -> Provenance:
    path = project / NAME if os.path.lexists(project / NAME) else FIRST_RELEASE
    name = str(path)
    try:
        record = json.loads(read_text(path, name))
    except InputError as error:
        raise InputError(error.cause, RESTORE, error.place or Place(name)) from None
    except (ValueError, RecursionError) as error:
        place = Place(name, getattr(error, "lineno", 1))
        raise InputError("this is not valid JSON", RESTORE, place) from None
    match record:
        case {"format": int(other)} if other > FORMAT:
            raise InputError("a later version wrote this file", "Install that one.", Place(name))
        case {
            "version": str(version),
            "language": str(language),
            "requirements": list(lines),
            "files": dict(files),
        } if all(isinstance(each, str) for each in (*lines, *files.values())):
            return Provenance(version, language, lines, files)
    raise InputError("this record is damaged", RESTORE, Place(name))


def is_later(version: str, than: str) -> bool:
    def numbers(text: str) -> list[int]:
        return [int(each) for each in re.findall(r"[0-9]{1,9}", text)[:3]]

    return numbers(version) > numbers(than)
