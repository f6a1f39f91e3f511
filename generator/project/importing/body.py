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

# A note or an escape is right in prose and wrong in code, so each is marked until code is found.
# No file that was read can hold these control characters.
NOTE, ESCAPE = "\x01", "\x02"
NUMBERED_NOTE = re.compile(f"{NOTE}(\\d+){NOTE}")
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
    text = OUR_SYNTAX.sub(lambda found: ESCAPE + found[0] + ESCAPE, text)
    parts, at = [], 0
    for kind, start, end, closed in spans(text):
        if closed and kind in (Kind.CODE, Kind.RAW, Kind.COMMENT):
            parts += [_prose(text[at:start], relink), _code(text[start:end])]
            at = end
    text = "".join([*parts, _prose(text[at:], relink)])
    text = _with_old_anchors(text) if has_anchors else text
    return NUMBERED_NOTE.sub(lambda found: notes[int(found[1])], text).strip("\n")


def _prose(text: str, relink: Callable[[str], str]) -> str:
    text = LINK.sub(lambda link: _relinked(link, relink), text)
    return CONTENTS.sub("{{ toc() }}", re.sub(f"{ESCAPE}(.){ESCAPE}", r"\\\1", text))


def _code(text: str) -> str:
    """A note would be printed inside code, so it is moved after it."""
    notes = "".join(found[0] for found in NUMBERED_NOTE.finditer(text))
    gap = "\n" if notes and "\n" in text else ""
    return NUMBERED_NOTE.sub("", text).replace(ESCAPE, "") + gap + notes


def _left_to_do(page: OldPage, piece: Piece) -> Problem:
    place = page.place.below(page.body.count("\n", 0, piece.offset))
    cause = f"{quoted(' '.join(piece.text.split()))} is not converted, and became a note"
    return Problem(place, cause, "Write what it showed in its place, or delete it.", "warning")


def _relinked(link: re.Match[str], relink: Callable[[str], str]) -> str:
    typed = link["url"] or link["value"]
    if not typed or NOTE in typed or ESCAPE in typed:
        return link[0]
    url = unescape(typed.strip("<>"))
    moved = relink(url)
    return link[0] if moved == url else (link["before"] or link["attribute"]) + moved


def _with_old_anchors(text: str) -> str:
    """Hugo and Jekyll name a heading as GitHub does. Where ours would differ, theirs is written."""
    blocks = [range(s.start, s.end) for s in spans(text) if "\n" in text[s.start : s.end]]
    seen: Counter[str] = Counter()

    def anchored(heading: re.Match[str]) -> str:
        is_in_code = any(heading.start() in block for block in blocks)
        if is_in_code or "{" in heading[2] or NOTE in heading[2]:
            return heading[0]
        words = re.sub(r"\]\([^)]*\)|<[^<>]*>|[*`\[]|\b_|_\b", "", heading[2])
        words = unescape(words).strip().lower()
        name = "".join(c for c in words.replace(" ", "-") if c == "-" or slug(c))
        seen[name] += 1
        name += f"-{seen[name] - 1}" if seen[name] > 1 else ""
        return heading[0] if name in ("", slug(words)) else f"{heading[1]}{heading[2]} {{#{name}}}"

    return HEADING.sub(anchored, text)
