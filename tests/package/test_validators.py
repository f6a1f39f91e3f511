import re
import subprocess
from collections import defaultdict

from tests.project import ROOT
from tests.sampling import sample

# Pages that share their source's markup: a family's, and the translations.
ALIKE = re.compile(r"(?:mines|operators|rtp)/(?=[^/]+/)|pt-br/")


def pages_of_each_kind(out):
    groups = defaultdict(list)
    for path in sorted(out.rglob("*.html")):
        alike = ALIKE.match(path.relative_to(out).as_posix())
        groups[alike[0] if alike else path].append(path)
    return [path for group in groups.values() for path in sample(group, 4)]


def test_every_page_is_valid_html(starter):
    command = [ROOT / "node_modules/.bin/html-validate", "--config", ROOT / ".htmlvalidate.json"]
    pages = pages_of_each_kind(starter.out)
    done = subprocess.run([*command, *pages], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[:3000] + done.stderr


def test_our_workflows_and_the_starters_pass_actionlint(made_by_init):
    files = [*ROOT.glob(".github/workflows/*"), *made_by_init.glob(".github/workflows/*")]
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert (len(files), done.returncode) == (7, 0), done.stdout
