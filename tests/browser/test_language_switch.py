"""Switching language in the middle of a page keeps the reader's place."""

import re

import pytest
from playwright.sync_api import expect

from docs.hooks.project import TRANSLATIONS, page_paths
from tests.browser.widgets.gallery import folder

LESSON = "linear-regression/gradient-descent/"
PHONE = {"viewport": {"width": 375, "height": 667}}


def switch(tab, lang):
    # Playwright's click would scroll the page to reach the sticky header.
    tab.locator(f".md-select__link[hreflang={lang}]").dispatch_event("click")
    expect(tab.locator("html")).to_have_attribute("lang", lang)
    tab.wait_for_load_state()
    settle(tab)


def settle(tab):
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def read(part, share=0.0):
    """Scroll until this share of a part has passed the top of the text."""
    for _ in range(2):
        part.evaluate(
            """(part, share) => {
                const {top, height} = part.getBoundingClientRect();
                scrollBy(0, top + share * height - 90);
            }""",
            share,
        )
        settle(part.page)


def test_every_page_has_the_same_landmarks_in_each_language(site):
    cards = "entry|block|figure|formula|widget|item|exercise"
    landmark = re.compile(rf'<h[234] id="[^"]*"|<details|class="ml-(?:{cards})[ "]')

    def landmarks(prefix, path):
        html = (site / prefix / folder(path) / "index.html").read_text(encoding="utf-8")
        return landmark.findall(html)

    for path in set(page_paths()) - {"reference/api.md"}:  # its entries are in English only
        english = landmarks("", path)
        assert [lang for lang in TRANSLATIONS if landmarks(lang, path) != english] == [], path
    assert len(landmarks("", "svm/kernels.md")) > 20


def test_the_same_block_is_in_view_and_not_an_old_anchor(tab):
    tab.goto(f"{LESSON}#summary")
    block = tab.locator("#watch-the-cost ~ .ml-block").first
    read(block)
    for lang in ("ko", "en"):
        switch(tab, lang)
        assert tab.url.endswith(f"{LESSON}#watch-the-cost")
        assert block.bounding_box()["y"] == pytest.approx(90, abs=10)


def test_a_fold_stays_open_at_the_same_place_in_the_same_notation(new_tab):
    tab = new_tab(**PHONE)
    tab.goto(f"ko/{LESSON}")
    tab.locator(".tabbed-labels label", has_text="w, b").first.click()
    fold = tab.locator("article > details:has(.ml-formula)").first
    fold.locator("summary").click()
    formula = fold.locator(".ml-formula").last
    read(formula)
    opened = tab.locator("article details[open]").count()
    switch(tab, "zh")
    assert formula.bounding_box()["y"] == pytest.approx(90, abs=10)
    assert tab.locator("article details[open]").count() == opened
    expect(tab.locator(".tabbed-set").first.locator("> input").last).to_be_checked()

    tab.goto("about/")
    tab.goto(f"zh/{LESSON}")
    assert tab.evaluate("scrollY") == 0, "the place is used once"


def test_the_first_section_has_no_anchor_and_a_pages_own_state_is_kept(tab, base_url):
    tab.goto(f"{LESSON}#summary")
    read(tab.locator("h1"), 1)
    switch(tab, "ko")
    assert tab.url == f"{base_url}ko/{LESSON}" and tab.evaluate("scrollY") > 0

    tab.goto("about/#not-a-heading")
    switch(tab, "zh")
    assert tab.url.endswith("zh/about/#not-a-heading")


def test_with_storage_blocked_the_anchor_leads_to_the_section(tab):
    tab.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 1 }})")
    tab.goto(LESSON)
    read(tab.locator("#watch-the-cost ~ .ml-block").first)
    switch(tab, "ko")
    expect(tab.locator("#watch-the-cost")).to_be_in_viewport()
