"""Spotting what looks like a figure in prose."""

import re

FIGURE = re.compile(
    r"(?<![\w.,/])(?:1 in \d[\d,]*(?:\.\d+)?\b"
    r"|\d[\d,]{0,40}(?:\.\d+)?(?:[  ]?(?:%|per ?cent\b)|[  ]?[×xX](?!\w| ?[\d(]))"
    r"|[×x]\d[\d,]*\.\d+\b)"
)
