import json
import sys
from pathlib import Path

import pytest

from tests.project import tree

STRANGERS = {"number": 1, "open": True, "labels": [], "body": "<!-- mines-odds reviews -->"}


@pytest.fixture
def issues(tmp_path, monkeypatch):
    script = tmp_path / "bin/gh"
    script.parent.mkdir()
    stand_in = Path(__file__).with_name("gh_stand_in.py")
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{stand_in}" "$@"\n')
    script.chmod(0o755)
    state = tmp_path / "state.json"
    state.write_text(json.dumps({"issues": [STRANGERS], "labels": []}))
    monkeypatch.setenv("PATH", str(script.parent))
    monkeypatch.setenv("GH_STATE", str(state))
    return lambda: json.loads(state.read_text())["issues"]


def test_one_issue_is_opened_updated_and_closed(project, issues):
    def remind(today):
        return project.run("remind", today=today).stdout

    sources = tree(project.content)
    assert remind("2026-02-01") == "No review is due.\n"
    assert remind("2026-04-10") == "Opened the review issue.\n"
    assert "index.md` | due-soon |" in issues()[1]["body"]
    assert remind("2026-04-11") == "The review issue is up to date.\n"
    assert remind("2026-04-20") == "Updated the review issue.\n"
    assert "index.md` | overdue |" in issues()[1]["body"]
    assert tree(project.content) == sources
    project.run("stamp", project.content, today="2026-04-20")
    assert remind("2026-04-21") == "No review is due. Closed the issue.\n"
    assert [issue["open"] for issue in issues()] == [True, False]
    assert issues()[0] == STRANGERS


def test_a_name_stays_text_in_the_issue(project, issues):
    project.run("stamp", project.content)
    project.write("operators/acme.yaml", 'name: "@all | `x` <b>\\n# y"\nrtp: 99')
    project.page("index.md", "{{ operator.rtp }}")
    project.run("remind")
    assert "| `` @all \\| `x` <b> # y is new to this page `` |" in issues()[1]["body"]


def test_a_missing_or_failing_gh_is_a_plain_error(project, issues, monkeypatch):
    monkeypatch.setenv("GH_STATE", str(project.root / "nowhere"))
    assert "gh issue list failed" in project.run("remind").stderr
    monkeypatch.setenv("PATH", str(project.content))
    result = project.run("remind")
    assert (result.exit_code, "Install the GitHub CLI" in result.stderr) == (1, True)
