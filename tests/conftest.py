import io
import os
import signal
import subprocess
import sys
import zipfile
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.project import ROOT, Project, run
from tests.sampling import is_fuzzing

RELEASE = "66c8f1e"  # version 0.1.0
SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, max_examples=150, **SHARED)
settings.register_profile("fuzz", derandomize=False, max_examples=10_000, **SHARED)
settings.load_profile("seeded")
FUZZ_SECONDS = 3600  # pyproject.toml has the usual limit for a test


def pytest_configure():
    # A shell starts `make test &` with SIGINT ignored, and a test's children would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    for item in items:
        if is_fuzzing():
            item.add_marker(pytest.mark.timeout(FUZZ_SECONDS))
        if sys.platform == "win32" and item.get_closest_marker("posix"):
            item.add_marker(pytest.mark.skip(reason="Windows lacks what this test needs"))


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    """One cache for the whole run. A test that damages or inspects a cache names its own."""
    base = tmp_path_factory.getbasetemp()
    run_folder = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["MINES_ODDS_CACHE"] = str(run_folder / "shared-cache")
    for name in ("GITHUB_ACTIONS", "NO_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def starter(tmp_path_factory, own_environment):
    """The starter site, built once. Tests only read it."""
    built = Project(tmp_path_factory.mktemp("starter"), starter=True, translated=True)
    built.build("--base-url", "https://example.org/")
    return built


@pytest.fixture(scope="session")
def made_by_init(tmp_path_factory):
    """What `init` writes from this checkout. Tests only read it."""
    folder = tmp_path_factory.mktemp("init")
    run("init", folder)
    return folder


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """Gives the repository as it was at a commit. Tests only read it."""

    @cache
    def at(commit):
        command = ["git", "-c", "core.autocrlf=false", "archive", "--format=zip", commit]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True)
        if archive.returncode:
            pytest.fail(
                f"This test reads commit {commit}, which git cannot find here. Use a full clone, "
                f"or run “git fetch --unshallow”.\n{archive.stderr.decode(errors='replace')}",
                pytrace=False,
            )
        folder = tmp_path_factory.mktemp("release")
        with zipfile.ZipFile(io.BytesIO(archive.stdout)) as files:
            files.extractall(folder)
        return folder

    return at


@pytest.fixture(scope="session")
def release(released):
    return released(RELEASE)
