import gzip

import pytest

from tests.browser.reader import KINDS, seen

CONTROLS = ":is(input, select, button):visible"
WIDE = [
    *(
        f"{path}#operator=large&mines=24&picks=25&bet=999999999999.12345678"
        for path in ("/", "/session/", "/play/")
    ),
    *("/operators/large/", "/#rtp=99&tiles=100&mines=50&picks=50"),
]


def test_no_page_scrolls_sideways_at_320(visit, rich):
    page = visit("/", rich, width=320)
    for path in KINDS + WIDE:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path


@pytest.mark.parametrize("path", ["/", "/mines/3/", "/which-rtp/", "/target/", "/session/"])
def test_the_inputs_and_the_answer_share_a_phones_first_screen(visit, path):
    page = visit(path, width=360)
    answer = page.locator(".sentence:visible").bounding_box()
    assert answer["y"] + answer["height"] <= 640
    for control in page.locator(f"form {CONTROLS}").all():
        box = control.bounding_box()
        assert box["y"] < answer["y"]
        assert min(box["width"], box["height"]) >= 44


def test_without_a_script_there_is_an_answer_and_no_dead_control(visit):
    page = visit("/", java_script_enabled=False)
    for path in KINDS:
        page.goto(path)
        assert page.locator(CONTROLS).count() == 0, path
        if page.locator(".tool").count():
            assert any(char.isdigit() for char in seen(page, ".sentence")), path
            assert page.locator(".no-script a").is_visible()


def test_the_first_view_and_every_script_are_small(visit, starter):
    page = visit("/privacy/")
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/", wait_until="networkidle")
    icon = page.locator("[rel=icon]").evaluate("node => node.href")
    urls = {icon, *(response.url for response in responses)}
    assert len(urls) == 4
    assert all(url.startswith(page.url) for url in urls)
    files = [starter.out / (url.removeprefix(page.url) or "index.html") for url in urls]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 25_000
    scripts = list(starter.out.glob("hashed/*.js"))
    assert max(len(gzip.compress(file.read_bytes(), 6)) for file in scripts) <= 8000
