import subprocess

from tests.project import ROOT, run


def test_every_page_is_valid_html(starter):
    command = [ROOT / "node_modules/.bin/html-validate", "--config", ROOT / ".htmlvalidate.json"]
    done = subprocess.run([*command, *starter.out.rglob("*.html")], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[:3000] + done.stderr


def test_our_workflows_and_the_starters_pass_actionlint(tmp_path):
    run("init", tmp_path)
    files = [*ROOT.glob(".github/workflows/*"), *tmp_path.glob(".github/workflows/*")]
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert (len(files), done.returncode) == (7, 0), done.stdout
