"""No page grows past what a phone lays out quickly. The reading benchmark times the heaviest."""

import re

import pytest

from docs.hooks.directives import listings
from docs.hooks.project import LANGUAGES, page_paths

MOST_ELEMENTS = 7500
# Nearly all of the sheet is skipped until it is in view, and the API page grows with the package.
LARGER = {"reference/formula-sheet.md": 11_500, "reference/api.md": 8500}
MOST_IN_A_FIGURE = 250
FIGURE = re.compile(r'<svg viewBox="[^"]*" aria-hidden.*?</svg>', re.S)


def elements(html):
    return len(re.findall(r"<\w", html))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_pages_and_figures_have_few_elements(site, lang):
    heavy, figures = {}, []
    for path in page_paths():
        place = f"{lang}/{path[:-3]}".removeprefix("en/").removesuffix("index")
        html = (site / place / "index.html").read_text("utf-8")
        figures += [(elements(svg), path) for svg in FIGURE.findall(html)]
        if elements(html) > LARGER.get(path, MOST_ELEMENTS):
            heavy[path] = elements(html)
    assert heavy == {}
    assert max(figures)[0] <= MOST_IN_A_FIGURE, max(figures)


def test_a_thinned_listing_keeps_its_text_and_colours():
    html = listings.highlighted('def f(x):\n    return x.T < 1 or "<b>"  # why\n')
    thinned = listings.thinned(html)
    assert re.sub("<.*?>", "", thinned) == re.sub("<.*?>", "", html)
    assert re.findall(r'<span class="(\w+)"', thinned) == ["k", "nf", "k", "mi", "s2", "c1"]
