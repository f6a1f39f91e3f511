"""The pictures outside `static/`, which are looked for only once a page asks for one."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from hashlib import file_digest
from pathlib import Path

from generator.content.folder import Folder
from generator.model.picture import PictureFile


class PictureFiles(Mapping[str, PictureFile]):
    """By their path within the content folder."""

    def __init__(self, content_folder: Path) -> None:
        # Loading the pages has already reported what is wrong with their folders.
        self._folder = Folder(content_folder, [])

    @cached_property
    def _names(self) -> dict[str, str]:
        folder = self._folder
        return {unicodedata.normalize("NFC", key): folder.name(key) for key in folder.pictures()}

    def __getitem__(self, key: str) -> PictureFile:
        name = self._names[key]
        # A file that cannot be read is reported by the page that shows it.
        with suppress(OSError), open(name, "rb") as file:
            return PictureFile(name, file_digest(file, "sha256").hexdigest())
        return PictureFile(name, "")

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
