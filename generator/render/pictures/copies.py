"""Measuring a picture, naming its copies and making them, whatever its kind."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from generator.model.cache import digest
from generator.model.picture import Copy, Kind, Measure, PictureFile
from generator.problems import InputError, Place
from generator.reading.addresses import slug
from generator.reading.text import read_bytes
from generator.render.hosts import HASHED

MOST_BYTES = 50 * 1024 * 1024
ENDINGS: dict[Kind, str] = {"still": "webp", "animation": "webp", "drawing": "svg", "share": "jpg"}
NAME_LENGTH = 40


def measure(file: PictureFile) -> Measure:
    """Refuses a picture that is damaged or too large, before any time is spent on copies."""
    outcome = _measured(file)
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


@lru_cache(maxsize=4096)
def _measured(file: PictureFile) -> Measure | InputError:
    """A refusal is kept too, since every page of a family may show the same picture."""
    from generator.render.pictures import drawings, pixels  # Pillow is slow to import

    is_drawing = file.name.lower().endswith(".svg")
    try:
        with _bytes_of(file) as data:
            return drawings.measure(data) if is_drawing else pixels.measure(data)
    except InputError as error:
        return error


def copy_of(file: PictureFile, kind: Kind, width: int) -> Copy:
    """Its name changes with the original's bytes, so a page can give it before it is made."""
    stem = slug(os.path.basename(file.name).rpartition(".")[0])[:NAME_LENGTH] or "picture"
    mark = digest(file.digest, kind).hex()[:10]
    return Copy(file, kind, width, f"/{HASHED}/{stem}-{width}.{mark}.{ENDINGS[kind]}")


def make(copies: Sequence[Copy]) -> list[bytes]:
    """Those of one file, which is then decoded only once."""
    from generator.render.pictures import drawings, pixels

    with _bytes_of(copies[0].file) as data:
        if copies[0].kind == "drawing":
            return [drawings.cleaned(data)]
        return pixels.encode(data, [(copy.kind, copy.width) for copy in copies])


@contextmanager
def _bytes_of(file: PictureFile) -> Iterator[bytes]:
    try:
        if file.digest and os.path.getsize(file.name) > MOST_BYTES:
            cause = f"the picture is over the limit of {MOST_BYTES >> 20} MiB"
            raise InputError(cause, "Save a smaller copy.")
        yield read_bytes(file.name, MOST_BYTES)
    except InputError as error:
        raise InputError(error.cause, error.remedy, Place(file.name)) from None
