"""The page to play on and the page of a review, in headless Chromium."""

import json
import shutil

import pytest

pytest.importorskip("websockets")
pytest.importorskip("playwright")

from playwright.sync_api import expect, sync_playwright

import pungchow as pc
from pungchow import bots
from pungchow._cli import main
from tests.examples.serving import server_process

CHROMIUM = shutil.which("chromium")
NAME = "<b id=bad>&amp;</script>"

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    """At a phone's width. No script may fail, no name be markup, and nothing stick out."""
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_default_timeout(60_000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []
    assert page.locator("#bad").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()


def move(page):
    """Clicks the mildest choice, and waits for the answer."""
    before = page.locator("#game").get_attribute("data-update")
    page.locator("#choices .mild, #hand button:enabled").first.click()
    expect(page.locator("#game")).not_to_have_attribute("data-update", before)


def test_a_person_plays_a_hand_through_a_reload_and_a_restart(page, tmp_path):
    with server_process("--state", tmp_path) as url:
        page.goto(url.replace("ws:", "http:"))
        page.get_by_label("Your name").fill(NAME)
        page.get_by_role("button", name="Play").click()
        expect(page.locator("#hand button")).to_have_count(14)
        for _ in range(3):
            move(page)
        expect(page.locator("#log")).to_contain_text(NAME)
        shown = page.locator("#game").inner_html()
        page.reload()
        expect(page.locator("#table svg")).to_be_visible()
        assert page.locator("#game").inner_html() == shown
    expect(page.get_by_role("alert")).to_contain_text("The server is away")
    with server_process("--state", tmp_path, port=url.rpartition(":")[2]):
        expect(page.get_by_role("alert")).to_be_empty()
        assert page.locator("#game").inner_html() == shown
        while not page.get_by_role("dialog").is_visible():
            move(page)
        expect(page.get_by_role("dialog")).to_contain_text("The game is over")
        expect(page.get_by_role("dialog")).to_contain_text(NAME)
        page.get_by_role("button", name="Go on").click()
        page.get_by_role("button", name="New game").click()
        expect(page.get_by_label("Your name")).to_be_visible()


def test_a_review_is_stepped_through_with_no_network(page, tmp_path):
    game = pc.Referee("riichi", seed=3, deals=2)
    while not game.is_over:
        view = game.view(game.to_act[0])
        game.act(view.player, bots.quick(view) if view.player else view.legal[0])
    log = tmp_path / "game.json"
    log.write_text(json.dumps(game.log([NAME, "$title", "<!--<script>", "Di"]).to_json()))
    out = tmp_path / "review.html"
    assert main(["review", str(log), "--player", NAME, "--html", str(out)]) == 0
    assert out.stat().st_size < 150_000

    requests = []
    page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
    page.goto(out.as_uri())
    expect(page.locator("h1")).to_have_text(f"Review of {NAME}")
    expect(page.get_by_role("img", name="Points gained")).to_contain_text("<!--<script>")
    step = page.locator("#stage h3")
    expect(step).to_contain_text("Hand 1, move 1 of")
    page.keyboard.press("ArrowRight")
    page.get_by_label("Next move").click()
    expect(step).to_contain_text("Hand 1, move 3 of")
    page.keyboard.press("]")
    expect(step).to_contain_text("Hand 2, move 1 of")
    page.get_by_label("Previous move").click()
    expect(step).to_have_text("Hand 1, the end")
    expect(page.locator("#stage table")).to_contain_text(NAME)
    page.get_by_label("Hand", exact=True).select_option("1")
    page.get_by_role("button", name="Next difference").click()
    assert page.locator("#stage tr:has(.played) mark").all_inner_texts() == ["played"]

    costs = [text.split()[1] for text in page.locator("#costly .costly").all_inner_texts()]
    assert costs == sorted(costs, key=float, reverse=True)
    page.locator("#costly a").first.click()
    page.reload()
    expect(page.locator("#stage .costly")).to_have_text(f"It costs {costs[0]} points.")
    expect(page.get_by_role("img", name="Mahjong table")).to_be_visible()
    expect(page.locator("#stage td svg").first).to_be_visible()
    assert set(requests) == {out.as_uri()}
