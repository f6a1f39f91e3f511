"""A few of many cases in `make test`, and all of them in `make fuzz`."""

import random

from hypothesis import settings


def is_fuzzing():
    return settings.get_current_profile_name() == "fuzz"


def sample(cases, count):
    """The same `count` cases on every run, in their order. `make fuzz` takes every case.

    Give the cases in a fixed order: sort a set or a folder's files first.
    """
    cases = list(cases)
    if is_fuzzing() or count >= len(cases):
        return cases
    chosen = random.Random(0).sample(range(len(cases)), count)
    return [cases[at] for at in sorted(chosen)]
