"""Each release's content folder, alone and under that release's templates, still works."""

import io
import json
import re
import shutil
import subprocess
import zipfile
from pathlib import PurePosixPath

import pytest

from tests import oracle
from tests.browser.reader import enter, figure, seen
from tests.project import ROOT, Project, tree
from tests.sampling import sample

FIRST, SECOND = RELEASES = ("66c8f1e", "698fa99")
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
LATER_OPERATORS = ("duel", "housebets", "liqd")
LATER_GAMES = (*LATER_OPERATORS, "housebets-6x6", "housebets-7x7", "housebets-8x8")
FIRST_PAGES = [
    *("index.html", "404.html", *(f"{name}/index.html" for name in (*TOOLS, *PROSE))),
    *(f"mines/{mines}/index.html" for mines in range(1, 25)),
    *(f"rtp/{level}/index.html" for level in range(94, 100)),
    *(f"operators/{name}/index.html" for name in GAMES),
]
SECOND_PAGES = [
    *FIRST_PAGES,
    *(f"{name}/index.html" for name in ("embed", "embedding", "guides/cashing-out")),
    *(f"operators/{name}/index.html" for name in LATER_OPERATORS),
]
PAGES = {FIRST: {*FIRST_PAGES}, SECOND: {*SECOND_PAGES, *(f"pt-br/{p}" for p in SECOND_PAGES)}}
DATA = {FIRST: [*GAMES], SECOND: [*GAMES, *LATER_GAMES]}
JSON_KEYS = ["operator", "name", "rtp", "rounding", "decimals", "pays", "tiles", "cap", "cells"]
ANSWERS = {
    "session": ("operator=spribe&mines=3&picks=6", "38.89%"),
    "target": ("target=24.75", "4.00%"),
    "which-rtp": ("seen=3_6_2.30*10_2_2.77", "matches Spribe"),
    "plinko-and-crash": ("target=4", "24.75%"),
    "patterns": ("mines=10&picks=2", "35.00%"),
    "play": ("mines=10", "60.00%"),
    "mines/3": ("picks=6", "2.35×"),
}
EVERY_TOOL = ("", "verify", *ANSWERS)
MARK = "// The publisher's own."
# Only a site with search, or with a long list of games, publishes these.
NOT_PUBLISHED = ("client/search.js", "client/chooser.js", "client/list_loader.js")
EXPORT = re.compile(r"^export const (\w+)", re.MULTILINE)
IMPORT = re.compile(r'^import \{([^}]*)\} from "[./\w]*/([\w-]+\.js)"', re.MULTILINE)


def git(*arguments):
    command = ["git", "-c", "core.autocrlf=false", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True).stdout


def templates_of(commit, *folders):
    names = git("ls-tree", "-r", "--name-only", f"{commit}:templates", *folders).decode().split()
    return [(commit, name) for name in names if name.endswith((".js", ".html"))]


@pytest.fixture(scope="module")
def sources(release, tmp_path_factory):
    """The repository at each release. `release` is the first, and fails in a shallow clone."""
    second = tmp_path_factory.mktemp("second-release")
    with zipfile.ZipFile(io.BytesIO(git("archive", "--format=zip", SECOND))) as files:
        files.extractall(second)
    return {FIRST: release, SECOND: second}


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


def assert_the_tool_works(page, home, tool):
    address = f"{home}/{PurePosixPath(tool, 'index.html')}"
    if tool in ANSWERS:
        state, answer = ANSWERS[tool]
        page.goto(f"{address}#{state}")
        assert answer in seen(page, ".tool"), tool
        return
    page.goto(address)
    if tool == "verify":
        enter(page, server_seed="server seed", client_seed="client seed", nonce=0, mines=3)
        page.get_by_text("E2, E4, A5").locator("visible=true").first.wait_for()
    else:
        assert_the_calculator_works(page)


@pytest.mark.parametrize(
    ("commit", "overrides"),
    [
        *((commit, overrides) for commit in RELEASES for overrides in ((), FOLDERS)),
        *sample([(commit, (folder,)) for commit in RELEASES for folder in FOLDERS], 1),
    ],
    ids=lambda each: each if each in RELEASES else "+".join(each),
)
def test_it_has_the_same_addresses_and_data_and_its_tools_work(
    sources, tmp_path, visit, commit, overrides
):
    project = released(sources[commit], tmp_path, overrides)
    project.build()
    files = tree(project.out)
    assert {name for name in files if name.endswith(".html")} == PAGES[commit]
    assert files.keys() >= {"_headers", "reviews.ics", "robots.txt"}
    assert files.keys() >= {
        f"data/{n}.{ending}" for n in DATA[commit] for ending in ("csv", "json")
    }
    assert {each["status"] for each in project.reviews().values()} == {"ok"}
    for name, (rtp, rule, most) in GAMES.items():
        cells, keys = oracle.cells(most), JSON_KEYS
        if (commit, name) == (SECOND, "turbo-games"):
            # That release's file gives it two mines at least, and a rule for rounding payouts.
            cells = [(mines, picks) for mines, picks in cells if mines >= 2]
            keys = [*keys[:-1], "payout_rounding", "payout_decimals", "cells"]
        expected = [str(oracle.multiplier(*cell, rtp, rule)) if rtp else "" for cell in cells]
        rows = files[f"data/{name}.csv"].decode().split()[1:]
        assert [row.split(",")[-1] for row in rows] == expected
        assert list(json.loads(files[f"data/{name}.json"])) == keys
    page = visit("about:blank", project)
    for tool in EVERY_TOOL:
        assert_the_tool_works(page, "", tool)


def trim(project):
    """Leaves one page of each kind, in English, for a quicker build."""
    (project.content / "pages/rtp.md").unlink()
    for translation in project.content.rglob("*.pt-BR.md"):
        translation.unlink()
    settings = (project.content / "site.yaml").read_text("utf-8")
    project.write("site.yaml", re.sub(r"(?m)^(languages|translations|  pt-BR):.*\n", "", settings))
    project.edit("pages/mines.md", "each: [mines]\npath: /mines/{{ mines }}/", "path: /mines/3/")
    text = (project.content / "pages/mines.md").read_text("utf-8")
    mines = r"(?<=[{(] )mines|(?<=\()mines|(?<=if )mines"
    project.write("pages/mines.md", re.sub(mines, "3", text))


def tools_with(project, text):
    """Those whose page, or a script of that page, holds the text."""
    for tool in EVERY_TOOL:
        html = (project.out / tool / "index.html").read_text("utf-8")
        scripts = re.findall(r'<script[^>]* src="([^"]+)"', html)
        texts = [html, *((project.out / tool / each).read_text("utf-8") for each in scripts)]
        if any(text in each for each in texts):
            yield tool


@pytest.mark.parametrize(
    ("commit", "name"),
    [
        case
        for commit in RELEASES
        for folders in (["client"], ["components", "layouts"])
        for case in sample(templates_of(commit, *folders), 1)
    ],
)
def test_any_one_released_module_or_template_works_among_the_new(
    sources, tmp_path, visit, commit, name
):
    project = released(sources[commit], tmp_path, [name])
    trim(project)
    if name.endswith(".js"):
        with (tmp_path / "templates" / name).open("a") as file:
            file.write(f"{MARK}\n")
    project.build()
    stem = PurePosixPath(name).stem
    if name.endswith(".js"):
        is_published = any(MARK in file.read_text("utf-8") for file in project.out.rglob("*.js"))
        assert is_published == (name not in NOT_PUBLISHED)
        tools = tools_with(project, MARK)
    elif stem in ("inputs", "macros", "words", "page", "head"):
        tools = EVERY_TOOL
    else:
        tools = tools_with(project, f'data-module="{stem.replace("_", "-")}"')
    page = visit("about:blank", project)
    for tool in tools:
        assert_the_tool_works(page, project.out.as_uri(), tool)


def modules_in(folder):
    return {f.name: f.read_text("utf-8") for f in (folder / "templates/client").rglob("*.js")}


def exports_of(modules):
    return {(file, name) for file, text in modules.items() for name in EXPORT.findall(text)}


def imports_of(modules):
    found = (each for text in modules.values() for each in IMPORT.findall(text))
    return {(file, name) for names, file in found for name in re.findall(r"\w+", names)}


@pytest.mark.parametrize("commit", RELEASES)
def test_every_released_module_and_export_is_still_there(sources, commit):
    then, now = modules_in(sources[commit]), modules_in(ROOT)
    assert then.keys() - now.keys() == set()
    assert exports_of(then) - exports_of(now) == set()


def test_every_export_that_was_in_use_still_is_so_that_its_override_takes_effect(sources):
    assert imports_of(modules_in(sources[SECOND])) - imports_of(modules_in(ROOT)) == set()
