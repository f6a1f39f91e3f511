import json
import os
import pty
import re
import subprocess
import sys

import pytest

from generator import __version__
from generator.cli import COMMANDS
from tests.project import ROOT, run, tree


def test_build_is_the_default_command_and_says_what_it_did(project):
    command = [sys.executable, ROOT / "build.py", "--out", "x", "--today", project.today]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=True)
    assert re.fullmatch(r"Built 1 page into x in \d+\.\d\d s: \d+ files written, .*\n", done.stdout)


def test_table_prints_what_the_data_files_hold(starter):
    for form in ("csv", "json"):
        printed = starter.run("table", "spribe", "--format", form).stdout
        assert printed == (starter.out / f"data/spribe.{form}").read_text()
    lines = starter.run("table", "Spribe", "--mines", 10).stdout.splitlines()
    assert lines[2].split() == ["10", "2", "35.00%", "2.86", "2.86×", "2.77×"]
    assert (
        len(
            json.loads(starter.run("table", "fair", "--mines", 24, "--format", "json").stdout)[
                "cells"
            ]
        )
        == 1
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ("table", "nobody"),
        ("table", "spribe", "--mines", 21),
        ("check", "--today", "03/04/2026"),
        ("check", "--base-url", "x"),
        ("biuld",),
    ],
)
def test_wrong_usage_exits_2(starter, arguments):
    assert run(*arguments, "--content", starter.content).exit_code == 2


def test_a_missing_content_folder_says_how_to_start(tmp_path):
    result = run("check", "--content", tmp_path / "none")
    assert (result.exit_code, "mines-odds init" in result.stderr) == (1, True)


def test_help_version_and_completion_work():
    assert all("Example" in run(name, "--help").stdout for name in COMMANDS)
    assert run("--version").stdout == f"mines-odds, version {__version__}\n"
    for words, place, expected in (
        ("st", 1, "plain,stamp\n"),
        ("build --str", 2, "plain,--strict\n"),
    ):
        env = {
            "_MINES_ODDS_COMPLETE": "bash_complete",
            "COMP_WORDS": f"mines-odds {words}",
            "COMP_CWORD": str(place),
        }
        assert run(env=env, prog_name="mines-odds").stdout == expected


def test_colour_obeys_no_color(project):
    assert "\x1b[" in project.run("check", color=True).stderr
    assert "\x1b[" not in project.run("check", color=True, env={"NO_COLOR": "1"}).stderr


def test_slow_work_shows_progress_on_a_terminal_only():
    script = (
        "import time; from generator.cli.terminal import progress\n"
        "for _ in progress(range(12), 'Rendering'): time.sleep(0.1)"
    )
    command = [sys.executable, "-c", script]
    reading, terminal = pty.openpty()
    pty.tty.tcsetwinsize(terminal, (24, 80))
    subprocess.run(command, cwd=ROOT, stderr=terminal, check=True)
    os.write(terminal, b".")
    assert b"Rendering" in os.read(reading, 4096)
    os.close(reading)
    os.close(terminal)
    assert subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stderr == b""


def test_on_github_problems_are_annotations_and_text_cannot_forge_one(project, monkeypatch):
    monkeypatch.chdir(project.root)
    project.page("a,b.md", "", 'review_in: "5%\\n::error::forged"')
    said = project.run("check", env={"GITHUB_ACTIONS": "true"}).stderr
    errors = [line for line in said.splitlines() if line.startswith("::error")]
    assert len(errors) == 1
    assert errors[0].startswith(
        "::error file=content/pages/a%2Cb.md,line=4::“5%25 ::error::forged”"
    )


def test_init_writes_a_project_and_never_overwrites(tmp_path):
    result = run("init", tmp_path / "new")
    assert "stamps are the starter's" in result.stdout
    names = set(tree(tmp_path / "new"))
    assert {
        "README.md",
        ".gitignore",
        ".github/workflows/deploy.yml",
        "content/ledger.json",
    } <= names
    (tmp_path / "old").mkdir()
    (tmp_path / "old/README.md").write_text("mine")
    refused = run("init", tmp_path / "old")
    assert (refused.exit_code, tree(tmp_path / "old")) == (1, {"README.md": b"mine"})
