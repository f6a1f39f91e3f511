"""Files as editors save them, to text."""

import codecs
import os
import re
import stat
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.parsing.merge_conflicts import refuse_conflicts
from generator.problems import InputError, Place

BOM = "\ufeff"
# What Windows' programs write, when it is not UTF-8.
OTHER_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
LINE_END = re.compile(r"\r\n?")
SAVE_AS_UTF8 = (
    "Open it in the program that wrote it, and save it as UTF-8: "
    "in Notepad, under Save as, Encoding; in Excel, as “CSV UTF-8”."
)
SAVE_AS_CSV = "Save the sheet as CSV (in Excel, “CSV UTF-8”), and use that file."
OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")  # a zip, and the older kind
DOCUMENT_ENDINGS = (".doc", ".docx", ".odt", ".pages", ".md", ".markdown")
PICTURES = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
CHARSET = re.compile(rb"Content-Type:.{0,40}charset=([\w-]+)")


class Decoded(NamedTuple):
    """Text with its own line ends, and what it takes to get the same bytes back."""

    text: str
    encoding: str

    def encode(self, text: str) -> bytes:
        mark = BOM if self.text.startswith(BOM) else ""
        return (mark + text.removeprefix(BOM)).encode(self.encoding)


def read_bytes(path: Path | str, limit: int = limits.FILE_BYTES) -> bytes:
    return _within_limit(start_of(path, limit), limit)


def start_of(path: Path | str, limit: int) -> bytes:
    """The whole file, or one byte more than the limit."""
    try:
        details = os.stat(path)
        if not stat.S_ISREG(details.st_mode):
            raise InputError("this is not an ordinary file", "Put a file in its place.")
        if details.st_size <= limit:
            with open(path, "rb", buffering=0) as whole:  # a buffer would only slow this
                return whole.readall()
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise InputError(cause, "Check its name and permissions.") from None


def _within_limit(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise InputError(f"the file is over the limit of {limit >> 20} MiB", "Split it.")
    return data


def decode(data: bytes, name: str) -> Decoded:
    # Sound UTF-8 is never put to the library, which takes a short “2×” for “2Ã—”.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data[:4]:
            return Decoded(data.decode(), "utf_8")
    from charset_normalizer import from_bytes

    # By default it samples a few chunks, and takes Markdown's punctuation for damage.
    found = from_bytes(
        data, steps=1, chunk_size=len(data), threshold=0.7, cp_isolation=OTHER_ENCODINGS
    ).best()
    if found is None:
        cause = "the file is not UTF-8, UTF-16, UTF-32 or Windows-1252"
        raise InputError(cause, SAVE_AS_UTF8, Place(name))
    encoding = found.encoding
    if found.bom:  # naming the byte order keeps it when the file is written back
        encoding += "_le" if data.startswith(codecs.BOM_LE) else "_be"
    return Decoded(data.decode(encoding), encoding)


def clean(text: str, name: str) -> str:
    """One kind of line end and of accent, and no character that HTML or XML could not hold."""
    text = LINE_END.sub("\n", text).removesuffix("\x1a").replace("\f", " ")
    if found := CONTROL.search(text):
        place = Place(name, text.count("\n", 0, found.start()) + 1)
        cause = f"the text holds the control character U+{ord(found[0]):04X}"
        raise InputError(cause, "Delete it, and save the file as UTF-8.", place)
    return unicodedata.normalize("NFC", text.lstrip(BOM))


def read_text(path: Path | str, name: str, limit: int = limits.FILE_BYTES) -> str:
    return as_text(start_of(path, limit), name, limit)


def read_catalogue(name: str) -> str:
    """A gettext catalogue names its encoding, though an editor may since have made it UTF-8."""
    data = read_bytes(name)
    if (charset := CHARSET.search(data)) and data.decode(errors="ignore").encode() != data:
        with suppress(LookupError, UnicodeError):
            return as_text(data.decode(charset[1].decode()).encode(), name)
    return as_text(data, name)


def as_text(data: bytes, name: str, limit: int = limits.FILE_BYTES) -> str:
    _refuse_binary(data, name)
    text = clean(decode(_within_limit(data, limit), name).text, name)
    refuse_conflicts(text, name)
    return text


def _refuse_binary(data: bytes, name: str) -> None:
    if data.startswith(OFFICE_FILES) and name.lower().endswith(DOCUMENT_ENDINGS):
        cause = "this is a word processor's document or a workbook, not text"
        raise InputError(cause, "Save it as plain text, or a sheet as CSV.", Place(name))
    if data.startswith(OFFICE_FILES):
        raise InputError("this is a workbook or an archive, not text", SAVE_AS_CSV, Place(name))
    if data.startswith(PICTURES):
        remedy = "Copy what it says into a text file, or a table into CSV."
        raise InputError("this is a PDF or a picture, not text", remedy, Place(name))
