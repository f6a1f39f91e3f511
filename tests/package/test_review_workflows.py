"""The shell steps of the workflows that check and stamp, run in a real repository."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.project import ROOT

pytestmark = pytest.mark.posix


@pytest.fixture
def run_workflow(project, tmp_path_factory):
    """Gives whether it passed, and its summary. `gh` only notes its arguments."""
    scratch = tmp_path_factory.mktemp("runner")
    program = f'"{sys.executable}" "{ROOT}/build.py" "$1" --today {project.today} "${{@:2}}"'
    for name, line in (("mines-odds", program), ("gh", f'echo "$@" > "{scratch}/gh.txt"')):
        (scratch / name).write_text(f"#!/bin/bash\n{line}\n")
        (scratch / name).chmod(0o755)
    environment = os.environ | {
        "PATH": f"{scratch}:{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(scratch / "summary.md"),
        "RUNNER_TEMP": str(scratch),
        "GITHUB_REF_NAME": "main",
        "GITHUB_ACTOR": "editor",
        "GITHUB_ACTOR_ID": "1",
    }

    def run(name, **variables):
        (job,) = yaml.safe_load((ROOT / f".github/workflows/{name}").read_text())["jobs"].values()
        scripts = [step["run"] for step in job["steps"] if "pip " not in step.get("run", "pip ")]
        options = {"cwd": project.root, "env": environment | variables, "capture_output": True}
        codes = [subprocess.run(["bash", "-ec", each], **options).returncode for each in scripts]
        return not any(codes), (scratch / "summary.md").read_text(), scratch

    return run


@pytest.fixture
def moved(project):
    project.page("a b.md", "It returns {{ operator.rtp }}.")
    project.page("c.md", "It keeps {{ operator.edge }}.")
    project.run("stamp", project.content, today="2025-01-01")
    project.operator("acme", "97%")
    return project


def test_a_pull_request_fails_on_a_changed_page_and_shows_what_moved(moved, run_workflow):
    passed, summary, _ = run_workflow("check.yml")
    assert (passed, "`It returns 99%.` | `It returns 97%.`" in summary) == (False, True)
    moved.run("stamp", "--changed")
    assert moved.reviews()["index.md"]["status"] == "overdue"
    assert run_workflow("check.yml")[0]


def test_the_stamp_workflow_pushes_the_named_pages_and_opens_a_pull_request(moved, run_workflow):
    def git(*arguments):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=t@example.org", *arguments]
        return subprocess.check_output(command, cwd=moved.root, text=True, stderr=subprocess.STDOUT)

    git("init", "--initial-branch=main")
    git("add", "content")
    git("commit", "-m", "Base")
    git("clone", "--bare", ".", "origin.git")
    git("remote", "add", "origin", "origin.git")
    passed, _, scratch = run_workflow(
        "stamp.yml", PAGES=" pages/a b.md, content/pages/index.md,", REVIEWER="$(id)", BRANCH="s"
    )
    assert passed
    pushed = git("-C", "origin.git", "diff", "--name-only", "main", "s").splitlines()
    assert [Path(name).name for name in pushed if "pages/" in name] == ["a b.md", "index.md"]
    assert moved.reviews()["a b.md"]["reviewed_by"] == "$(id)"
    assert (scratch / "gh.txt").read_text().startswith("pr create --base main --head s ")
