"""`_headers` and `_redirects`, as the hosts' own code reads them."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.project import Project

SETTINGS = """languages: [en, de]
allow: {scripts: [stats.example]}
paid_links: [luna.example]
redirects:
  /go/luna/: "https://luna.example/?ref=1&to=a b#top"
  /go/bücher: https://bücher.example/é
  /start/: /new/"""
OWN_HEADERS = """/*
  x-robots-tag: noarchive
  referrer-policy: no-referrer
  Cache-Control: no-cache

/new/
  Permissions-Policy: camera=()

/*
  X-Extra: 1
"""
PATHS = ("/", "/new/", "/embed/", "/de/embed/", "/bare", "/old/", "/start/", "/mine")
FILES = ("/bare.html", "/hashed/gone.css")
OUTWARD = ("/go/luna/", "/go/b%C3%BCcher/")
either_host = pytest.mark.parametrize("host", ["cloudflare", "netlify"])


def ask_hosts(project):
    sheet = "/" + next(project.out.glob("hashed/*.css")).relative_to(project.out).as_posix()
    script = Path(__file__).with_name("ask_hosts.js")
    done = subprocess.run(
        ["node", script, project.out, sheet, *PATHS, *FILES, *OUTWARD],
        capture_output=True,
        cwd=project.root,
        env=os.environ | {"WRANGLER_LOG_PATH": str(project.root), "WRANGLER_SEND_METRICS": "false"},
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout) | {"sheet": sheet}


@pytest.fixture(scope="module")
def sites(tmp_path_factory, own_environment):
    project = Project(tmp_path_factory.mktemp("hosts"))
    project.settings(SETTINGS)
    project.page("404.md", "Nothing.")
    project.page("new.md", "New.", "aliases: [/old/]")
    project.page("embed.md", "Framed.", "layout: embed")
    project.page("embed.de.md", "Gerahmt.")
    project.page("bare.md", "Framed too.", "layout: embed\npath: /bare.html")
    project.build()
    plain = ask_hosts(project)
    project.write("static/_headers", OWN_HEADERS.replace("\n", "\r\n").encode("utf-8-sig"))
    project.write("static/_redirects", "# Mine\n/mine /new/ 307\n/blog/* /new/ 301")
    project.build()
    return plain, ask_hosts(project)


@pytest.fixture
def plain(sites):
    return sites[0]


@pytest.fixture
def merged(sites):
    return sites[1]


def test_neither_host_complains_of_any_line(plain, merged):
    assert plain["complaints"] == merged["complaints"] == []


@either_host
def test_only_a_hashed_file_is_kept_for_good(plain, host):
    kept = plain[host][plain["sheet"]]["headers"]["cache-control"]
    assert kept == "public, max-age=31536000, immutable"
    for page in ("/", "/new/", "/embed/"):
        assert "max-age=0" in plain[host][page]["headers"].get("cache-control", "max-age=0")


def test_cloudflare_pages_does_not_let_a_missing_hashed_file_be_kept(plain):
    answer = plain["cloudflare"]["/hashed/gone.css"]
    assert (answer["status"], answer["headers"]["cache-control"]) == (404, "no-store")


def test_cloudflare_serves_a_page_at_the_html_address_that_the_sitemap_gives(plain):
    assert plain["cloudflare"]["/bare.html"] == plain["cloudflare"]["/bare"]
    assert plain["cloudflare"]["/bare.html"]["status"] == 200


@either_host
def test_an_embed_has_one_policy_and_only_it_may_be_framed(plain, host):
    def policy(path):
        return plain[host][path]["headers"]["content-security-policy"]

    assert "script-src 'self' stats.example;" in policy("/")
    assert policy("/").endswith("; frame-ancestors 'none'")
    assert policy("/new/") == policy("/")
    for path in ("/embed/", "/de/embed/", "/bare"):
        assert policy(path) == policy("/").replace("ancestors 'none'", "ancestors *")
        assert plain[host][path]["headers"]["x-content-type-options"] == "nosniff"


def test_only_cloudflare_takes_the_older_framing_header_off_an_embed(plain):
    assert plain["cloudflare"]["/"]["headers"]["x-frame-options"] == "DENY"
    assert "x-frame-options" not in plain["cloudflare"]["/embed/"]["headers"]
    # tests/browser/test_embed.py shows that a browser lets frame-ancestors overrule it.
    assert plain["netlify"]["/embed/"]["headers"]["x-frame-options"] == "DENY"


@either_host
def test_each_redirect_has_its_status_and_target(merged, host):
    def answer(path):
        return merged[host][path]["status"], merged[host][path]["headers"]["location"]

    assert answer("/old/") == answer("/start/") == (301, "/new/")
    assert answer("/mine") == (307, "/new/")
    assert answer(OUTWARD[0]) == (302, "https://luna.example/?ref=1&to=a%20b#top")
    assert answer(OUTWARD[1]) == (302, "https://xn--bcher-kva.example/%C3%A9")


@either_host
def test_a_publishers_header_joins_ours_or_takes_its_place(plain, merged, host):
    home, new = (merged[host][path]["headers"] for path in ("/", "/new/"))
    assert (home["x-robots-tag"], home["x-extra"]) == ("noarchive", "1")
    assert (home["referrer-policy"], home["cache-control"]) == ("no-referrer", "no-cache")
    assert new["permissions-policy"] == "camera=()"
    kept = (("/", "content-security-policy"), (plain["sheet"], "cache-control"))
    for path, name in kept:
        assert merged[host][path]["headers"][name] == plain[host][path]["headers"][name]
