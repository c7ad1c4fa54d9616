"""On a small phone, every interactive figure shows its controls and their effect in one view."""

import re

import pytest

from docs.hooks import widgets
from docs.hooks.project import LANGUAGES
from tests.browser.widgets.card import Card
from tests.browser.widgets.gallery import open_gallery

WIDTH, HEIGHT = 375, 667
NAMES = widgets.names()
SCRIPTS = {"en": "[a-z]", "ko": "[가-힣]", "zh": "[一-鿿]"}

MEASURE = """roots => roots.map((root) => {
    const boxes = (css) => [...root.querySelectorAll(css)].map((e) => e.getBoundingClientRect());
    const rows = boxes(".ml-plot, .ml-legend, .ml-controls, .ml-readouts, .ml-notes");
    const texts = [root, ...root.querySelectorAll("dt, dd, .ml-slider b")];
    return [root.dataset.widget, {
        title: root.querySelector(".ml-card-title").textContent,
        height: root.getBoundingClientRect().height,
        view: rows.at(-2).bottom - rows[0].top,
        charts: boxes(".ml-plot").map(({width, height}) => [width, height]),
        control: Math.min(...boxes("[type=range], .ml-button").map(({height}) => height)),
        overlaps: rows.some((row, k) => k && row.top < rows[k - 1].bottom - 0.5),
        overflows: rows.some((row) => row.right > innerWidth) ||
            texts.some((text) => text.scrollWidth > text.clientWidth),
    }];
})"""


def measure(roots):
    return dict(roots.evaluate_all(MEASURE))


@pytest.fixture(scope="module", params=LANGUAGES)
def gallery(request, browser, base_url, site):
    """A language, its figures on a phone, and their sizes before their scripts have arrived."""
    phone = {"viewport": {"width": WIDTH, "height": HEIGHT}, "has_touch": True, "is_mobile": True}
    tab, errors = browser.new_page(base_url=base_url, color_scheme="dark", **phone), []
    tab.on("pageerror", lambda error: errors.append(error))
    open_gallery(tab, site, "" if request.param == "en" else f"{request.param}/")
    yield request.param, tab, measure(tab.locator(".ml-widget"))
    tab.close()
    assert errors == []


def test_controls_and_legible_charts_share_the_screen_under_the_header(gallery):
    lang, tab, cards = gallery
    room = HEIGHT - tab.locator(".md-header").bounding_box()["height"]
    assert list(cards) == NAMES
    for name, card in cards.items():
        assert re.search(SCRIPTS[lang], card["title"]), name
        assert card["view"] <= room and card["control"] >= 24, name
        assert not card["overlaps"] and not card["overflows"], name
        # The data's area, without the MARGIN of plot.ts.
        areas = [(width - 70, height - 54) for width, height in card["charts"]]
        assert all(width >= 165 and height >= 90 for width, height in areas), (name, areas)
        assert areas[0][0] / areas[0][1] == pytest.approx(5 / 4, abs=0.01), "a circle is round"


def test_a_card_keeps_its_size_and_obeys_the_keyboard(gallery):
    lang, tab, cards = gallery
    # The scripts are the same in every language, so the languages share the figures out.
    for name in NAMES[list(LANGUAGES).index(lang) :: len(LANGUAGES)]:
        figure = Card(tab, name)
        for slider in figure.root.locator("[type=range]").all():
            slider.press("Home")
            before = figure.picture()
            tab.keyboard.press("End")
            tab.keyboard.press("ArrowLeft")
            assert figure.picture() != before, name
        assert not re.search("NaN|undefined|∞", figure.root.inner_text()), name
        card = measure(figure.root)[name]
        assert card["height"] == pytest.approx(cards[name]["height"], abs=0.1), name
        assert not card["overlaps"] and not card["overflows"], name
