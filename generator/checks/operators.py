"""An operator's file agrees with what was published, and says where its RTP comes from."""

from collections.abc import Iterator
from fractions import Fraction

from generator import formatting
from generator.model.content import Content
from generator.model.operator import Operator
from generator.model.settings import host_of, within
from generator.problems import Place, Problem
from generator.reading.numbers import places

LIKELY_AN_EDGE = Fraction(1, 2)


def check_operators(content: Content) -> list[Problem]:
    settings = content.settings
    problems: list[Problem] = []
    for rtp in settings.rtp_levels:
        problems += _implausible(rtp, settings.places["rtp_levels"])
    for operator in content.operators.values():
        problems += _claims(operator)
        if operator.rules.rtp and operator.places:
            place = operator.places["rtp"]
            problems += _implausible(operator.rules.rtp, place)
            if not operator.supporting("rtp"):
                cause = f"no source supports {operator.name}'s RTP of {operator.values['rtp']}"
                remedy = "Add one under “sources”; until then it is shown as assumed."
                problems.append(Problem(place, cause, remedy, "warning"))
        markets = ", ".join(settings.excluded(operator.excludes))
        for sponsor in settings.sponsor if markets else ():
            if within(host_of(sponsor.url), operator.hosts):
                cause = (
                    f"the sponsor's link leads to {operator.name}, whose terms exclude {markets}"
                )
                problems.append(
                    Problem(sponsor.place, cause, "Remove the sponsor, or that market.")
                )
    return problems


def _implausible(rtp: Fraction, place: Place) -> Iterator[Problem]:
    if rtp < LIKELY_AN_EDGE:
        cause = f"an RTP of {formatting.rate(rtp)} looks like a house edge"
        yield Problem(place, cause, f"If it is, write {formatting.rate(1 - rtp)}.", "warning")


def _claims(operator: Operator) -> Iterator[Problem]:
    for claim in operator.claims:
        modelled = operator.modelled(claim)
        if modelled != claim.multiplier:
            decimals = operator.rules.decimals
            what = "at {} mines, {} picks".format(*claim.cell) if claim.cell else "as the maximum"
            claimed = formatting.times(claim.multiplier, max(decimals, places(claim.multiplier)))
            given = "no multiplier" if modelled is None else formatting.times(modelled, decimals)
            cause = f"{claimed} is claimed {what}, but {operator.name}'s rules give {given}"
            yield Problem(claim.place, cause, "Correct the rules or the claim.")
