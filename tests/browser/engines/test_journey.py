"""One reader's way through the site, in Firefox and in WebKit."""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from docs.hooks.languages import words
from tests.browser.conftest import SUB_PATH
from tests.browser.test_items import DESCENT
from tests.browser.test_practice_page import CARD, LESSON

EN = words.interface("en", "practice") | words.interface("en", "items")
EN |= words.interface("en", "progress")
PATIENCE = 300  # seconds. WebKit takes ten of a processor's to start Python.
PLOT = "import matplotlib.pyplot as plt; plt.plot([1, 4, 9]); plt.title('Squares'); plt.show()"

# Neither driver can set the clock, so the answers are made older.
AGE_ATTEMPTS = """for (const key of Object.keys(localStorage)) {
    if (!key.startsWith("mlnotes/attempts/")) continue;
    const entry = JSON.parse(localStorage[key]);
    for (const attempt of entry.log) attempt.at -= 30 * 86400e3;
    localStorage[key] = JSON.stringify(entry);
}"""


class Reader:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.2, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"waiting for {what}")

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, address):
        self.driver.get(self.home + address)

    def find(self, selector, text=""):
        """Wait for the first element on show that holds some text."""
        script = """return [...document.querySelectorAll(arguments[0])].find(
            (one) => one.getClientRects().length && one.textContent.includes(arguments[1]))"""
        return self.until(lambda: self.js(script, selector, text), f"{selector} with {text!r}")

    def look_at(self, selector, text=""):
        """Bring an element to the middle of the window, and wait until it stays there."""
        element, places = self.find(selector, text), [None]
        script = """arguments[0].scrollIntoView({ block: "center" });
            return [scrollY, arguments[0].getBoundingClientRect().top]"""

        def is_still():
            places.append(self.js(script, element))
            return places[-1] == places[-2]

        self.until(is_still, f"{selector} to come to rest")
        return element

    def press(self, within, word):
        self.look_at(f"{within} button", EN[word]).click()

    def write(self, within, code):
        """Type over what the editor has selected."""
        self.find(f"{within} .cm-content:focus")
        ActionChains(self.driver).send_keys(code).perform()
        self.find(f"{within} .cm-content", code)

    def run(self, within, word):
        self.press(f"{within} .ml-bench", word)
        ends = '[data-state$="ed"]'  # finished, raised, crashed or failed
        results = self.find(f"{within} .ml-results{ends}")
        assert results.get_attribute("data-state") == "finished", results.text

    def answer(self, card):
        if self.js("return document.querySelector(arguments[0])", f"{card} .ml-choice"):
            self.look_at(f"{card} .ml-choice:has([data-right])").click()
        else:
            marking = json.loads(self.find(f"{card} .ml-answer").get_attribute("data-marking"))
            typed = ", ".join(f"{x:.10g}" for x in marking["answer"])
            self.look_at(f"{card} input").send_keys(typed)
        self.press(card, "check")
        self.find(f'{card}[data-verdict="right"]')


def search(reader, query, lesson):
    reader.open("")
    box = reader.find(".md-search__input")
    box.click()
    box.send_keys(query)
    reader.look_at(f'.md-search-result__link[href*="{lesson}"]').click()
    reader.until(lambda: lesson in reader.driver.current_url, lesson)
    reader.find(".ml-open")


def read(reader):
    reader.look_at(".ml-formula")
    fonts = "return [...document.fonts].some((f) => /KaTeX/.test(f.family) && f.status == 'loaded')"
    reader.until(lambda: reader.js(fonts), "the formulas' font")
    assert reader.look_at(".ml-figure > *").size["height"] > 100
    assert reader.js("return document.documentElement.scrollWidth <= innerWidth")
    assert reader.find(".ml-term").value_of_css_property("text-decoration-style") == "dotted"
    assert reader.look_at(".ml-answer input").accessible_name.strip() == "J of theta equals"

    reader.look_at(".ml-widget")
    reader.find(".ml-widget[data-ready]")
    cost = reader.find('[data-readout="cost"]')
    handle, before = reader.look_at(".ml-handle"), cost.text
    ActionChains(reader.driver).drag_and_drop_by_offset(handle, -30, 30).perform()
    reader.until(lambda: cost.text != before, "the dragged point to change the cost")


def plot(reader):
    block = ".ml-block[data-portable]"
    reader.press(block, "edit")
    reader.find(f"{block} .cm-content:focus")
    ActionChains(reader.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
    reader.write(block, PLOT)
    reader.run(block, "run")
    assert reader.look_at(".ml-drawn svg", "Squares").size["height"] > 100
    reader.press(block, "reset")


def practise(reader):
    reader.press(CARD, "write")
    reader.write(CARD, "return ((X @ theta - y) ** 2).mean() / 2")
    reader.run(CARD, "check")
    reader.find(f"{CARD} .ml-passed", EN["passed"])
    reader.answer(".ml-quiz")
    reader.answer(".ml-problem")


def review(reader):
    reader.js(AGE_ATTEMPTS)
    reader.open("study/review/")
    for number in (1, 2):
        reader.find(".ml-counter", EN["counter"].format(number=number, count=2))
        reader.answer(".ml-item")
        reader.press(".ml-study", "next_question")
    reader.find(".ml-summary", EN["score"].format(right=2, count=2))


def save(reader):
    reader.open("getting-started/")
    reader.look_at('.ml-offline[data-state="offered"] .ml-primary').click()
    ended = reader.find('.ml-offline:not([data-state="offered"], [data-state="saving"])')
    assert ended.get_attribute("data-state") == "saved", ended.text


def go_on_offline(reader):
    """Search, open a lesson that this browser has never shown, and start Python."""
    search(reader, "gradient descent", DESCENT)
    assert reader.js("return !!navigator.serviceWorker.controller")  # and not the browser's cache
    block = ".ml-block[data-portable]"
    reader.press(block, "edit")
    reader.run(block, "run")
    reader.find(".ml-printed", "0.467")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # in Selenium's own code
def test_the_journey(driver, host):
    reader = Reader(driver, host.origin + SUB_PATH)
    search(reader, "cost function", LESSON)
    for step in (read, plot, practise, review, save):
        step(reader)
    host.stop()
    go_on_offline(reader)
