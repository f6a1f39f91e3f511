"""Blocks: each computes its figures here and has its markup in `templates/components/`."""

from collections.abc import Callable
from importlib import import_module

from markupsafe import Markup

# A block's module is imported only by a site that uses it.
MODULES = {
    "calculator": "calculator",
    "working": "board",
    "ladder": "board",
    "chart": "board",
    "highlights": "board",
    "summary": "matrix",
    "full_table": "matrix",
    "comparison": "operators",
    "side_by_side": "operators",
    "rules": "operators",
    "claims": "operators",
    "downloads": "operators",
    "table_links": "site",
    "disclosure": "site",
    "helplines": "site",
    "reviews": "site",
    "which_rtp": "which_rtp",
    "target": "target",
    "first_past": "target",
    "session": "session",
    "verifier": "fairness",
    "practice": "fairness",
    "patterns": "fairness",
    "games": "games",
    "plinko_tables": "games",
}


def find(name: str) -> Callable[..., Markup] | None:
    if name not in MODULES:
        return None
    block: Callable[..., Markup] = getattr(import_module(f"{__name__}.{MODULES[name]}"), name)
    return block
