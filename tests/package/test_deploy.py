"""The deploy workflow: what it may do, and its shell steps run against stand-ins."""

import json
import os
import subprocess

import pytest
import yaml

from tests.project import ROOT, tree

WORKFLOW = yaml.safe_load((ROOT / ".github/workflows/deploy.yml").read_text())
BUILDING_JOBS = ("build", "cloudflare")


def steps_with(job, words):
    return [step for step in WORKFLOW["jobs"][job]["steps"] if words in str(step)]


def run_step(job, words, folder, **environment):
    (step,) = (step for step in steps_with(job, words) if "run" in step)
    # GitHub adds pipefail only where a step names its shell.
    options = ["-eo", "pipefail"] if step.get("shell") == "bash" else ["-e"]
    command = ["bash", *options, "-c", step["run"]]
    return subprocess.run(command, cwd=folder, env=os.environ | environment).returncode


def test_the_deploy_is_never_strict_never_stamps_and_cannot_push():
    assert WORKFLOW["permissions"] == {}
    for job in WORKFLOW["jobs"].values():
        assert job["permissions"].get("contents") != "write"
        commands = " ".join(step.get("run", "") for step in job["steps"])
        assert "--strict" not in commands
        assert "stamp" not in commands


@pytest.mark.parametrize("job", BUILDING_JOBS)
def test_each_build_follows_the_last_runs_cache_and_saves_its_own(job, project, monkeypatch):
    steps = WORKFLOW["jobs"][job]["steps"]
    (cache,), (build,) = steps_with(job, "actions/cache@"), steps_with(job, "mines-odds build")
    assert steps.index(cache) < steps.index(build)
    assert cache["with"]["path"] == "${{ env.MINES_ODDS_CACHE }}"
    # An entry cannot be replaced, so each run needs a key of its own.
    assert cache["with"]["key"].startswith(cache["with"]["restore-keys"] + "${{ github.run_id }}")
    monkeypatch.chdir(project.root)
    project.build(env=WORKFLOW["env"])
    assert tree(project.root / WORKFLOW["env"]["MINES_ODDS_CACHE"])


def test_a_fresh_checkout_on_a_later_day_with_no_cache_keeps_every_lastmod(project):
    options = ("--no-cache", "--base-url", "https://example.org/")
    project.build(*options)
    before = (project.out / "sitemap.xml").read_text()
    project.out = project.root / "fresh"
    for path in project.content.rglob("*"):
        os.utime(path, (0, 0))
    project.build(*options, today="2026-01-20")
    assert "<lastmod>" in before
    assert (project.out / "sitemap.xml").read_text() == before


@pytest.mark.parametrize("job", BUILDING_JOBS)
def test_well_known_is_the_only_hidden_name_that_is_published(job, project):
    project.write("static/.well-known/security.txt", "Contact: mailto:a@example.org")
    project.build()
    assert run_step(job, "hidden files", project.root) == 0
    hidden = [name for name in tree(project.out) if name.startswith(".")]
    assert hidden == [".well-known/security.txt"]


def test_github_pages_is_told_to_take_hidden_files():
    (upload,) = steps_with("build", "upload-pages-artifact")
    assert upload["with"]["include-hidden-files"] is True


@pytest.mark.parametrize(
    ("curl", "expected"),
    [
        ("""echo '{"result": {"production_branch": "live"}}'""", "option=--branch=live\n"),
        ("""echo '{"result": null}'""", ""),
        ("exit 22", ""),
    ],
)
def test_pages_deploys_to_the_projects_own_production_branch_or_fails(tmp_path, curl, expected):
    stand_in, output = tmp_path / "curl", tmp_path / "output"
    stand_in.write_text(f"#!/bin/sh\n{curl}\n")
    stand_in.chmod(0o755)
    output.touch()
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "GITHUB_OUTPUT": str(output)}
    status = run_step("cloudflare", "production branch", tmp_path, **environment)
    assert (status == 0, output.read_text()) == (bool(expected), expected)
    assert steps_with("cloudflare", "pages deploy")[0]["with"]["command"].endswith(
        " ${{ steps.production.outputs.option }}"
    )


def test_a_worker_serves_the_site_and_its_404_page_unless_the_project_says_otherwise(tmp_path):
    run_step("cloudflare", "Describe the Worker", tmp_path)
    assets = json.loads((tmp_path / "wrangler.json").read_text())["assets"]
    assert assets == {"directory": "site", "not_found_handling": "404-page"}
    (tmp_path / "wrangler.json").rename(tmp_path / "wrangler.jsonc")
    run_step("cloudflare", "Describe the Worker", tmp_path)
    assert list(tree(tmp_path)) == ["wrangler.jsonc"]
