from decimal import Decimal
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from generator import fairness
from tests import oracle
from tests.browser.reader import enter, figure, messages, seen

# Round n's seed is the byte n, repeated.
KNOWN_SEEDS = "let n = 0; crypto.getRandomValues = (bytes) => bytes.fill(++n);"


def start(page, number, mines):
    """Starts the nth round, and gives its mines and its safe tiles."""
    seed = f"{number:02x}" * 32
    expect(page.locator("[data-slot=commitment]")).to_have_text(fairness.commitment(seed))
    page.get_by_role("button", name="Start a round").dblclick()
    expect(page.get_by_role("button", name="Cash out")).to_be_enabled()
    assert seed not in page.content()
    mined = [step.tile for step in fairness.scheme("stake").draw(seed, "practice", number, mines)]
    return mined, [tile for tile in range(25) if tile not in mined]


def pick(page, tiles):
    for tile in tiles:
        page.locator(".tiles button").nth(tile).dblclick(force=True)


def balance(page):
    return Decimal(figure(page, "balance").replace(",", ""))


def verified(page):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Verify it").click()
    verifier = opened.value
    expect(verifier.locator("[name=client-seed]")).to_have_value("practice")
    expect(verifier.get_by_text("A worked example:")).to_be_hidden()
    assert verifier.url.endswith("/verify/")
    assert "The seed matches the hash" in seen(verifier)
    names = seen(verifier, "[data-slot=names]")
    verifier.close()
    return names


def test_a_loss_a_cash_out_and_a_full_clear_leave_the_exact_balance(visit):
    page = visit("/play/#mines=3&bet=10", script=KNOWN_SEEDS)
    mined, safe = start(page, 1, 3)
    pick(page, [safe[0], mined[0], safe[1]])
    assert balance(page) == 990
    assert verified(page) == ", ".join(map(fairness.tile_name, mined))

    mined, safe = start(page, 2, 3)
    pick(page, safe[:5])
    assert "pays 19.97368421 (2.00×). The next tile is safe 85.00%" in seen(page)
    page.get_by_role("button", name="Cash out").dblclick(force=True)
    after = 980 + oracle.cut(10 * Fraction("0.99") / oracle.chance(3, 5), 8)
    assert balance(page) == after
    assert verified(page) == ", ".join(map(fairness.tile_name, mined))

    enter(page, mines=22, operator="turbo-games", bet="0.01")
    mined, safe = start(page, 3, 22)
    pick(page, [*safe, mined[0]])
    page.get_by_role("button", name="Cash out").dispatch_event("click")
    assert balance(page) == after - Decimal("0.01") + Decimal("21.85")
    assert verified(page) == ", ".join(map(fairness.tile_name, mined))
    assert "Rounds 3 Result so far +21.81368421 Expected result −0.2005" in seen(page, ".explore")


def test_a_round_holds_its_inputs_and_with_no_pick_returns_the_bet(visit):
    page = visit("/play/", script=KNOWN_SEEDS)
    start(page, 1, 3)
    assert balance(page) == 990
    assert all(page.is_disabled(f"[name={name}]") for name in ("bet", "mines", "operator"))
    page.goto("/play/#mines=24&bet=500")
    page.get_by_role("button", name="Cash out").click()
    assert (balance(page), page.input_value("[name=bet]")) == (1000, "10")


@pytest.mark.parametrize("bet", ["", "0", "-5", "0.009", "1000.00000001", "1e3"])
def test_a_bad_bet_starts_nothing(visit, bet):
    page = visit("/play/")
    button = page.get_by_role("button", name="Start a round")
    expect(button).to_be_enabled()
    enter(page, bet=bet)
    expect(button).to_be_disabled()
    button.dispatch_event("click")
    assert "bet" in messages(page)
    assert balance(page) == 1000
    assert "NaN" not in seen(page, "main")


def test_an_operator_with_no_rtp_cannot_be_played(visit):
    page = visit("/play/#operator=bc-game")
    expect(page.locator("[data-slot=commitment]")).not_to_be_empty()
    assert page.is_disabled("[data-start]")


def test_a_board_of_another_size_is_played_by_keyboard_and_verified(visit, rich):
    page = visit("/play/#operator=small&mines=7", rich, KNOWN_SEEDS)
    page.get_by_role("button", name="Start a round").click()
    expect(page.locator(".tiles button").first).to_be_focused()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    labels = page.locator(".tiles :is(.mine, .hit)").evaluate_all(
        "all => all.map((n) => n.ariaLabel)"
    )
    assert sorted(verified(page).split(", ")) == sorted(label[:2] for label in labels)
