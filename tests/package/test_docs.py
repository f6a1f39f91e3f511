"""The manual's examples work, and its reference names everything."""

import re
import shlex
import subprocess
import sys
import textwrap
from datetime import datetime

import pytest

from generator import blocks
from generator.cli import COMMANDS
from generator.content import operators, pages, settings
from generator.expressions import functions
from generator.expressions.names import NAMES
from tests.project import ROOT, Project, run, text

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r'^( *)```(\w+)(?: title="(.*?)")?\n(.*?)^\1```', re.S | re.M)
REFERENCE = (ROOT / "docs/reference.md").read_text()


WITH_EXAMPLES = ("guide", "reference", "games", "reviews", "languages")


@pytest.mark.parametrize("name", ["README.md", *(f"docs/{each}.md" for each in WITH_EXAMPLES)])
def test_the_example_files_build_and_the_commands_print_what_is_shown(tmp_path, monkeypatch, name):
    project = Project(tmp_path, starter=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("generator.cli.options.datetime", FrozenClock(project.today))
    examples = [each for each in FENCE.findall((ROOT / name).read_text()) if each[1] != "sh"]
    assert examples
    for _, language, file, source in examples:
        if file:
            project.write(file, source)
        for step in textwrap.dedent(source).split("$ ")[1:] if language == "console" else ():
            command, _, shown = step.partition("\n")
            result = run(*shlex.split(command)[1:])
            assert (result.exit_code, shown.strip() in result.stdout) == (0, True), result.output
    project.build()


class FrozenClock:
    def __init__(self, today):
        self.today = today

    def now(self, _zone):
        return datetime.fromisoformat(self.today)


def test_the_example_expressions_print_what_is_shown(tmp_path):
    sources, shown = zip(
        *re.findall(r"^\| `(\{\{.*\}\})` \| (.*) \|", REFERENCE, re.M), strict=True
    )
    assert text(Project(tmp_path, starter=True).body(" ".join(sources))) == " ".join(shown)


def test_the_cron_line_builds_quietly(project):
    line = re.search(r"```cron\n(?:\S+ ){5}(.*)", (ROOT / "docs/deployment.md").read_text())[1]
    line = line.replace("/srv/my-site", str(project.root))
    line = line.replace(".venv/bin/mines-odds", f"{sys.executable} {ROOT / 'build.py'}")
    done = subprocess.run(f"{line} --today {project.today}", shell=True, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
    assert (project.root / "www/index.html").exists()


def test_the_reference_names_every_command_key_and_function():
    games = (ROOT / "docs/games.md").read_text()
    assert [key for key in operators.OPERATOR_KEYS if f"`{key}`" not in games] == []
    keys = (*pages.PAGE_KEYS, *settings.setting_keys({}))
    names = (*COMMANDS, *keys, *blocks.MODULES, *functions.FUNCTIONS, *NAMES)
    assert [name for name in names if not re.search(rf"`{name}\b", REFERENCE)] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_between_the_docs_lead_somewhere(page):
    prose = re.sub("`[^`]*`", "", FENCE.sub("", page.read_text()))
    for file, anchor in re.findall(r"\]\((?!/|http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
