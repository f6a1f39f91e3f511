"""A new project's pins, against what the libraries themselves say that they need."""

import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.project import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


@pytest.fixture(scope="module")
def requirements(made_by_init):
    return (made_by_init / "requirements.txt").read_text()


def applying(lines, machine, extras=()):
    for each in map(Requirement, lines):
        markers = (machine | {"extra": extra} for extra in ("", *extras))
        if not each.marker or any(map(each.marker.evaluate, markers)):
            yield each


def with_all_they_need(lines, machine, extras=()):
    for each in applying(lines, machine, extras):
        yield each
        # A library for Windows alone is not installed elsewhere.
        for installed in metadata.distributions(name=each.name):
            yield from with_all_they_need(installed.requires or (), machine, each.extras)


@pytest.mark.parametrize("search", [False, True])
@pytest.mark.parametrize("python", ["3.11", "3.13", "3.15"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_just_the_libraries_that_a_machine_needs_are_pinned(requirements, system, python, search):
    machine = {
        "sys_platform": system,
        "platform_system": SYSTEMS[system],
        "python_version": python,
        "python_full_version": f"{python}.9",
    }
    text = requirements.replace("# pagefind", "pagefind") if search else requirements
    lines = [line for line in text.splitlines() if line[:1].isalpha()]
    pins = {canonicalize_name(each.name): str(each.specifier) for each in applying(lines, machine)}
    wanted = PROJECT["dependencies"] + (PROJECT["optional-dependencies"]["search"] * search)
    needed = list(with_all_they_need(wanted, machine))
    assert pins.keys() == {canonicalize_name(each.name) for each in needed}
    for each in needed:
        operator, version = pins[canonicalize_name(each.name)].split("==")
        assert (operator, version in each.specifier) == ("", True), each
