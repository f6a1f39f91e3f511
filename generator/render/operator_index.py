"""The files that a site's tools share when it has too many games for each page to hold."""

import json
from functools import lru_cache
from typing import NamedTuple

from generator.blocks.picker import GameList, game_list
from generator.facts.site import Site
from generator.render.assets import Asset, hashed
from generator.render.bundles import BLOCK_STYLES, Bundles
from generator.render.template_files import TemplateFiles


class OperatorIndex(NamedTuple):
    games: Asset  # with the code that searches them; a script, so that it also loads from disk
    loader: Asset  # fetches `games` when a reader first needs another operator
    styles: Asset
    chooser_styles: Asset  # fetched by `games`


def needs_full_pages(files: TemplateFiles) -> bool:
    """A publisher's own script or component may expect every game and cell in the page."""
    return files.overrides("client/", "components/")


@lru_cache(maxsize=16)
def operator_index(listed: GameList, files: TemplateFiles) -> OperatorIndex:
    bundles = Bundles(files)
    styles, chooser_styles = (
        hashed(name, bundles.stylesheet(f"{BLOCK_STYLES}/{name}").encode())
        for name in ("long_list.css", "chooser.css")
    )
    data = {
        "rules": listed.rules,
        "operators": listed.operators,
        "styles": chooser_styles.address.rpartition("/")[2],
    }
    _, chooser = bundles.script(["chooser"])
    _, loader = bundles.script(["list_loader"])
    games = f"GAME_LIST={json.dumps(data, separators=(',', ':'))};{chooser}"
    return OperatorIndex(
        games=hashed("operators.js", games.encode()),
        loader=hashed("list_loader.js", loader.encode()),
        styles=styles,
        chooser_styles=chooser_styles,
    )


def operator_index_files(site: Site, language: str, files: TemplateFiles) -> dict[str, bytes]:
    markets = site.content.settings_in[language].markets
    listed = game_list(site.every_game(), site.languages[language], markets)
    if not listed.is_long or needs_full_pages(files):
        return {}
    return {each.address.removeprefix("/"): each.data for each in operator_index(listed, files)}
