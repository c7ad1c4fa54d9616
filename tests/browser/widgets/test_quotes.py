"""Each interactive figure shows the numbers that its lesson prints."""

import re

import pytest

from tests.browser.widgets.card import Card
from tests.browser.widgets.gallery import open_gallery
from tests.browser.widgets.lessons import PLACES, bare, comparison, printed


@pytest.fixture(scope="module")
def gallery(browser, base_url, site):
    tab, errors = browser.new_page(base_url=base_url), []
    tab.on("pageerror", lambda error: errors.append(error))
    yield open_gallery(tab, site)
    tab.close()
    assert errors == []


@pytest.mark.parametrize(("path", "name"), PLACES)
def test_readouts_show_the_numbers_that_the_lesson_prints(gallery, path, name):
    figure, output = Card(gallery, name), printed(path)
    for values, template in comparison(path, name).quotes:
        figure.set(*values)
        quote = bare(figure.quote(template))
        assert re.search(rf"(?<![\d.]){re.escape(quote)}(?![\d.])", output), quote
