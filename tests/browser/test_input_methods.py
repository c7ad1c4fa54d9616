"""Korean and Chinese, typed through Chromium's own composition as an input method drives it."""

import json

import pytest
from playwright.sync_api import expect

from docs.hooks.languages import words
from tests.browser.test_items import PROBLEM, card, log
from tests.browser.test_practice_page import CARD, KEY, LESSON
from tests.browser.test_practice_python import wait

# What is on show after each key. The last is what the input method hands over.
TYPED = {
    "ko": [["ㅍ", "펴", "평"], ["ㄱ", "규", "균"]],
    "zh": [["p", "pi", "pin", "ping", "ping'j", "ping'jun", "平均"]],
}


class InputMethod:
    def __init__(self, tab):
        self.session = tab.context.new_cdp_session(tab)

    def key(self, key, **more):
        """A key that the input method takes. The page hears of it under the code 229."""
        event = {"key": key, "windowsVirtualKeyCode": 229, **more}
        for kind in ("rawKeyDown", "keyUp"):
            self.session.send("Input.dispatchKeyEvent", {"type": kind, **event})

    def compose(self, *stages):
        for text in stages:
            self.key(text[-1:] or "Escape")  # a Mac names the key, where Windows says "Process"
            place = {"selectionStart": len(text), "selectionEnd": len(text)}
            self.session.send("Input.imeSetComposition", {"text": text, **place})

    def commit(self, text):
        self.session.send("Input.insertText", {"text": text})

    def type(self, *stages):
        self.compose(*stages)
        self.commit(stages[-1])


def open_editor(tab, lang):
    tab.goto(f"{lang}/{LESSON}")
    tab.locator(CARD).get_by_role("button", name=words.interface(lang, "practice")["write"]).click()
    expect(tab.locator(CARD).get_by_role("textbox")).to_be_focused()
    return tab.locator(CARD)


def draft(tab):
    return json.loads(tab.evaluate("key => localStorage.getItem(key)", KEY))["code"]


@pytest.mark.parametrize("lang", TYPED)
def test_the_editor_leaves_its_keys_to_a_composition_and_keeps_the_text(tab, lang):
    exercise, method = open_editor(tab, lang), InputMethod(tab)
    address = tab.url
    tab.keyboard.type("# ")
    for stages in TYPED[lang]:
        method.compose(*stages)
        # The theme would turn the page on n, p, a comma or a stop, and a slash opens the search.
        for key in ["Enter", "Tab", "Escape", "ArrowDown", "n", "p", ",", ".", "/"]:
            method.key(key)
        method.key("Enter", modifiers=2)  # with Ctrl
        method.commit(stages[-1])
    method.compose("n", "ni", "")  # given up
    line = "    # " + "".join(stages[-1] for stages in TYPED[lang])
    expect(exercise.locator(".cm-line").last).to_have_js_property("textContent", line)
    assert draft(tab).endswith(line) and tab.url == address
    assert exercise.locator(".ml-results").get_attribute("data-state") is None

    tab.keyboard.press("Tab")  # Escape was the input method's, so this still indents
    expect(exercise.locator(".cm-line").last).to_have_js_property("textContent", f"    {line}")
    tab.reload()
    exercise.scroll_into_view_if_needed()
    expect(exercise.locator(".cm-line").last).to_have_text(line)


def test_a_syllable_that_is_still_being_composed_is_saved_and_run(tab):
    exercise, method = open_editor(tab, "ko"), InputMethod(tab)
    text = words.interface("ko", "practice")
    tab.keyboard.press("Control+a")
    tab.keyboard.type("print('')")
    for _ in range(2):
        tab.keyboard.press("ArrowLeft")
    method.type("ㄱ", "가")
    method.compose("ㅅ", "서", "설")
    exercise.get_by_role("button", name=text["run"], exact=True).click()
    expect(wait(exercise, "finished").locator(".ml-printed")).to_have_text("가설")
    assert draft(tab) == "print('가설')"

    # Python reads full-width letters as plain ones, but not digits, signs or spaces.
    for typed, plain in [("x = ２", "2"), ("x = 1－2", "-"), ("x ＝ 1", "="), ("x = 0．5", ".")]:
        exercise.get_by_role("textbox").fill(typed)
        tab.keyboard.press("Control+Enter")
        wide = next(letter for letter in typed if not letter.isascii())
        advice = text["advice_wide"].format(typed=wide, plain=plain)
        expect(exercise.locator(".ml-advice")).to_have_text(advice, timeout=60_000)
    exercise.get_by_role("textbox").fill("if True:\n\u3000\u3000x = 1")
    tab.keyboard.press("Control+Enter")
    expect(exercise.locator(".ml-advice")).to_have_text(text["advice_wide_space"], timeout=60_000)


def full_width(text):
    return text.translate({code: code + 0xFEE0 for code in range(33, 127)}).replace("．", "。")


@pytest.mark.parametrize("lang", TYPED)
def test_an_answer_waits_for_its_composition_and_may_be_full_width(tab, lang):
    tab.goto(f"{lang}/linear-regression/gradient-descent/")
    problem, method, address = card(tab, "one-descent-step"), InputMethod(tab), tab.url
    field = problem.get_by_role("textbox")
    field.focus()
    method.compose(*TYPED[lang][0])
    for key in ["Escape", "n", "p", ",", ".", "/"]:
        method.key(key)
    field.press("Enter")
    expect(problem.locator(".ml-feedback")).to_be_empty()
    method.commit(TYPED[lang][0][-1])
    # Safari ends the composition first, and then sends its Enter.
    method.session.send(
        "Input.dispatchKeyEvent",
        {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"},
    )
    expect(problem.locator(".ml-feedback")).to_be_empty()
    field.press("Enter")
    unreadable = words.interface(lang, "items")["not_vector"].format(count=2)
    expect(problem.locator(".ml-feedback")).to_have_text(unreadable)
    assert log(tab, "problem", "one-descent-step") == [] and tab.url == address

    answer = json.loads(problem.locator(".ml-answer").get_attribute("data-marking"))["answer"]
    field.clear()
    method.type(full_width("({:.4f},{:.4f})".format(*answer)))
    field.press("Enter")
    expect(problem).to_have_attribute("data-verdict", "right")


def test_a_weekly_test_keeps_composed_text(tab):
    tab.goto("zh/study/tests/")
    question = {"key": f"problem/{PROBLEM}", "variant": 1, "order": [], "entered": ""}
    entry = json.dumps({"v": 2, "at": 1, "text": json.dumps([question])})
    tab.evaluate("entry => localStorage['mlnotes/reader/test/2011-1-1'] = entry", entry)
    tab.locator('.ml-tests a[href="#2011-1-1"]').click()
    field, method = card(tab, PROBLEM).get_by_role("textbox"), InputMethod(tab)
    field.click()
    method.type("－", "－１", "－１２")
    method.type("f", "fen", "fen'zhi", "分之")
    method.compose("７")
    expect(field).to_have_value("－１２分之７")
    tab.reload()
    expect(field).to_have_value("－１２分之７")
