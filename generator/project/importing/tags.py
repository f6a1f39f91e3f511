"""A body's Hugo shortcodes, or its Liquid and Nunjucks tags: converted where they can be."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from generator.project.importing import liquid
from generator.project.importing.values import Data

QUOTED = r'"(?:[^"\\\n]|\\.)*+"|`[^`]*+`'
SHORTCODE = re.compile(
    r"\{\{(?P<open>[<%])/\*(?P<shown>(?:(?!\{\{[<%]/\*).){0,5000}?)\*/(?P<close>[>%])\}\}"
    rf"|\{{\{{[<%]\s*(?P<name>/?\s*[\w./-]*\w)(?P<rest>(?>{QUOTED}|(?!\{{\{{).){{0,5000}}?)[>%]\}}\}}",
    re.DOTALL,
)
ARGUMENT = re.compile(rf"(?:([\w-]+)\s*=\s*)?({QUOTED}|[^\s\"`]+)")
LIQUID = re.compile(
    r"\{%-?\s*(?P<name>\w*)(?P<rest>(?:(?!\{%).){0,5000}?)-?%\}"
    r"|\{\{-?(?P<output>(?:(?!\{\{).){0,5000}?)-?\}\}"
    r"|\{#(?=\s)(?:(?!\{#).){0,5000}?#\}",
    re.DOTALL,
)
LINE_END = re.compile(r"[ \t]*(?:\n|\Z)")
# What these enclose is not plain content: it may have been shown many times, or never.
LOGIC = (
    *("if", "unless", "case", "for", "tablerow", "capture", "comment", "set", "macro"),
    *("css", "js"),
)
Tag = re.Match[str]
# The address of the page or file that a tag names, in the language given, if there is one.
Find = Callable[[str, str], str | None]


class Piece(NamedTuple):
    text: str
    is_unconverted: bool = False
    offset: int = 0  # in the body


class Replacement(NamedTuple):
    """What takes the place of a tag, and of all that it encloses."""

    pieces: list[Piece]
    end: int  # in the body


def shortcodes(body: str, find: Find) -> Iterator[Piece]:
    return _pieces(body, SHORTCODE, lambda tag: _shortcode(tag, find))


def liquid_tags(body: str, find: Find, variables: Data) -> Iterator[Piece]:
    return _pieces(body, LIQUID, lambda tag: _liquid_tag(tag, find, variables))


def _pieces(
    body: str, tags: re.Pattern[str], replace: Callable[[Tag], Replacement]
) -> Iterator[Piece]:
    at = 0
    while tag := tags.search(body, at):
        yield Piece(body[at : tag.start()])
        pieces, at = replace(tag)
        yield from pieces
    yield Piece(body[at:])


def _shortcode(tag: Tag, find: Find) -> Replacement:
    name, arguments = _name(tag), _arguments(tag["rest"] or "")
    if not name:  # {{</* … */>}} shows a shortcode as text
        return _converted(tag, f"{{{{{tag['open']}{tag['shown']}{tag['close']}}}}}")
    if name in ("ref", "relref"):
        path = arguments.get("path") or arguments.get("0", "")
        return _converted(tag, find(path, arguments.get("lang", "")))
    if name == "figure" and "src" in arguments:
        return _converted(tag, _figure(arguments))
    closing = _closing(tag, f"/{name}") if name in ("highlight", "comment") else None
    if closing and name == "highlight":
        code = shortcodes(_between(tag, closing), find)
        return _fenced(tag, closing, arguments.get("0", ""), code)
    return _unconverted(tag, closing or tag)


def _liquid_tag(tag: Tag, find: Find, variables: Data) -> Replacement:
    name, rest = _name(tag), (tag["rest"] or "").strip()
    if tag["output"] is not None:
        return _converted(tag, liquid.value_of(tag["output"], variables))
    if name in ("post_url", "link"):
        return _converted(tag, find(rest.strip("\"'"), ""))
    if name in ("raw", "verbatim"):
        end = re.compile(rf"\{{%-?\s*end{name}\s*-?%\}}|\Z").search(tag.string, tag.end())
        assert end
        return Replacement([Piece(_between(tag, end))], end.end())
    is_assignment = name == "set" and "=" in rest  # which has no `endset`
    is_paired = name in ("highlight", *LOGIC) and not is_assignment
    closing = _closing(tag, f"end{name}") if is_paired else None
    if closing and name == "highlight":
        code = liquid_tags(_between(tag, closing), find, variables)
        return _fenced(tag, closing, rest.strip("\"'").partition(" ")[0], code)
    return _unconverted(tag, closing or tag)


def _converted(tag: Tag, text: str | None) -> Replacement:
    return _unconverted(tag, tag) if text is None else Replacement([Piece(text)], tag.end())


def _unconverted(first: Tag, last: Tag) -> Replacement:
    piece = Piece(first.string[first.start() : last.end()], True, first.start())
    return Replacement([piece], last.end())


def _name(tag: Tag) -> str:
    return (tag["name"] or "").replace(" ", "")


def _between(opening: Tag, closing: Tag) -> str:
    return opening.string[opening.end() : closing.start()]


def _closing(opening: Tag, name: str) -> Tag | None:
    body, depth = opening.string, 1
    # A quick way out for a tag that is never closed. A space may follow the slash of a name.
    if body.find(name[1:], opening.end()) < 0:
        return None
    for tag in opening.re.finditer(body, opening.end()):
        depth += (_name(tag) == opening["name"]) - (_name(tag) == name)
        if not depth:
            return tag
    return None


def _fenced(opening: Tag, closing: Tag, language: str, inner: Iterator[Piece]) -> Replacement:
    """As a code span, if it is part of a line, or else as a fenced block."""
    body = opening.string
    pieces = [piece._replace(offset=opening.end() + piece.offset) for piece in inner]
    code = "".join(piece.text for piece in pieces)
    ticks = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
    before = body[body.rfind("\n", 0, opening.start()) + 1 : opening.start()]
    if "\n" not in code and before.strip():
        start, end = f"{ticks} ", f" {ticks}"
    else:
        # Each fence needs a line of its own.
        fence, last_line = ticks.ljust(3, "`"), code.rpartition("\n")[2]
        start = ("\n" if before.strip(" \t>") else "") + fence + language
        start += "" if re.match(r"[ \t]*\n", code) else "\n"
        end = ("\n" if last_line.strip(" \t>") else "") + fence
        end += "" if LINE_END.match(body[closing.end() : closing.end() + 200]) else "\n"
    return Replacement([Piece(start), *pieces, Piece(end)], closing.end())


def _arguments(text: str) -> dict[str, str]:
    """By name, or else by position."""
    return {
        name or str(position): value[1:-1].replace('\\"', '"') if value[0] in '"`' else value
        for position, (name, value) in enumerate(ARGUMENT.findall(text))
    }


def _figure(given: dict[str, str]) -> str:
    has = {"alt": given.get("caption", ""), **given}
    shown = (name for name in ("src", "alt", "width", "height") if has.get(name))
    picture = "<img " + " ".join(f'{name}="{escape(has[name])}"' for name in shown) + ">"
    if given.get("link"):
        picture = f'<a href="{escape(given["link"])}">{picture}</a>'
    title, credit = given.get("title"), given.get("attr")
    if credit and given.get("attrlink"):
        credit = f"[{credit}]({given['attrlink']})"
    caption = " ".join(filter(None, (title and f"**{title}**", given.get("caption"), credit)))
    return f"<figure>{picture}{caption and f'<figcaption>{caption}</figcaption>'}</figure>"
