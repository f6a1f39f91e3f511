"""Finding each page's stamp, which follows it through a rename."""

from collections.abc import Sequence

from generator.model.content import Content
from generator.model.ledger import Stamp, stamp_file
from generator.model.page import Plan


def match_stamps(content: Content, plans: Sequence[Plan]) -> dict[str, Stamp]:
    """By a page's key. A stamp whose file has gone passes to the page that has its address."""
    stamps = content.ledger.stamps
    own = {stamp_file(file.key): file.key for file in content.pages}
    matched = {key: stamps[name] for name, key in own.items() if name in stamps}
    orphans = {
        address.casefold(): stamp
        for name, stamp in stamps.items()
        if name not in own
        for address in stamp.addresses
    }
    for plan in plans if orphans else ():
        for address in (plan.address, *plan.aliases):
            if address.casefold() in orphans:
                matched.setdefault(plan.file.key, orphans[address.casefold()])
    return matched
