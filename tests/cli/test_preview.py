"""`serve`, without a browser."""

import mimetypes
import socket
import sys
from contextlib import closing
from datetime import date
from http.client import HTTPConnection

import pytest

from generator.build.pipeline import Built
from generator.cli.preview import Preview
from tests.project import run


def test_content_types_owe_nothing_to_the_systems_settings(monkeypatch):
    expected = {
        "a.js": "text/javascript; charset=utf-8",
        "a.css": "text/css; charset=utf-8",
        "a.csv": "text/csv; charset=utf-8",
        "a.ics": "text/calendar; charset=utf-8",
        "a.SVG": "image/svg+xml",
        "a.wasm": "application/wasm",
        "CNAME": "application/octet-stream",
    }
    for ending in (".js", ".css", ".csv", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    server = Preview(0)
    server.update(Built(dict.fromkeys(expected, b""), 0, "/"), [])
    found = {}
    with server.running():
        for name in expected:
            with closing(HTTPConnection(*server.server_address)) as connection:
                connection.request("HEAD", f"/{name}")
                found[name] = connection.getresponse().headers["Content-Type"]
    assert found == expected


def test_a_second_serve_is_refused_the_busy_port(project):
    with Preview(0) as first:
        result = project.run("serve", "--port", first.server_address[1])
    assert (result.exit_code, "Choose another with --port" in result.stderr) == (1, True)


def test_on_windows_the_port_is_not_opened_for_sharing(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with Preview(0) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


@pytest.mark.parametrize(("fixed", "builds"), [((), 2), (("--today", "2026-04-14"), 1)])
def test_the_preview_follows_the_clock_past_midnight(project, monkeypatch, fixed, builds):
    clock = []

    def quiet_days(*_folders, **_options):
        for day in (14, 14, 16, 16):
            clock.append(date(2026, 4, day))
            yield set()
        raise KeyboardInterrupt

    monkeypatch.setattr("watchfiles.watch", quiet_days)
    monkeypatch.setattr("generator.cli.options.utc_today", lambda: clock[-1])
    result = run("serve", "--content", project.content, "--port", 0, *fixed)
    assert (result.stdout.count("Built"), result.stdout.count("Serving")) == (builds, 1)
    assert ("overdue" in result.stderr) == (not fixed)
