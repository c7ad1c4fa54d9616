"""The names that Chromium gives a screen reader, for what holds a formula."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_items import DESCENT, card

PAIR = {
    "": "open bracket theta sub 0, theta sub 1 close bracket equals",
    "ko/": "괄호 열고 세타 아래 첨자 0, 세타 아래 첨자 1 괄호 닫고 이퀄",
    "zh/": "左括号 西塔 下标 0，西塔 下标 1 右括号 等于",
}


def names(tab, role):
    """Ask the browser itself, since Playwright works names out in a way of its own."""
    nodes = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    found = [node for node in nodes if node.get("role", {}).get("value") == role]
    return [" ".join(node["name"]["value"].split()) for node in found]


@pytest.mark.parametrize("home", PAIR)
def test_an_answers_field_is_named_in_the_lesson_and_with_new_numbers(tab, home):
    tab.goto(home + DESCENT)
    problem = card(tab, "one-descent-step")
    assert PAIR[home] in names(tab, "textbox")
    problem.locator(".ml-actions button").last.click()
    expect(problem).to_be_focused()  # it has been typeset in the browser
    assert PAIR[home] in names(tab, "textbox")


def test_choices_and_table_headings_are_named(tab):
    tab.goto("multiple-features/polynomial-regression/")
    assert "theta sub 0 plus theta sub 1, the square root of x" in names(tab, "radio")
    tab.goto("linear-regression/cost-function/")
    headings = names(tab, "columnheader")
    assert {"x", "y"} <= set(headings) and all(headings)
