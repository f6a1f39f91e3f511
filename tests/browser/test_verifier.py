import random
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from generator import fairness
from tests.browser.reader import enter, href, messages, seen
from tests.vectors import HASH, VECTORS

# Each round's arguments appear on the page when its answer does.
EACH_ROUND = """async (rounds) => {
  const root = document.querySelector("[data-module]");
  const found = [];
  for (const round of rounds) {
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(root.querySelector("[data-slot=arguments]"), { childList: true });
    });
    ["scheme", "server-seed", "client-seed", "nonce", "mines"].forEach((name, at) => {
      root.querySelector(`[name=${name}]`).value = round[at];
    });
    root.dispatchEvent(new Event("input"));
    await drawn;
    const rows = [...root.querySelectorAll("[data-steps] tr")];
    found.push(rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)));
  }
  return found;
}"""


def steps_in(page, rounds):
    return page.evaluate(EACH_ROUND, [[str(each) for each in one] for one in rounds])


def test_known_boards_come_out(visit):
    rounds = [(*vector[:4], len(vector[4])) for vector in reversed(VECTORS)]
    boards = [[int(row[0][4:-1]) for row in rows] for rows in steps_in(visit("/verify/"), rounds)]
    assert boards == [vector[4] for vector in reversed(VECTORS)]


def test_a_thousand_random_rounds_agree_with_python(visit):
    dice = random.Random(5)

    def seed():
        return "".join(dice.choices('abc019 :<"\\é地雷💣', k=dice.randint(1, 80)))

    rounds = [
        (
            dice.choice(fairness.scheme_ids()),
            seed(),
            seed(),
            dice.randint(0, 2**53),
            dice.randint(1, 24),
        )
        for _ in range(1000)
    ]
    for (scheme, *inputs), rows in zip(rounds, steps_in(visit("/verify/"), rounds), strict=True):
        steps = fairness.scheme(scheme).draw(*inputs)
        assert rows == [[f"{fairness.tile_name(s.tile)} ({s.tile})", *s[:3]] for s in steps]


@pytest.mark.parametrize("scheme", fairness.scheme_ids())
def test_the_script_on_the_page_repeats_the_board(visit, scheme):
    page = visit("/verify/")
    enter(page, scheme=scheme, server_seed='it\'s "é" \\ 💣', client_seed="$(x)", nonce=7, mines=10)
    expect(page.locator("[data-steps] tr")).to_have_count(10)
    script = page.locator("pre:visible").inner_text().encode()
    done = subprocess.run([sys.executable, "-"], input=script, capture_output=True, check=True)
    *tiles, commitment = done.stdout.decode().split()
    assert ", ".join(fairness.tile_name(int(tile)) for tile in tiles) in seen(page)
    assert commitment in seen(page)


def test_the_example_a_range_and_the_usual_mistakes(visit):
    page = visit("/verify/")
    requests = []
    page.on("request", lambda request: "icon" in request.url or requests.append(request.url))
    page.get_by_role("button", name="worked example").click()
    enter(page, nonce="0-999")
    expect(page.locator("[data-rounds] tr")).to_have_count(1000)
    assert page.locator("[data-rounds] tr").nth(1).inner_text().endswith("18, 15, 5")
    assert "The seed matches the hash" in seen(page)
    for nonce in ("-1", "1.5", 2**53 + 1, "0-1000"):
        enter(page, nonce=nonce)
        expect(page.locator(".message:visible")).to_contain_text("The nonce must be")
    enter(page, nonce=1, client_seed="client seed ", server_seed=HASH)
    expect(page.get_by_text("does not match", exact=True)).to_be_visible()
    assert "client seed has a space around it" in messages(page)
    assert "is the hash itself" in messages(page)
    page.keyboard.press("Enter")
    assert (requests, href(page).endswith("/verify/")) == ([], True)


@pytest.mark.parametrize("path", ["/verify/", "/play/"])
def test_missing_web_crypto_is_explained(visit, path):
    page = visit(path, script="Object.defineProperty(crypto, 'subtle', { value: undefined })")
    expect(page.locator(".message:visible")).to_contain_text("no Web Crypto")
