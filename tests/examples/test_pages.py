"""The page to play on and the page of a review, in headless Chromium."""

import shutil

import pytest

pytest.importorskip("websockets")
pytest.importorskip("playwright")

from playwright.sync_api import expect, sync_playwright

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
