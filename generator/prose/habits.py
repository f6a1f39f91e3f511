"""Respelling Markdown as people write it from habit into Markdown as Python-Markdown reads it."""

import re
from collections.abc import Container

from generator import limits

ITEM = re.compile(r"([-*+]|\d{1,9}[.)])( +)(?=\S)")
RULE = re.compile(r"([-*_])(?: *\1){2,} *")
FENCE = re.compile(r"(`{3,})(?!.*`)|~{3,}")
QUOTE = re.compile(r" {0,3}> ?")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
GLUED_ID = re.compile(r"^(#+ .*\S)(\{#[^{}\s]+\}) *$")
RAW = re.compile(r"<(?:(pre|script|style|textarea|div|table|details|section|figure)\b|!--)", re.I)


class TooDeepError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def respell(lines: list[str], blocks: Container[str], first: int = 0, depth: int = 0) -> list[str]:
    """Four spaces for each level of a list, and a blank line before a list, table or block."""
    out: list[str] = []
    levels: list[tuple[int, bool]] = []  # each open item's text column, and if it is numbered
    loose = False  # whether a blank line has come since the last item began
    never: set[str] = set()
    at = 0
    while at < len(lines):
        line = lines[at]
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        after_text = bool(out and out[-1].strip())
        item = None if RULE.fullmatch(text) else ITEM.match(text)
        if item and after_text and not levels and item[1][:-1] not in ("", "1"):
            item = None  # a sentence that wrapped before "3."
        closed = None
        if text and (item or not after_text or text.startswith(("#", "```", "~~~"))):
            while levels and indent < levels[-1][0]:
                closed = levels.pop()
        if depth + len(levels) + _markers(text) > limits.MARKDOWN_DEPTH:
            raise TooDeepError(first + at)
        margin = " " * 4 * len(levels)
        end = at + 1
        if not text:
            out.append("")
            loose = True
        elif indent >= (levels[-1][0] + 6 if levels else 4):
            out.append(line)  # indented code
        elif fence := FENCE.match(text):
            end = _closing(lines, at, rf" *{fence[0]}{fence[0][0]}* *$", 1, never)
            out += [margin + each.removeprefix(" " * indent) for each in lines[at:end]]
        elif not levels and (raw := RAW.match(text)):
            end = _closing(lines, at, f"(?i).*</{raw[1]}>" if raw[1] else ".*-->", 0, never)
            out += lines[at:end]
        elif item:
            numbered = item[1][0].isdigit()
            new_list = not levels and (closed is None or closed[1] != numbered)
            out += [""] * (after_text and (new_list or (loose and closed is not None)))
            out.append(f"{margin}{item[1].replace(')', '.')} {text[item.end() :]}")
            levels.append((indent + 2, numbered))
            loose = False
        elif not levels and QUOTE.match(line):
            while end < len(lines) and QUOTE.match(lines[end]):
                end += 1
            inner = [QUOTE.sub("", each, count=1) for each in lines[at:end]]
            out += ["> " + each for each in respell(inner, blocks, first + at, depth + 1)]
        elif text.rstrip() in blocks and not (levels and indent):
            out += ["", text.rstrip(), ""]
            levels.clear()
        else:
            table = "|" in text and end < len(lines) and TABLE_RULE.fullmatch(lines[end])
            out += [""] * bool(table and after_text)
            out.append(margin + text if levels else GLUED_ID.sub(r"\1 \2", line))
        at = end
    return out


def _closing(lines: list[str], at: int, pattern: str, skip: int, never: set[str]) -> int:
    """The line after the one that closes a fence or raw HTML; unclosed, the next line."""
    closes = re.compile(pattern).match
    for line in () if pattern in never else range(at + skip, len(lines)):
        if closes(lines[line]):
            return line + 1
    never.add(pattern)  # so that the rest of the page is searched only once
    return at + 1


def _markers(text: str) -> int:
    """How many lists and quotations one line opens, as `> - > a` does."""
    opening = None if RULE.fullmatch(text) else re.match(r"(?:> *|[-*+] +|\d+\. +)+", text)
    return len(re.findall(r"[-*+>.]", opening[0])) if opening else 0
