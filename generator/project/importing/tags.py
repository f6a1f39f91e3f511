"""A body's Hugo shortcodes, or its Liquid and Nunjucks tags: converted, or else set aside."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from generator.project.importing import liquid
from generator.project.importing.old_site import Data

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
# What these hold is not plain content: it may never have been shown, or not just once.
LOGIC = (
    *("if", "unless", "case", "for", "tablerow", "capture", "comment", "set", "macro"),
    *("css", "js"),
)
# The address of the page or file that a tag names, in the language given, if there is one.
Find = Callable[[str, str], str | None]


class Piece(NamedTuple):
    text: str
    is_unconverted: bool = False
    offset: int = 0  # in the body


def shortcodes(body: str, find: Find) -> Iterator[Piece]:
    at = 0
    while tag := SHORTCODE.search(body, at):
        yield Piece(body[at : tag.start()])
        at, name = tag.end(), (tag["name"] or "").replace(" ", "")
        arguments = _arguments(tag["rest"] or "")
        converted = None
        if not name:
            converted = f"{{{{{tag['open']}{tag['shown']}{tag['close']}}}}}"
        elif name in ("ref", "relref"):
            converted = find(
                arguments.get("path") or arguments.get("0", ""), arguments.get("lang", "")
            )
        elif name == "figure" and "src" in arguments:
            converted = _figure(arguments)
        elif name in ("highlight", "comment") and (
            end := _closing(SHORTCODE, body, tag, f"/{name}")
        ):
            if name == "highlight":
                inner = shortcodes(body[at : end.start()], find)
                yield from _fenced(body, tag, end, arguments.get("0", ""), inner)
                at = end.end()
                continue
            at = end.end()
        yield _piece(converted, body, tag.start(), at)
    yield Piece(body[at:])


def liquid_tags(body: str, find: Find, variables: Data) -> Iterator[Piece]:
    at = 0
    while tag := LIQUID.search(body, at):
        yield Piece(body[at : tag.start()])
        at, name, rest = tag.end(), tag["name"], (tag["rest"] or "").strip()
        converted = None
        if tag["output"] is not None:
            converted = liquid.value_of(tag["output"], variables)
        elif name in ("post_url", "link"):
            converted = find(rest.strip("\"'"), "")
        elif name in ("raw", "verbatim"):
            end = re.compile(rf"\{{%-?\s*end{name}\s*-?%\}}|\Z").search(body, at)
            assert end
            converted, at = body[at : end.start()], end.end()
        elif name in ("highlight", *LOGIC) and (end := _closing(LIQUID, body, tag, f"end{name}")):
            if name == "highlight":
                inner = liquid_tags(body[at : end.start()], find, variables)
                yield from _fenced(body, tag, end, rest.strip("\"'").partition(" ")[0], inner)
                at = end.end()
                continue
            at = end.end()
        yield _piece(converted, body, tag.start(), at)
    yield Piece(body[at:])


def _piece(converted: str | None, body: str, start: int, end: int) -> Piece:
    return Piece(body[start:end], True, start) if converted is None else Piece(converted)


def _closing(
    tags: re.Pattern[str], body: str, opening: re.Match[str], name: str
) -> re.Match[str] | None:
    if "=" in opening["rest"] and name == "endset":
        return None  # it holds its value itself
    depth = 1
    for tag in (
        tags.finditer(body, opening.end()) if body.find(name[1:], opening.end()) >= 0 else ()
    ):
        found = (tag["name"] or "").replace(" ", "")
        depth += (found == opening["name"]) - (found == name)
        if not depth:
            return tag
    return None


def _fenced(
    body: str, opening: re.Match[str], closing: re.Match[str], language: str, inner: Iterator[Piece]
) -> Iterator[Piece]:
    pieces = list(inner)
    code = "".join(piece.text for piece in pieces)
    ticks = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
    before = body[body.rfind("\n", 0, opening.start()) + 1 : opening.start()]
    if "\n" not in code and before.strip():
        start, end = f"{ticks} ", f" {ticks}"
    else:
        fence, last_line = ticks.ljust(3, "`"), code.rpartition("\n")[2]
        start = "\n" * bool(before.strip(" \t>")) + fence + language
        start += "" if re.match(r"[ \t]*\n", code) else "\n"
        end = "\n" * bool(last_line.strip(" \t>")) + fence
        end += "" if re.match(r"[ \t]*(?:\n|\Z)", body[closing.end() :][:200]) else "\n"
    yield Piece(start)
    yield from (piece._replace(offset=opening.end() + piece.offset) for piece in pieces)
    yield Piece(end)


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
