import os

import pytest
from hypothesis import HealthCheck, settings

from tests.project import Project

SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, max_examples=150, **SHARED)
settings.register_profile("fuzz", derandomize=False, max_examples=10_000, **SHARED)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    os.environ["MINES_ODDS_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("GITHUB_ACTIONS", "NO_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def starter(tmp_path_factory, own_environment):
    """The starter site, built once. Tests only read it."""
    built = Project(tmp_path_factory.mktemp("starter"), starter=True)
    built.build("--base-url", "https://example.org/")
    return built
