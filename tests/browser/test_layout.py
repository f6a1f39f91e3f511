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
    page = visit("about:blank", rich, width=320)
    for path in KINDS + WIDE:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path


@pytest.mark.parametrize(
    "path", ["/", "/mines/3/", "/operators/housebets/", "/which-rtp/", "/target/", "/session/"]
)
def test_the_inputs_and_the_answer_share_a_phones_first_screen(visit, path):
    page = visit(path, width=360)
    answer = page.locator(".sentence:visible").bounding_box()
    assert answer["y"] + answer["height"] <= 640
    for control in page.locator(f"form {CONTROLS}").all():
        box = control.bounding_box()
        assert box["y"] < answer["y"]
        assert min(box["width"], box["height"]) >= 44


def test_without_a_script_there_is_an_answer_and_no_dead_control(visit):
    page = visit("about:blank", java_script_enabled=False)
    for path in KINDS:
        page.goto(path)
        assert page.locator(CONTROLS).count() == 0, path
        if page.locator(".tool").count():
            assert any(char.isdigit() for char in seen(page, ".sentence")), path
            assert page.locator(".no-script a").is_visible()
