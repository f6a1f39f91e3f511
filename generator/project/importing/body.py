"""An old page's body as Markdown that reads the same here."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from html import unescape

from generator.parsing.addresses import slug
from generator.problems import Problem, quoted
from generator.project.importing.old_site import OldPage
from generator.project.importing.tags import Piece
from generator.prose.spans import Kind, spans

# Control characters, which no file that was read can hold, stand in while the code is found.
NOTE, MARK = "\x01", "\x02"
SET_ASIDE = re.compile(f"{NOTE}(\\d+){NOTE}")
OUR_SYNTAX = re.compile(r"(?<!\\)(?:\{(?=[{%]|#-?\s)|(?<![\d%])%(?=%(?![\d%])))")
DESTINATION = r"<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))++"
LINK = re.compile(
    rf"(?P<before>\]\(\s*|^ {{0,3}}\[(?!\^)[^\]\n]+\]:[ \t]*)(?P<url>{DESTINATION})"
    r"""|(?P<attribute>\s(?:href|src|poster)=["'])(?P<value>[^"'\n]*)""",
    re.MULTILINE,
)
CONTENTS = re.compile(r"^(?:[-*]|1\.) .*\n *\{: ?toc ?\}|^\[\[toc\]\]", re.MULTILINE | re.I)
HEADING = re.compile(r"^(#{1,6} +)(\S.*?)(?: +#+)? *$", re.MULTILINE)
CLOSING_TAG = re.compile(r"\{\{[<%]\s*/|\{%-?\s*end")  # its opening tag is listed


def converted(
    page: OldPage,
    pieces: Iterable[Piece],
    relink: Callable[[str], str],
    has_anchors: bool,
    problems: list[Problem],
) -> str:
    notes: list[str] = []
    text = ""
    for piece in pieces:
        if piece.is_unconverted:
            if not CLOSING_TAG.match(piece.text):
                problems.append(_left_to_do(page, piece))
            text += f"{NOTE}{len(notes)}{NOTE}"
            notes.append(f"{{# {piece.text.replace('#}', '# }')} #}}")
        else:
            text += piece.text
    text = OUR_SYNTAX.sub(lambda found: MARK + found[0] + MARK, text)

    def prose(part: str) -> str:
        part = LINK.sub(lambda link: _relinked(link, relink), part)
        return CONTENTS.sub("{{ toc() }}", re.sub(f"{MARK}(.){MARK}", r"\\\1", part))

    def code(part: str) -> str:
        """A note would print inside code, so it follows."""
        held = "".join(found[0] for found in SET_ASIDE.finditer(part))
        gap = "\n" if held and "\n" in part else ""
        return SET_ASIDE.sub("", part).replace(MARK, "") + gap + held

    parts, at = [], 0
    for kind, start, end, closed in spans(text):
        if closed and kind in (Kind.CODE, Kind.RAW, Kind.COMMENT):
            parts += [prose(text[at:start]), code(text[start:end])]
            at = end
    text = "".join([*parts, prose(text[at:])])
    text = _Anchors().kept(text) if has_anchors else text
    return SET_ASIDE.sub(lambda found: notes[int(found[1])], text).strip("\n")


def _left_to_do(page: OldPage, piece: Piece) -> Problem:
    place = page.place.below(page.body.count("\n", 0, piece.offset))
    cause = f"{quoted(' '.join(piece.text.split()))} is not converted, and became a note"
    return Problem(place, cause, "Write what it showed in its place, or delete it.", "warning")


def _relinked(link: re.Match[str], relink: Callable[[str], str]) -> str:
    typed = link["url"] or link["value"]
    if not typed or NOTE in typed or MARK in typed:
        return link[0]
    url = unescape(typed.strip("<>"))
    moved = relink(url)
    return link[0] if moved == url else (link["before"] or link["attribute"]) + moved


class _Anchors:
    """Hugo and Jekyll name a heading as GitHub does. Where ours would differ, theirs is written."""

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()

    def kept(self, text: str) -> str:
        blocks = [range(s.start, s.end) for s in spans(text) if "\n" in text[s.start : s.end]]
        return HEADING.sub(
            lambda found: found[0] if any(found.start() in b for b in blocks) else self._one(found),
            text,
        )

    def _one(self, heading: re.Match[str]) -> str:
        if "{" in heading[2] or NOTE in heading[2]:
            return heading[0]
        words = re.sub(r"\]\([^)]*\)|<[^<>]*>|[*`\[]|\b_|_\b", "", heading[2])
        words = unescape(words).strip().lower()
        name = "".join(c if c == "-" or slug(c) else "-" * (c == " ") for c in words)
        self.seen[name] += 1
        name += f"-{self.seen[name] - 1}" if self.seen[name] > 1 else ""
        return heading[0] if name in ("", slug(words)) else f"{heading[1]}{heading[2]} {{#{name}}}"
