import re
import subprocess

import feedparser
import pytest

from tests.example import EXAMPLE, example_in
from tests.project import ROOT, text, tree


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    project = example_in(tmp_path_factory.mktemp("example"))
    project.build("--strict")
    return project


def test_the_example_is_a_whole_site_that_overrides_no_template(example):
    built = tree(example.out)
    assert [path.name for path in EXAMPLE.iterdir()] == ["content"]
    assert sum(bool(re.fullmatch(r"operators/\w+/index.html", name)) for name in built) == 15
    wanted = ("authors/ada", "authors/ben", "tags/rtp", "news/page/2", "news/corners")
    assert {f"{each}/index.html" for each in wanted} | {"pagefind/pagefind.js"} <= built.keys()
    assert [name for name in built if "opal-review" in name or "half-year" in name] == []
    review = example.html("/operators/acme/")
    assert text(review.css_first("h1")) == "Acme Mines, reviewed"
    assert "paid for by Birch Casino" in text(review.css_first("[data-disclosure]"))
    assert review.css_first("img[srcset]").attributes["width"] == "1200"


def test_the_example_has_a_sorted_comparison_and_a_sponsors_box(example):
    page = example.html("/operators/")
    rows = [[*map(text, row.css("td"))] for row in page.css_first("table").css("tbody tr")]
    rtps = [float(row[2].rstrip("%")) for row in rows]
    assert (len(rtps) > 10, rtps) == (True, sorted(rtps, reverse=True))
    assert [row[1] for row in rows if "pays" in row[1]] == ["Birchpays this site"]
    assert "See Birch Casino (paid link)" in text(page.css_first("[data-sponsor-box]"))


def test_the_example_is_clean_ten_years_on(tmp_path):
    project = example_in(tmp_path)
    project.build("--strict", today="2036-06-15")
    assert not project.html().css("[data-notice]")


def test_every_host_in_the_example_is_made_up():
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".md", ".yaml")]
    hosts = {host for path in files for host in re.findall(r"://([\w.-]+)", path.read_text())}
    assert {host.rpartition(".")[2] for host in hosts} == {"example"}


def test_the_examples_feed_parses(example):
    feed = feedparser.parse((example.out / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version, len(feed.entries)) == (False, "atom10", 6)
    assert "paid for by Birch Casino" in feed.feed.subtitle
    newest = feed.entries[0]
    assert (newest.link, newest.author) == ("https://review.example/news/cedar-rtp/", "Ada Example")
    assert newest.published_parsed[:3] == (2026, 6, 1)


def test_the_examples_pages_are_valid_html(example):
    command = [ROOT / "node_modules/.bin/html-validate", "--config", ROOT / ".htmlvalidate.json"]
    pages = ("news", "news/corners", "operators/acme", "authors/ada", "guides/reading-a-table")
    files = [example.out / page / "index.html" for page in pages]
    done = subprocess.run([*command, *files], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[:3000] + done.stderr


def test_the_examples_waiting_post_appears_on_its_day_and_strict_still_passes(tmp_path):
    project = example_in(tmp_path)
    project.build("--strict", today="2026-07-01")
    assert text(project.html("/").css_first(".post-title")) == "Half a year of made-up news"
