import os
import subprocess
import sys
import sysconfig

from tests.project import ROOT, starter_day, tree

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index"]


def installed(wheel, folder):
    """Runs the command from a wheel, with this checkout out of reach."""
    subprocess.run([*PIP, "install", *OFFLINE, "--target", folder, wheel], check=True)
    path = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])

    def run(*arguments, cwd):
        command = [sys.executable, "-S", folder / "bin/mines-odds", *arguments]
        subprocess.run(command, cwd=cwd, env={**os.environ, "PYTHONPATH": path}, check=True)

    return run


def test_the_wheel_and_the_copy_that_init_leaves_both_build_the_whole_site(starter, tmp_path):
    subprocess.run(
        [*PIP, "wheel", *OFFLINE, "--no-build-isolation", "-w", tmp_path, ROOT], check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    for name in ("x", "y"):
        run = installed(wheel, tmp_path / f"installed-{name}")
        run("init", name, cwd=tmp_path)
        options = ("--strict", "--today", starter_day(), "--base-url", "https://example.org/")
        run("build", *options, cwd=tmp_path / name)
        assert tree(tmp_path / name / "site") == tree(starter.out)
        wheel = tmp_path / name / (tmp_path / name / "requirements.txt").read_text().strip()
