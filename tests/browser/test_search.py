"""The search box. tests/site/test_search.py judges what it finds."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from docs.hooks.languages import words

INPUT, LINK, STATUS, OPEN = (
    "input.md-search__input",
    "a.md-search-result__link",
    ".md-search-result__meta",
    ".md-header__button[for=__search]",
)
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True}
DESCENT = "linear-regression/gradient-descent/"
PASTE = """(input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    input.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""


def first(tab, address):
    """Wait until the best result leads to an address, and return it."""
    link = tab.locator(f"li:first-child > {LINK}[href*='{address}']")
    link.wait_for()
    return link


def index_of(site, *pages):
    """Make an index of our own, given each page's address, and one section's anchor and text."""
    index = json.loads((site / "assets/search/en.json").read_bytes())
    index["pages"] = [
        {
            "path": url,
            "url": url,
            "chapter": "",
            "sections": [{"anchor": anchor, "heading": "<i>T</i>", "text": text}],
        }
        for url, anchor, text in pages
    ]
    return index


def test_markup_stays_text_and_a_failed_index_is_fetched_again(tab, site):
    index = index_of(site, ("", "", "a <b>bold</b> word"))
    requests = []

    def fail_once(route):
        requests.append(route.request.url)
        route.fulfill(status=503) if len(requests) == 1 else route.fulfill(json=index)

    tab.context.route("**/search/*.json", fail_once)
    tab.goto("about/")
    assert requests == [] and tab.workers == []
    tab.focus(INPUT)
    expect(tab.locator(STATUS)).to_contain_text("could not load")
    tab.fill(INPUT, "<u>bold")
    expect(tab.locator(f"{LINK} p")).to_have_text("a <b>bold</b> word")
    expect(tab.locator(f"{LINK} mark")).to_have_text("bold")
    expect(tab.locator(".md-search :is(b, i, u)")).to_have_count(0)
    assert len(requests) == 2


def test_keyboard_and_a_pasted_traceback(tab):
    tab.goto("about/")
    opener = tab.locator("article p a").first
    opener.focus()
    tab.keyboard.press("/")
    tab.keyboard.type("gradient descent")
    first(tab, DESCENT)
    expect(tab.locator(f"{LINK} mark").first).to_have_text("Gradient descent")
    tab.keyboard.press("ArrowDown")
    expect(tab.locator(LINK).first).to_be_focused()
    tab.keyboard.press("ArrowUp")
    expect(tab.locator(INPUT)).to_be_focused()

    error = "NameError: name 'np' is not defined"
    tab.locator(INPUT).evaluate(PASTE, '  File "ex1.py", line 3, in f\n' * 100_000 + error + "\n")
    expect(tab.locator(INPUT)).to_have_value(error)
    first(tab, "troubleshooting/#nameerror")
    tab.keyboard.press("Escape")
    expect(tab.locator(LINK).first).to_be_hidden()
    expect(opener).to_be_focused()

    tab.keyboard.press("/")
    tab.keyboard.insert_text("gradient descent")
    tab.keyboard.press("Enter")  # before the answer has come
    tab.wait_for_url(f"**/notes/{DESCENT}", wait_until="commit")


def test_composing_keeps_the_results_and_its_keys(tab):
    tab.goto("ko/about/")
    text = words.interface("ko", "search")
    for control, key in [("input", "search"), ("button", "clear"), ("ol", "results")]:
        expect(tab.locator(f".md-search {control}")).to_have_attribute("aria-label", text[key])
    tab.fill(INPUT, "경사 하강")
    first(tab, f"ko/{DESCENT}")
    composition = {"text": "ㅂ", "selectionStart": 1, "selectionEnd": 1}
    tab.context.new_cdp_session(tab).send("Input.imeSetComposition", composition)
    tab.dispatch_event(INPUT, "keydown", {"key": "Escape", "isComposing": True})
    tab.dispatch_event(".md-search__form", "submit")
    expect(first(tab, f"ko/{DESCENT}")).to_be_visible()
    tab.keyboard.insert_text("법")
    expect(tab.locator(INPUT)).to_have_value("경사 하강법")
    tab.fill(INPUT, "뷁쀍")
    expect(tab.locator(STATUS)).to_have_text(text["none"])
    assert tab.url.endswith("ko/about/")


def test_a_phone_goes_to_the_section_and_back_to_the_old_place(new_tab):
    tab = new_tab(**PHONE)
    tab.goto(f"zh/{DESCENT}")
    tab.evaluate("scrollTo(0, 1500)")
    tab.tap(OPEN)
    expect(tab.locator(INPUT)).to_be_focused()
    tab.tap(".md-search__icon[for=__search]")
    expect(tab.locator("#__search")).not_to_be_checked()

    tab.tap(OPEN)
    tab.keyboard.insert_text("同時更新")
    first(tab, f"zh/{DESCENT}#update-simultaneously").tap()
    expect(tab.locator("#__search")).not_to_be_checked()
    expect(tab.locator("#update-simultaneously")).to_be_in_viewport()

    tab.locator("#watch-the-cost").evaluate("heading => heading.scrollIntoView()")
    tab.tap(OPEN)
    tab.fill(INPUT, "安装")
    first(tab, "zh/getting-started/").tap()
    tab.wait_for_url("**/zh/getting-started/*")
    tab.go_back()
    expect(tab.locator("#watch-the-cost")).to_be_in_viewport()
    expect(tab.locator("#__search")).not_to_be_checked()


def test_a_result_opens_its_tab_or_fold(tab, site):
    index = index_of(
        site,
        ("getting-started/", "install-the-package", r".venv\Scripts\activate"),
        (DESCENT, "two-parameters-at-once", "Deriving the two formulas"),
    )
    tab.context.route("**/search/*.json", lambda route: route.fulfill(json=index))
    tab.goto("getting-started/")
    hidden = tab.locator(".tabbed-block", has_text="Scripts")
    expect(hidden).to_be_hidden()
    tab.fill(INPUT, r"venv\Scripts\activate")
    first(tab, "#install-the-package").click()
    expect(hidden).to_be_in_viewport()

    tab.fill(INPUT, "deriving the two formulas")
    first(tab, DESCENT).click()
    tab.wait_for_url(f"**/{DESCENT}*")
    expect(tab.locator("details[open]", has_text="Deriving the two")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_open_results_are_accessible(new_tab, site, scheme):
    tab = new_tab(color_scheme=scheme)
    index = index_of(site, ("", "", "The cost of a line"))
    index["pages"][0]["chapter"] = "Start"
    tab.context.route("**/search/*.json", lambda route: route.fulfill(json=index))
    tab.goto("about/")
    tab.fill(INPUT, "cost")
    tab.wait_for_selector(LINK)
    tab.wait_for_function("document.getAnimations().length === 0")
    report = Axe().run(tab, context=".md-header")
    assert report.violations_count == 0, report.generate_report()
