"""An exercise's card: its folds, the two notations, and the three verdicts."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from docs.hooks.languages import words
from mlnotes import exercises
from mlnotes.exercises import mistakes

LESSON = "linear-regression/cost-function/"
OTHER = "linear-regression/gradient-descent/"
CARD = '[data-exercise="linear.cost without lam"]'
CHOSEN = ".tabbed-set:has(> input:nth-child({}):checked)"


def press(card, word, lang="en"):
    card.get_by_role("button", name=words.interface(lang, "practice")[word], exact=True).click()


def choose(card, notation):
    card.locator(f".ml-switch [value={notation}]").click()


def check(card, code, verdict, lang="en"):
    card.get_by_role("textbox").fill(code)
    press(card, "check", lang)
    report = card.locator(".ml-report:visible")
    expect(report).to_have_attribute("data-verdict", verdict, timeout=120_000)
    return report


def attempts(tab, directive):
    stored = tab.evaluate("key => localStorage[key]", f"mlnotes/attempts/exercise/{directive}")
    return json.loads(stored)["log"] if stored else []


def test_a_card_reads_without_javascript(new_tab):
    tab = new_tab(java_script_enabled=False)
    tab.goto(f"zh/{LESSON}")
    card = tab.locator(f"{CARD} .ml-version:visible")
    expect(card.locator(".ml-task .katex").first).to_be_visible()
    expect(card.locator(".ml-starter")).to_be_visible()
    expect(tab.locator(f"{CARD} .ml-switch")).to_be_hidden()
    for number in range(len(exercises.hints("linear.cost", "zh", False))):
        hint = card.locator(".ml-hint > p").nth(number)
        expect(hint).to_be_hidden()
        card.locator(".ml-hint > summary").nth(number).click()
        expect(hint).to_be_visible()
    expect(card.locator(".ml-solution pre")).to_be_hidden()


def test_a_closed_card_is_a_task_and_one_row(tab):
    tab.goto(LESSON)
    card = tab.locator(CARD)
    card.scroll_into_view_if_needed()
    expect(card.locator("pre:visible")).to_have_count(0)
    task = card.locator(".ml-task:visible").bounding_box()
    assert card.bounding_box()["height"] - task["height"] < 130


def test_the_notation_is_kept_across_pages_languages_and_tabs(new_tab):
    tab = new_tab(viewport={"width": 375, "height": 500})
    tab.goto(OTHER)
    label = tab.locator(".tabbed-labels label", has_text="w, b").last
    label.evaluate("label => label.scrollIntoView({block: 'center'})")
    label.hover()
    before = label.bounding_box()["y"]
    label.click()
    expect(tab.locator(CHOSEN.format(1))).to_have_count(0)
    assert label.bounding_box()["y"] == pytest.approx(before, abs=2)
    for page in (LESSON, f"ko/{OTHER}", f"zh/{LESSON}"):
        tab.goto(page)
        expect(tab.locator(CHOSEN.format(2)).first).to_be_attached()
        expect(tab.locator(CHOSEN.format(1))).to_have_count(0)
        expect(tab.locator(".ml-version[data-notation=wb][hidden]")).to_have_count(0)
    other = tab.context.new_page()
    other.goto(LESSON)
    choose(other.locator(CARD), "theta")
    expect(tab.locator(CHOSEN.format(2))).to_have_count(0)


def test_a_choice_that_the_theme_stored_is_taken_over(tab):
    tab.goto(LESSON)
    tab.evaluate("__md_set('__tabs', ['Windows', 'w, b notation (2022)', 'θ notation (2011)'])")
    tab.reload()
    expect(tab.locator(f"{CARD} [value=wb]")).to_have_attribute("aria-pressed", "true")


def test_each_notation_keeps_its_draft_and_the_download_has_the_one_on_show(tab):
    tab.goto(LESSON)
    old = '{"v":1,"code":"in_theta = 1","earlier":[]}'
    tab.evaluate("old => localStorage['mlnotes/exercise/linear.cost without lam'] = old", old)
    tab.reload()
    card = tab.locator(CARD)
    editor = card.get_by_role("textbox")
    choose(card, "wb")
    expect(card.get_by_text(words.interface("en", "cards")["draft_in_theta"])).to_be_visible()
    press(card, "write")
    expect(editor).to_contain_text("def cost(X, y, w, b):")
    editor.fill("in_wb = 2")
    tab.reload()
    for notation, code in [("theta", "in_theta = 1"), ("wb", "in_wb = 2")]:
        choose(card, notation)
        expect(editor).to_have_text(code)
        with tab.expect_download() as download:
            tab.locator('.ml-downloads a[href$=".ipynb"]').click()
        cells = json.loads(download.value.path().read_bytes())["cells"]
        assert code in [cell["source"] for cell in cells]


def test_a_mistake_links_to_its_paragraph_and_each_attempt_is_recorded_once(new_tab, base_url):
    tab = new_tab(color_scheme="dark", viewport={"width": 375, "height": 700})
    tab.goto(f"ko/{LESSON}")
    card = tab.locator(CARD)
    choose(card, "wb")
    press(card, "write", "ko")
    press(card, "check", "ko")
    expect(card.locator(".ml-report[data-verdict=wrong]")).to_be_visible(timeout=120_000)
    slip = "def cost(X, y, w, b):\n    return ((X @ w + b - y) ** 2).mean()"
    check(card, slip, "wrong", "ko")
    report = check(card, slip, "wrong", "ko")
    paragraph = mistakes.link("linear.no_half").replace(".md", "/")
    expect(report.get_by_role("link")).to_have_attribute("href", f"{base_url}ko/{paragraph}")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375
    found = Axe().run(tab, context=CARD)
    assert found.violations_count == 0, found.generate_report()

    card.locator(".ml-solution > summary:visible").click()
    check(card, f"{slip} / 2", "right", "ko")
    wrong, right = attempts(tab, "linear.cost without lam")
    assert (wrong["right"], wrong["mistakes"]) == (False, ["linear.no_half"])
    assert right["right"] and right["helped"] and not wrong.get("helped")


def test_the_textbook_formula_passes_with_an_optional_next_step(tab):
    tab.goto("logistic-regression/cost-function/")
    card = tab.locator('[data-exercise="logistic.cost without lam"]')
    press(card, "write")
    textbook = (
        "import numpy as np\ndef cost(theta, X, y):\n    h = 1 / (1 + np.exp(-X @ theta))\n"
        "    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))"
    )
    report = check(card, textbook, "noted")
    expect(report).to_contain_text(words.interface("en", "practice")["optional_step"])
    expect(report).to_contain_text("logaddexp")
    expect(card.locator(".ml-passed")).not_to_be_empty()


def test_a_repair_shows_its_code_and_passes_once_repaired(tab):
    tab.goto("zh/getting-started/")
    card = tab.locator(".ml-exercise")
    expect(card.locator(".ml-starter")).to_be_visible()
    press(card, "edit", "zh")
    check(card, exercises.solution("warmup.fares"), "right", "zh")
