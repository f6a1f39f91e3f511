import os
import subprocess
import sys
import sysconfig
import zipfile
from email import message_from_bytes

import pytest
from packaging.requirements import Requirement

from tests.project import ROOT, run, starter_day, tree

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index"]


def installed(wheel, folder):
    """Runs the command from a wheel, with this checkout out of reach."""
    subprocess.run([*PIP, "install", *OFFLINE, "--target", folder, wheel], check=True)
    path = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])
    (program,) = folder.glob("bin/mines-odds*")

    def command(*arguments, cwd):
        line = [sys.executable, "-S", program, *arguments]
        subprocess.run(line, cwd=cwd, env={**os.environ, "PYTHONPATH": path}, check=True)

    return command


def vendored(project):
    (wheel,) = project.glob("vendor/*.whl")
    assert f"./vendor/{wheel.name}" in (project / "requirements.txt").read_text().splitlines()
    return wheel


def members(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name.split(".dist-info/")[-1]: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def built_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [*PIP, "wheel", *OFFLINE, "--no-build-isolation", "-w", folder, ROOT]
    subprocess.run(command, check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def test_the_wheel_and_the_copy_that_init_leaves_start_and_build_the_same_site(
    built_wheel, tmp_path
):
    options = ("--strict", "--today", starter_day(), "--base-url", "https://example.org/")
    expected = tmp_path / "from-checkout"
    run("init", expected)
    run("build", "--content", expected / "content", "--out", expected / "site", *options)
    assert (expected / "site/index.html").exists()
    wheel = built_wheel
    for name in ("x", "y"):
        command = installed(wheel, tmp_path / f"installed-{name}")
        command("init", name, cwd=tmp_path)
        command("build", *options, cwd=tmp_path / name)
        assert tree(tmp_path / name) == tree(expected)
        wheel = vendored(tmp_path / name)


def test_the_vendored_wheel_holds_all_that_the_build_backends_does(built_wheel, tmp_path):
    run("init", tmp_path)
    ours, theirs = members(vendored(tmp_path)), members(built_wheel)
    assert ours.keys() == theirs.keys()
    assert {name for name in ours if ours[name] != theirs[name]} == {"METADATA", "WHEEL", "RECORD"}

    def described(files):
        fields = message_from_bytes(files["METADATA"])
        needs = set(map(Requirement, fields.get_all("Requires-Dist")))
        return needs, [fields[key] for key in ("Name", "Requires-Python", "Provides-Extra")]

    assert described(ours) == described(theirs)


def test_pip_takes_another_build_of_the_same_version_for_a_new_one(built_wheel, tmp_path):
    command = installed(built_wheel, tmp_path / "program")
    command("init", "site", cwd=tmp_path)
    (tmp_path / "program/generator/new.po").write_text("# Not Python, yet part of the program")
    first = vendored(tmp_path / "site")
    installed(first, tmp_path / "in-use")
    command("upgrade", cwd=tmp_path / "site")
    second = vendored(tmp_path / "site")
    assert "generator/new.po" in members(second)
    said = subprocess.check_output(
        [sys.executable, "-m", "pip", "install", "--dry-run", *OFFLINE, second],
        env={**os.environ, "PYTHONPATH": str(tmp_path / "in-use")},
        text=True,
    )
    assert "Would install" in said
