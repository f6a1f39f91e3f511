"""The released content folder, alone and under the released templates, still works."""

import json
import re
import shutil

import pytest

from tests import oracle
from tests.browser.reader import enter, figure, seen
from tests.project import Project, tree

FOLDERS = ("client", "components", "layouts", "styles")
TOOLS = ("which-rtp", "target", "session", "verify", "play", "patterns", "plinko-and-crash")
PROSE = ("methodology", "reviews", "disclosure", "privacy", "safer-gambling", "operators")
GAMES = {
    "bc-game": (None, None, 24),
    "fair": ("1", "half-up", 24),
    "shuffle": ("0.99", "half-up", 24),
    "spribe": ("0.97", "down", 20),
    "stake": ("0.99", "half-up", 24),
    "turbo-games": ("0.95", "half-up", 24),
}
PAGES = [
    *("", *(f"{name}/" for name in (*TOOLS, *PROSE))),
    *(f"mines/{mines}/" for mines in range(1, 25)),
    *(f"rtp/{level}/" for level in range(94, 100)),
    *(f"operators/{name}/" for name in GAMES),
]
FILES = {
    *(f"{page}index.html" for page in PAGES),
    *(f"data/{name}.{ending}" for name in GAMES for ending in ("csv", "json")),
    *("404.html", "_headers", "reviews.ics", "robots.txt"),
}
JSON_KEYS = ["operator", "name", "rtp", "rounding", "decimals", "pays", "tiles", "cap", "cells"]


def released(release, folder, overrides=()):
    project = Project(folder)
    shutil.rmtree(project.content)
    shutil.copytree(release / "content", project.content)
    project.today = "2026-12-25"
    for name in overrides:
        source, copy = release / "templates" / name, folder / "templates" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, copy)
    return project


def assert_the_calculator_works(page):
    enter(page, operator="spribe", mines=10, picks=2)
    shown = [figure(page, name) for name in ("chance", "multiplier", "payout")]
    assert shown == ["35.00%", "2.77×", "27.70"]
    assert "With 10 mines, the chance of 2 safe picks is 35.00%" in seen(page)
    assert seen(page, ".full .chosen") == "2.77×"
    page.reload()
    assert seen(page, "tr[aria-current]").startswith("2 2.77×")


@pytest.mark.parametrize(
    "overrides", [(), FOLDERS, *((name,) for name in FOLDERS)], ids=lambda each: "+".join(each)
)
def test_it_has_the_same_addresses_and_data_and_its_tools_work(release, tmp_path, visit, overrides):
    project = released(release, tmp_path, overrides)
    project.build()
    files = tree(project.out)
    assert files.keys() >= FILES
    assert {name for name in files if name.endswith(".html")} <= FILES
    assert {each["status"] for each in project.reviews().values()} == {"ok"}
    for name, (rtp, rule, most) in GAMES.items():
        cells = oracle.cells(most)
        expected = [str(oracle.multiplier(*cell, rtp, rule)) if rtp else "" for cell in cells]
        rows = files[f"data/{name}.csv"].decode().split()[1:]
        assert [row.split(",")[-1] for row in rows] == expected
        assert list(json.loads(files[f"data/{name}.json"])) == JSON_KEYS
    page = visit("/", project)
    assert_the_calculator_works(page)
    for address, answer in (
        ("/session/#operator=spribe&mines=3&picks=6", "38.89%"),
        ("/target/#target=24.75", "4.00%"),
        ("/which-rtp/#seen=3_6_2.30*10_2_2.77", "matches Spribe"),
        ("/plinko-and-crash/#target=4", "24.75%"),
        ("/patterns/#mines=10&picks=2", "35.00%"),
        ("/play/#mines=10", "60.00%"),
        ("/mines/3/#picks=6", "2.35×"),
    ):
        page.goto(address)
        assert answer in seen(page, ".tool"), address
    page.goto("/verify/")
    enter(page, server_seed="server seed", client_seed="client seed", nonce=0, mines=3)
    page.get_by_text("E2, E4, A5").locator("visible=true").first.wait_for()


def test_any_one_released_module_or_component_works_among_the_new(release, tmp_path, visit):
    templates = release / "templates"
    files = [*templates.glob("client/*.js"), *templates.glob("components/*.html")]
    page = visit("/privacy/")
    for at, file in enumerate(sorted(files)):
        name = f"{file.parent.name}/{file.name}"
        project = released(release, tmp_path / str(at), [name])
        (project.content / "pages/rtp.md").unlink()
        project.edit("pages/mines.md", "each: [mines]\npath: /mines/{{ mines }}/\n", "")
        text = (project.content / "pages/mines.md").read_text()
        project.write(
            "pages/mines.md", re.sub(r"(?<=[{(] )mines|(?<=\()mines|(?<=if )mines", "3", text)
        )
        project.build()
        if name.startswith("client/") or name.endswith(("inputs.html", "macros.html")):
            page.goto((project.out / "index.html").as_uri())
            assert_the_calculator_works(page)
