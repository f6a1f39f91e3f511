import resource
import subprocess
import sys

import pytest

from tests.project import ROOT

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
LEVELS = "rtp_levels: [" + ", ".join(f"{n / 100}%" for n in range(9000, 10_000)) + "]"
CASES = {
    "file size": ("x" * 2_000_000, "", "limit of 1 MiB"),
    "YAML depth": ("", "markets: " + "[" * 50_000, "limit of 20 levels"),
    "YAML aliases": ("", ALIASES, "limit of 50,000 values"),
    "quotations": (">" * 5000 + " x", "", "limit of 20"),
    "lists": ("".join(f"{'  ' * n}- x\n" for n in range(500)), "", "limit of 20"),
    "brackets": ("[" * 900 + "x" + "]" * 900, "", "limit of 20"),
    "marks": ("*a _b " * 5000, "", "limit of 1,000 Markdown marks"),
    "tags": ("<a " * 900, "", "limit of 20"),
    "lines": ("a\n\n" * 300_000, "", "limit of 10,000 lines"),
    "footnotes": ("a[^1]\n\n" * 3000, "", "limit of 2,000 footnote marks"),
    "marks in a page": ("*a* " * 100_000, "", "limit of 100,000 Markdown marks"),
    "family": ("", LEVELS, "limit of 20,000"),
    "power": ("{{ 9**9**9 }}", "", "a power that is not allowed"),
    "repeat": ('{{ "x" * 10000000000 }}', "", "works on numbers only"),
    "places": ("{{ odds(3, 5).chance.places(999999999) }}", "", "limit of 0 to 40"),
    "length": ("{{ " + "1 + " * 200 + "1 }}", "", "limit of 500 characters"),
    "nesting": ("{{ " + "-" * 100 + "1 }}", "", "limit of 30 levels"),
    "expressions": ("{{ 1 }} " * 20_000, "", "limit of 10,000 expressions"),
    "blocks": ("{{ working() }}\n\n" * 200, "", "limit of 100 blocks"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))


@pytest.mark.parametrize(("body", "settings", "message"), CASES.values(), ids=CASES)
def test_input_past_a_limit_is_refused_within_500_mb(project, body, settings, message):
    project.page("a.md", body, "each: [mines, rtp]" if settings == LEVELS else "")
    project.settings(settings)
    command = [sys.executable, ROOT / "build.py", "check", "--today", project.today]
    done = subprocess.run(
        command, cwd=project.root, capture_output=True, text=True, preexec_fn=cap_memory
    )
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
