"""The course by keys alone. At every stop the focus can be seen, and no action loses it."""

import contextlib
import datetime
import json
import re

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from docs.hooks.languages import words
from tests.browser.test_crawl import PHONE
from tests.browser.test_practice_page import CARD, KEY, LESSON, store
from tests.browser.test_practice_python import wait

EN = words.interface("en", "practice") | words.interface("en", "items")
EN |= words.interface("en", "progress")
START = datetime.datetime(2030, 3, 4, 12, tzinfo=datetime.UTC)

FAULT = """() => {
    const focused = document.activeElement;
    if (focused === document.body) return "the focus is lost";
    // Tabs and the colour switch are hidden radio buttons, for which a label stands.
    const drawn = focused.matches(".tabbed-set > input")
        ? focused.labels[0].parentElement
        : focused.matches(".md-option")
          ? focused.form.querySelector("label:not([hidden])")
          : (focused.closest(".cm-editor") ?? focused);
    const name = focused.outerHTML.slice(0, 150);
    const { outlineStyle, boxShadow } = getComputedStyle(drawn);
    const ringed = outlineStyle !== "none" || boxShadow.includes("inset");
    if (!ringed && !focused.matches(".md-search__input")) return `no ring around ${name}`;
    const seen = [...drawn.getClientRects()].some(({ left, right, top, bottom }) => {
        const [low, high] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
        const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
        const front = document.elementFromPoint(x, (low + high) / 2);
        const cover = front?.closest(".md-header, .md-nav");
        return low < high && front && (!cover || cover.contains(drawn));
    });
    return seen && drawn.checkVisibility({ opacityProperty: true }) ? "" : `out of sight: ${name}`;
}"""


class Keys:
    def __init__(self, tab):
        self.tab = tab

    def check(self):
        with contextlib.suppress(PlaywrightTimeout):  # something may still slide or fade
            if self.tab.evaluate(FAULT):
                self.tab.wait_for_function(f"!({FAULT})()", timeout=15_000)
            return
        pytest.fail(self.tab.evaluate(FAULT))

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)
            self.check()

    def reach(self, target):
        """Press Tab, or Shift+Tab for what lies above, until the focus is on a target."""
        target = target.element_handle()
        way = """(target) => target === document.activeElement ? "" :
            target.compareDocumentPosition(document.activeElement) === 4 ? "Shift+Tab" : "Tab" """
        for _ in range(200):
            if not (key := target.evaluate(way)):
                return
            self.press(key)
        pytest.fail("Tab does not lead there")

    def use(self, root, word):
        self.reach(root.get_by_role("button", name=EN[word], exact=True))
        self.press("Enter")

    def follow(self, link, address):
        self.reach(link)
        self.tab.keyboard.press("Enter")
        self.tab.wait_for_url(re.compile(address))

    def answer(self, card):
        """Give some answer to a quiz or a problem, which may well be wrong."""
        self.reach(card.locator("input").first)
        if card.get_by_role("radio").count():
            self.press("Space", "ArrowDown")
        else:
            marking = json.loads(card.locator(".ml-answer").get_attribute("data-marking"))
            self.tab.keyboard.type(", ".join(f"{x:.10g}" for x in marking["answer"]))


@pytest.fixture
def keys(new_tab):
    return Keys(new_tab(reduced_motion="reduce"))


def test_a_lesson_from_the_search_box_to_the_next_review(keys):
    tab = keys.tab
    tab.clock.set_fixed_time(START)
    tab.goto("")
    keys.reach(tab.locator(".md-search__input"))
    tab.keyboard.type("cost function")
    result = tab.locator(f'.md-search-result__link[href*="{LESSON}"]')
    keys.follow(result.first, LESSON)

    tab.goto(LESSON)  # from the top, whichever section was found
    keys.press("Tab")
    expect(tab.locator(".md-skip")).to_be_focused()
    tab.keyboard.press("Enter")
    keys.press("Tab")
    expect(tab.locator("article :focus")).to_have_count(1)

    block = tab.locator(".ml-block[data-portable]").first
    keys.use(block, "edit")
    expect(block.get_by_role("textbox")).to_be_focused()
    keys.press("Control+End", "Enter")
    tab.keyboard.type("print(6 * 7)")
    keys.press("Control+Enter")
    expect(wait(block, "finished")).to_contain_text("42")
    keys.press("Escape", "Tab")
    keys.use(block, "reset")
    keys.use(block, "close")

    tabs = tab.locator(".tabbed-set").first
    keys.reach(tabs.locator("input").first)
    keys.press("ArrowRight")
    expect(tabs.locator(".tabbed-block").last).to_be_visible()
    keys.press("ArrowLeft")

    card = tab.locator(CARD)
    keys.use(card, "write")
    expect(card.get_by_role("textbox")).to_be_focused()
    tab.keyboard.type("return ((X @ theta - y) ** 2).mean() / 2")
    keys.press("Escape")
    keys.use(card, "check")
    wait(card, "finished")
    expect(card.locator(".ml-passed")).to_have_text(EN["passed"])

    fold = tab.locator("details.note").first
    keys.reach(fold.locator("summary"))
    keys.press("Enter")
    expect(fold).to_have_attribute("open", "")

    widget = tab.locator(".ml-widget")
    expect(widget).to_have_attribute("data-ready", "")  # or Tab would pass its controls by
    cost = widget.locator('[data-readout="cost"]')
    for control in [".ml-handle", '[name="theta0"]', '[name="theta1"]']:
        keys.reach(widget.locator(control))
        before = cost.text_content()
        keys.press("ArrowUp")
        expect(cost).not_to_have_text(before)

    quiz, problem = tab.locator(".ml-quiz").first, tab.locator(".ml-problem").first
    for item in (quiz, problem):
        keys.answer(item)
        keys.use(item, "check")
        expect(item).to_have_attribute("data-verdict", re.compile("right|wrong"))
    keys.use(problem, "new_numbers")
    expect(problem).to_be_focused()
    keys.reach(tab.locator(".md-footer__link--next"))

    tab.clock.set_fixed_time(START + datetime.timedelta(days=30))
    tab.goto("")
    keys.follow(tab.get_by_role("link", name=EN["review_due"].format(count=2)), "review/$")
    keys.answer(tab.locator(".ml-item"))
    keys.use(tab, "check")
    keys.use(tab, "next_question")
    expect(tab.locator(".ml-counter")).to_contain_text(EN["counter"].format(number=2, count=2))
    keys.use(tab, "dont_know")
    keys.use(tab, "next_question")
    expect(tab.locator(".ml-summary")).to_be_visible()
    keys.check()


@pytest.mark.parametrize("viewport", [None, PHONE], ids=["desk", "narrow"])
def test_the_header_switches_colours_and_language_and_gives_up_a_search(new_tab, viewport):
    tab = new_tab(viewport=viewport, reduced_motion="reduce")
    keys = Keys(tab)
    tab.goto(LESSON)
    keys.reach(tab.locator(".md-option").first)
    keys.press("Enter")
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    keys.press("/", "Escape")
    keys.reach(tab.locator("article a").first)  # through the list of lessons
    keys.follow(tab.locator('.md-select__link[hreflang="ko"]'), f"ko/{LESSON}")


def test_a_weekly_test(keys):
    tab = keys.tab
    tab.goto("study/tests/")
    keys.follow(tab.locator(".ml-tests a").first, "#")
    keys.answer(tab.locator(".ml-item").first)
    keys.use(tab, "finish")
    keys.press("Enter")  # although some questions are not answered
    expect(tab.locator(".ml-summary")).to_be_visible()
    keys.follow(tab.get_by_role("link", name=EN["all_tests"]), "#$")
    expect(tab.locator(".ml-tests")).to_be_visible()
    keys.check()


def test_a_button_that_goes_leaves_the_focus_nearby(keys):
    tab = keys.tab
    tab.goto(LESSON)
    store(tab, {KEY: "damaged"})
    tab.reload()
    tab.locator(CARD).get_by_role("button", name=EN["write"]).focus()
    keys.use(tab.locator(CARD), "replace")
    expect(tab.locator(f"{CARD} :focus")).to_have_count(1)

    # "Update all outputs" goes only after a while.
    tab.route("**/assets/python/manifest.json", lambda route: route.abort())
    block = tab.locator(".ml-block[data-portable]").first
    keys.use(block, "edit")
    expect(block.get_by_role("textbox")).to_be_focused()
    keys.press("Enter", "#", "Escape")
    keys.use(tab.locator(".ml-outdated:visible").first, "rerun")
    wait(block, "download_failed")
    keys.use(block, "retry")
