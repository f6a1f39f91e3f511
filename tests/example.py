"""A copy of the made-up site in examples/."""

import shutil

from tests.project import ROOT, Project

EXAMPLE = ROOT / "examples/magazine"
DAY = "2026-06-15"  # on which one of its posts is still to come


def example_in(folder):
    project = Project(folder)
    shutil.rmtree(project.content)
    shutil.copytree(EXAMPLE / "content", project.content)
    project.today = DAY
    return project
