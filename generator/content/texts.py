"""Files that are kept as text for a later stage: snippets and catalogues."""

import unicodedata
from collections.abc import Iterator

from generator.content.folder import Folder
from generator.model.page_source import TextFile
from generator.problems import Place, reporting


def load_snippets(folder: Folder) -> dict[str, TextFile]:
    return dict(_texts(folder, "snippets", (".md", ".markdown")))


def load_catalogues(folder: Folder) -> dict[str, TextFile]:
    files = _texts(folder, "languages", (".po",))
    return {name[:-3].lower().replace("_", "-"): file for name, file in files}


def _texts(folder: Folder, top: str, suffixes: tuple[str, ...]) -> Iterator[tuple[str, TextFile]]:
    for key in folder.files(top, suffixes):
        place = Place(folder.name(key))
        with reporting(folder.problems, place):
            name = unicodedata.normalize("NFC", key.partition("/")[2])
            yield name, TextFile(folder.text(key), place)
