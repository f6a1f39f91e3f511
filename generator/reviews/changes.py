"""What differs between a page's stamp and the facts that it reads today."""

from collections.abc import Collection, Iterator, Mapping

from generator.cache import digest
from generator.model.content import Content, PageFile
from generator.model.page_source import included_snippets
from generator.model.review import (
    LISTS,
    NOT_GAMES,
    OTHER_GAMES,
    SETTINGS,
    Change,
    How,
    Reads,
    Stamp,
    lists_holding,
)
from generator.model.rule_values import LATER_RULES, UNSET


def changes(content: Content, stamp: Stamp, reads: Reads, language: str) -> Iterator[Change]:
    for subject in sorted(reads.keys() - {LISTS}):
        now = content.values(subject, language)
        yield from _in_subject(content, stamp, subject, reads[subject], now)
    for key, then in stamp.facts.items() if LISTS in reads else ():
        was_listed = key not in NOT_GAMES and lists_holding(then).intersection(reads[LISTS])
        now = content.values(key, language)
        if was_listed and not (now and lists_holding(now) >= was_listed) and not reads.get(key):
            yield Change(key, then.get("name", key), how=How.GONE)


def joined_lists(content: Content, stamp: Stamp, reads: Reads) -> Iterator[Change]:
    """The games that a dated post's lists would take in today."""
    for key, game in content.games.items() if LISTS in reads else ():
        if key not in stamp.facts and lists_holding(game.values).intersection(reads[LISTS]):
            yield Change(key, game.name, how=How.NEW)


def _in_subject(
    content: Content,
    stamp: Stamp,
    subject: str,
    names: Collection[str],
    now: Mapping[str, str] | None,
) -> Iterator[Change]:
    then = stamp.facts.get(subject)
    game = content.game(subject)
    name = game.name if game else subject
    if not names or (then is None and subject in NOT_GAMES and is_format_1(stamp)):
        return
    if then is None:
        yield Change(subject, name, how=How.NEW)
    elif now is None:
        yield Change(subject, then.get("name", name), how=How.GONE)
    else:
        yield from _moved(subject, name, names, then, now)


def _moved(
    subject: str, name: str, names: Collection[str], then: Mapping[str, str], now: Mapping[str, str]
) -> Iterator[Change]:
    then = {**dict.fromkeys(LATER_RULES, UNSET), **then}
    for rule, value in now.items():
        if rule in names and then.get(rule, value) != value:
            yield Change(subject, name, rule, then[rule], value)


def is_format_1(stamp: Stamp) -> bool:
    return SETTINGS not in stamp.facts and not stamp.damage


def uncovered(stamp: Stamp, reads: Reads) -> list[str]:
    """What the page reads that a stamp of format 1 could not record."""
    if not is_format_1(stamp):
        return []
    # With one game in the stamp, another default shows up as a game that is new to the page.
    default = "default_operator" in reads.get(SETTINGS, ()) and len(stamp.facts) > 1
    return [OTHER_GAMES] * (OTHER_GAMES in reads) + ["default_operator"] * default


def original_text(content: Content, file: PageFile) -> str:
    """A digest of all the words that a translation translates; nothing for any other page."""
    if not file.original:
        return ""
    original = content.files[file.original]
    texts = [original.title, original.description, original.body]
    texts += [each.text for each in included_snippets(texts, content.snippets.get).values()]
    # Wrapping the lines anew changes no word.
    return digest(*(" ".join(text.split()) for text in texts)).hex()[:16]
