"""An audit's findings, as text or JSON."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator import formatting
from generator.audit.compare import Difference, Fit, past_the_board, served_decimals
from generator.odds.rounding import Rounding
from generator.odds.rules import Rules
from generator.parsing.numbers import places
from generator.parsing.tables import Table

KINDS = {
    "error": "Errors",
    "cent-low": "A cent low, on a tie or a whole cent, as floating point can give",
}


class Audit(NamedTuple):
    table: Table
    rules: Rules
    fit: Fit | None  # None: an operator was named
    differences: list[Difference]

    @property
    def rounding(self) -> Rounding | None:
        return None if self.fit and not self.fit.is_rounded else self.rules.rounding

    @property
    def decided(self) -> bool:
        spans = list(self.fit.equals.values()) if self.fit else []
        return len(spans) < 2 and all(low == high for low, high in spans)


def _figure(value: Fraction, rules: Rules) -> str:
    return formatting.fixed(value, max(rules.decimals, places(value)), "")


def _notes(audit: Audit) -> Iterator[str]:
    if audit.table.assumed_rows:
        yield "The headings do not say which way round it is: assumed that its rows are mines."
    if served_decimals(audit.table.entries, audit.rules.decimals):
        yield (
            "The table has more decimals than a panel shows: "
            "compared with what is paid, to its last decimal or to 12 figures."
        )
    if audit.fit and (past := past_the_board(audit.table.entries, audit.rules.tiles)):
        yield (
            f"{formatting.counted(len(past), 'cell')} cannot exist on {audit.rules.tiles} tiles. "
            "If the board is larger, pass --tiles."
        )
    if audit.fit and 2 * audit.fit.explained <= len(audit.table.entries):
        yield "No RTP up to 100% explains more than half of the cells."
    if audit.fit and audit.fit.explained and not audit.decided:
        options = "; ".join(
            f"{rule} at {' to '.join(map(formatting.rate, dict.fromkeys(span)))}"
            for rule, span in audit.fit.equals.items()
        )
        yield f"The cells cannot decide the rule. These explain as many: {options}."


def as_text(audit: Audit) -> str:
    rules = audit.rules
    rounding = f"rounded {audit.rounding}" if audit.rounding else "not rounded"
    lines = [
        f"{formatting.counted(len(audit.table.entries), 'cell')}, against "
        f"{formatting.rate(rules.rtp or Fraction(0))} RTP, {rounding}, "
        f"on {rules.tiles} tiles{' (inferred)' if audit.fit else ''}: "
        f"{formatting.counted(len(audit.differences), 'difference')}.",
        *_notes(audit),
    ]
    for kind, heading in KINDS.items():
        group = [each for each in audit.differences if each.kind == kind]
        lines += ["", f"{heading} ({len(group)}):"] if group else []
        for entry, expected, _ in group:
            wanted = "no such cell" if expected is None else _figure(expected, rules)
            lines.append(
                f"  line {entry.place.line}: mines {entry.mines}, picks {entry.picks}: "
                f"found {_figure(entry.multiplier, rules)}, expected {wanted}"
            )
    return "\n".join(lines) + "\n"


def as_json(audit: Audit) -> str:
    rules = audit.rules
    report = {
        "rtp": rules.rtp and formatting.plain(rules.rtp),
        "rounding": audit.rounding,
        "tiles": rules.tiles,
        "cells": len(audit.table.entries),
        "decided": audit.decided,
        "notes": list(_notes(audit)),
        "differences": [
            {
                "mines": entry.mines,
                "picks": entry.picks,
                "found": _figure(entry.multiplier, rules),
                "expected": None if expected is None else _figure(expected, rules),
                "kind": kind,
            }
            for entry, expected, kind in audit.differences
        ],
    }
    return json.dumps(report, indent=2) + "\n"
