"""A content folder, to frozen values that remember their file and line."""

from dataclasses import replace
from pathlib import Path

from generator.cache import Cache
from generator.content.folder import Folder, load_catalogues, load_snippets
from generator.content.hosting import take_host_files
from generator.content.ledger import load_ledger
from generator.content.operators import load_operators
from generator.content.other_games import load_other_games
from generator.content.pages import load_pages, pair_translations
from generator.content.settings import load_settings
from generator.model.content import Content
from generator.model.game import Operator
from generator.model.settings import Settings
from generator.problems import Place, Problem, nearest, quoted


def load(
    path: Path, problems: list[Problem], base_url: str = "", cache: Cache | None = None
) -> Content | None:
    """No content comes back if the settings or an operator, which pages rest on, are unusable."""
    if not path.is_dir():
        remedy = "Name it with --content, or start a site with “mines-odds init DIR”."
        problems.append(Problem(Place(str(path)), "there is no content folder here", remedy))
        return None
    folder = Folder(path, problems, cache)
    static = folder.static()
    settings = load_settings(folder, static)
    # The other files are read even so, for their own problems.
    known = settings or Settings("")
    ledger = load_ledger(folder)
    operators = load_operators(folder, known.currency_label, ledger)
    pages = pair_translations(load_pages(folder, known), known, problems)
    other_games = load_other_games(folder)
    texts = load_snippets(folder), load_catalogues(folder)
    default = settings and operators and _default_operator(settings, operators, problems)
    if not settings or not operators or not default:
        return None
    settings = replace(settings, default_operator=default, base_url=base_url or settings.base_url)
    settings, static = take_host_files(folder, settings, static)
    return Content(path, settings, operators, pages, static, other_games, ledger, *texts)


def _default_operator(
    settings: Settings, operators: dict[str, Operator], problems: list[Problem]
) -> str | None:
    if not settings.default_operator:
        return min(operators.values(), key=lambda each: each.games[0].rules.rtp is None).id
    keys = [game.key for operator in operators.values() for game in operator.games]
    if settings.default_operator in keys:
        return settings.default_operator
    cause = f"there is no operator {quoted(settings.default_operator)}"
    remedy = nearest(settings.default_operator, keys)
    problems.append(Problem(settings.places["default_operator"], cause, remedy))
    return None
