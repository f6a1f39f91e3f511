"""Keeping a page light where a list or a table is long."""

from dataclasses import dataclass

from generator.blocks.scope import Scope

MOST_LISTED = 36  # games or operators, before a page leaves the rest to another file


@dataclass(frozen=True)
class Lighter:
    """A template gets `light`, which relies on the built-in scripts and components for the rest.

    Where a publisher has any of their own, it gets `whole`.
    """

    whole: object
    light: object


def is_home(scope: Scope) -> bool:
    """Its first view has a budget, so a script may be left to draw most of a large table."""
    return scope.plan.address == scope.facts.settings.root_of(scope.facts.language.tag)
