"""The linters hold the scripts and styles to the oldest browsers in docs/browsers.md."""

import shutil
import subprocess

from tests.project import ROOT


def lint(program, *arguments, cwd=ROOT, **options):
    command = [shutil.which(program, path=ROOT / "node_modules/.bin"), *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)


def test_no_script_calls_what_the_oldest_browsers_lack():
    done = lint("eslint", "templates/client", "templates/preview")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_call_that_safari_lacks_is_refused():
    arguments = ("--stdin", "--stdin-filename", "templates/client/new.js")
    done = lint("eslint", *arguments, input="requestIdleCallback(() => {});")
    assert "not supported in Safari 15.4" in done.stdout


def test_a_newer_style_with_no_fallback_is_refused(tmp_path):
    shutil.copy(ROOT / "biome.json", tmp_path)
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/new.css").write_text("a { color: color-mix(in srgb, red, blue); }")
    assert "useBaseline" in lint("biome", "lint", cwd=tmp_path).stderr
