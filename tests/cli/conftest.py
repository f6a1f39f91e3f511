import shutil

import pytest

from generator.locations import bundled
from tests.project import ROOT, run


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """Changes what the program ships with, as another release would."""
    folder = tmp_path / "shipped"
    for name in ("content", "templates", "requirements", ".github"):
        shutil.copytree(ROOT / name, folder / name)

    def find(name):
        return folder / name if (folder / name).exists() else bundled(name)

    for module in ("shipped_files", "requirements", "wheel"):
        monkeypatch.setattr(f"generator.project.{module}.bundled", find)
    return folder


@pytest.fixture
def new_project(tmp_path, monkeypatch):
    """What `init` writes, as the working folder."""
    folder = tmp_path / "new"
    run("init", folder)
    monkeypatch.chdir(folder)
    return folder
