"""Files as editors save them, to text."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.problems import InputError, Place

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
LINE_END = re.compile(r"\r\n?")
UTF8_SEQUENCE = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}")
SAVE_AS_UTF8 = "Save the file as UTF-8."


class Decoded(NamedTuple):
    """Text with its own line ends, and what it takes to get the same bytes back."""

    text: str
    encoding: str
    mark: bytes

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def read_bytes(path: Path | str, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        details = os.stat(path)
        if not stat.S_ISREG(details.st_mode):
            raise InputError("this is not an ordinary file", "Put a file in its place.")
        if details.st_size > limit:
            raise InputError(f"the file is over the limit of {limit >> 20} MiB", "Split it.")
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise InputError(cause, "Check its name and permissions.") from None


def decode(data: bytes, name: str) -> Decoded:
    mark, encoding = next((m for m in MARKS if data.startswith(m[0])), (b"", _guess(data)))
    body = data[len(mark) :]
    try:
        return Decoded(body.decode(encoding), encoding, mark)
    except UnicodeDecodeError as error:
        place = Place(name, body.count(b"\n", 0, error.start) + 1)
    if mark or encoding != "utf-8" or UTF8_SEQUENCE.search(body):
        raise InputError("the file mixes encodings or is damaged", SAVE_AS_UTF8, place)
    try:
        return Decoded(body.decode("cp1252"), "cp1252", b"")
    except UnicodeDecodeError:
        raise InputError("the file is not UTF-8 or Windows-1252", SAVE_AS_UTF8, place) from None


def clean(text: str, name: str) -> str:
    """One kind of line end and of accent, and no character that HTML or XML could not hold."""
    text = LINE_END.sub("\n", text).removesuffix("\x1a").replace("\f", " ")
    if found := CONTROL.search(text):
        place = Place(name, text.count("\n", 0, found.start()) + 1)
        cause = f"the text holds the control character U+{ord(found[0]):04X}"
        raise InputError(cause, "Delete it, and save the file as UTF-8.", place)
    return unicodedata.normalize("NFC", text.lstrip("\ufeff"))


def read_text(path: Path | str, name: str, limit: int = limits.FILE_BYTES) -> str:
    return clean(decode(read_bytes(path, limit), name).text, name)


def _guess(data: bytes) -> str:
    """UTF-16 with no mark shows itself by the zero half of its first character."""
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
