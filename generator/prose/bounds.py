"""Refusing Markdown on which Python-Markdown, whose time can grow as a square, would stall."""

import re

from generator import limits
from generator.model.document import Fault
from generator.prose.limits import TAG_STEPS

TOO_DEEP = f"lists, quotations, brackets or tags nest past the limit of {limits.MARKDOWN_DEPTH}"
MARKS = "[*_`<&|"
NEW_PARAGRAPH = re.compile(r" *(?:$|[-*+] |\d+\. |<|```|.*\|)")
# What opens, and what closes it, within a paragraph.
PAIRS = ((re.compile(r"\["), "]"), (re.compile(r"\]\("), ")"), (re.compile("<[A-Za-z!]"), ">"))


def too_long(body: str) -> Fault | None:
    for count, most, what in (
        (body.count("\n"), limits.PAGE_LINES, "lines"),
        (body.count("{{"), limits.PAGE_EXPRESSIONS, "expressions"),
        (body.count("{%") + body.count("{#"), TAG_STEPS, "tags"),
        (body.count("[^"), limits.FOOTNOTE_MARKS, "footnote marks"),
        (sum(map(body.count, MARKS + "{")), limits.PAGE_MARKS, "Markdown marks"),
    ):
        if count > most:
            return Fault(0, f"the page is over the limit of {most:,} {what}", "Split it.")
    return None


def over_a_limit(body: str) -> Fault | None:
    if fault := too_long(body):
        return fault
    marks, unclosed = 0, [0] * len(PAIRS)
    for at, line in enumerate(body.split("\n")):
        marks = sum(map(line.count, MARKS)) + (0 if NEW_PARAGRAPH.match(line) else marks)
        if marks > limits.PARAGRAPH_MARKS:
            cause = f"a paragraph is over the limit of {limits.PARAGRAPH_MARKS:,} Markdown marks"
            return Fault(at, cause, "Split it.")
        unclosed = [
            max(0, count + len(opens.findall(line)) - line.count(closes)) if line else 0
            for count, (opens, closes) in zip(unclosed, PAIRS, strict=True)
        ]
        if max(unclosed) > limits.MARKDOWN_DEPTH or "[" * (limits.MARKDOWN_DEPTH + 1) in line:
            return Fault(at, TOO_DEEP, "Flatten them.")
    return None
