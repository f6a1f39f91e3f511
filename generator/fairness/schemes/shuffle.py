"""Shuffle's help page describes Stake's scheme. Neither its hash nor its grid has been seen."""

from generator.fairness.schemes import stake

SCHEME = stake.SCHEME._replace(name="Shuffle", has_grid=False, confirmed=False)
