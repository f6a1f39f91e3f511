"""Every page of the site, by address, by file and by language."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property

from generator.model.page import Member, Plan


class PageIndex(Mapping[str, Plan]):
    """Plans by address."""

    def __init__(self, plans: Iterable[Plan] = ()) -> None:
        self._plans = {plan.address: plan for plan in plans}

    def __getitem__(self, address: str) -> Plan:
        return self._plans[address]

    def __contains__(self, address: object) -> bool:
        return address in self._plans

    def __iter__(self) -> Iterator[str]:
        return iter(self._plans)

    def __len__(self) -> int:
        return len(self._plans)

    @cached_property
    def by_file(self) -> dict[str, list[Plan]]:
        """The pages that each file makes, by its key."""
        found: dict[str, list[Plan]] = {}
        for plan in self._plans.values():
            found.setdefault(plan.file.key, []).append(plan)
        return found

    @cached_property
    def _versions(self) -> dict[tuple[str, Member], dict[str, str]]:
        found: dict[tuple[str, Member], dict[str, str]] = {}
        for plan in self._plans.values():
            found.setdefault(_identity(plan), {})[plan.file.language] = plan.address
        return found

    def versions(self, address: str) -> Mapping[str, str]:
        """The address of this page in each language that has it."""
        plan = self._plans.get(address)
        return self._versions[_identity(plan)] if plan else {}

    def newest_first(self, language: str) -> list[Plan]:
        """A language's pages: the dated ones, and then the rest by address."""
        own = (p for p in self._plans.values() if p.file.language == language)
        by_address = sorted(own, key=lambda plan: plan.address)
        return sorted(by_address, key=lambda plan: plan.file.published or date.min, reverse=True)


def _identity(plan: Plan) -> tuple[str, Member]:
    return plan.file.original or plan.file.key, plan.member
