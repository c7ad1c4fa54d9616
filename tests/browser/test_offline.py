"""The whole course, saved in a real Chromium and used after its server has stopped."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from docs.hooks.languages import words
from tests.browser.hosting import Host

LESSON = "ko/linear-regression/gradient-descent/"
KO = words.interface("ko", "offline")
SIZE = """async (address) => {
    const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
    return `${width}x${height}`;
}"""
PATIENCE = 180_000


@pytest.fixture(scope="module")
def saved(browser, site):
    """A tab whose browser has saved Korean, the site's address, and what the panel offered."""
    host, errors = Host({"/a/b/": site}), []
    top = f"{host.origin}/a/b/"
    context = browser.new_context(base_url=top)
    context.on("weberror", lambda error: errors.append(error.error))
    tab = context.new_page()
    tab.goto("ko/getting-started/")
    offer = tab.locator(".ml-offline .ml-primary").inner_text()
    tab.locator(".ml-offline .ml-primary").click()
    expect(tab.locator(".ml-offline")).to_have_attribute("data-state", "saved", timeout=PATIENCE)
    host.stop()
    context.new_cdp_session(tab).send("Network.clearBrowserCache")
    yield tab, top, offer
    context.close()
    assert errors == []


@pytest.fixture
def tab(saved):
    return saved[0]


def test_the_size_on_the_button_is_what_is_stored(saved, tab):
    stored = tab.evaluate("""async () => {
        const cache = await caches.open("mlnotes /a/b/ files");
        let size = 0;
        for (const key of await cache.keys()) size += (await (await cache.match(key)).blob()).size;
        return size;
    }""")
    assert saved[2].replace("\xa0", " ") == KO["save"].format(size=round(stored / 1e6))


def test_every_page_is_there_with_all_that_it_shows_and_links(saved, tab, site):
    top, wanted = saved[1], set()
    for page in (site / "ko").rglob("index.html"):
        address = top + page.relative_to(site).as_posix()
        html = re.sub(r"<(a|link) [^>]*hreflang[^>]*>", "", page.read_text(encoding="utf-8"))
        links = re.findall(r'<\w+ [^>]*?\b(?:href|src)="([^"#?:]+)["#?]', html)
        wanted |= {address, *(urljoin(address, link) for link in links)}
    # A preview of a few pages links to others that it lacks.
    wanted = [address for address in wanted if (site / address.removeprefix(top)).exists()]
    assert any("/source/" in a for a in wanted) and any(a.endswith(".ipynb") for a in wanted)
    lacking = """async (addresses) => {
        const failed = [];
        for (const address of addresses) await fetch(address).catch(() => failed.push(address));
        return failed;
    }"""
    assert tab.evaluate(lacking, wanted) == []


@pytest.mark.parametrize("ending", ["", "/index.html", "?from=mail#summary", "/?a=1#summary"])
def test_a_page_opens_by_any_form_of_its_address(tab, ending):
    tab.goto("about:blank")
    tab.goto(LESSON.rstrip("/") + ending)
    expect(tab.locator("h1")).to_contain_text("경사 하강법")
    assert tab.evaluate("location.search + location.hash") == re.sub(r"^[^?]*", "", ending)
    assert tab.evaluate("document.fonts.load('1em KaTeX_Main').then((fonts) => fonts.length)")


def test_search_figures_and_downloads_work(tab, site):
    tab.goto(LESSON)
    tab.locator(".ml-widget").scroll_into_view_if_needed()
    expect(tab.locator(".ml-widget canvas").first).to_be_visible()
    with tab.expect_download() as download:
        tab.locator(".ml-downloads a[href$='.ipynb']").click()
    assert download.value.suggested_filename == "linear-regression-gradient-descent.ipynb"
    assert download.value.path().read_bytes() == next((site / LESSON).glob("*.ipynb")).read_bytes()
    tab.locator(".md-search__input").fill("학습률")
    expect(tab.locator(".md-search-result__link").first).to_contain_text("학습률")


def test_a_lab_grades_plots_and_has_its_data(tab):
    tab.goto("ko/labs/house-prices/")
    card = tab.locator('[data-exercise="linear.cost without lam"]')
    card.locator(".ml-open:visible").click()
    card.get_by_role("textbox").fill("def cost(theta, X, y): return ((X@theta - y)**2).mean() / 2")
    card.get_by_role("textbox").press("Control+Enter")
    expect(card).to_contain_text("✓ linear.cost", timeout=PATIENCE)

    block = tab.locator(".ml-block").first
    block.locator(".ml-open").click()
    block.get_by_role("textbox").fill(
        "import gymnasium, matplotlib.pyplot as plt\nfrom mlnotes import datasets\n"
        "print(gymnasium.make('CartPole-v1').action_space, len(datasets.houses()['price']))\n"
        "plt.plot([1, 2]); plt.show()"
    )
    block.get_by_role("textbox").press("Control+Enter")
    expect(block.locator(".ml-drawn svg")).to_be_visible(timeout=PATIENCE)
    expect(block.locator(".ml-results")).to_contain_text("Discrete(2) 932")


def test_a_weeks_test_sets_its_questions(tab):
    tab.goto("ko/study/tests/")
    tab.locator(".ml-tests a").first.click()
    expect(tab.locator(".ml-study .ml-counter").first).to_be_visible()


def test_the_days_review_asks_and_marks_every_kind_of_question(tab, site):
    listed = json.loads((site / "assets/items/ko/index.json").read_bytes())
    keys = {item["kind"]: f"{item['kind']}/{item['id']}" for item in listed}.values()
    log = json.dumps({"v": 2, "log": [{"at": 1_700_000_000_000, "right": False}]})
    tab.goto(LESSON)
    tab.evaluate(
        "([keys, log]) => keys.forEach((key) => localStorage[`mlnotes/attempts/${key}`] = log)",
        [list(keys), log],
    )
    tab.goto("ko/study/review/")
    say = words.interface("ko", "progress")
    for _ in keys:
        tab.get_by_role("button", name=say["dont_know"]).click()
        tab.get_by_role("button", name=say["next_question"]).click()
    expect(tab.locator(".ml-summary")).to_contain_text(say["score"].format(right=0, count=2))


def test_search_leads_to_the_english_api_page_which_works_too(tab):
    tab.goto("ko/")
    tab.evaluate("""localStorage["mlnotes/attempts/quiz/x"] = '{"v": 2, "log": []}'""")
    tab.locator(".md-search__input").fill("學習 linear.cost")  # Traditional letters need a table
    with tab.expect_response("**/assets/progress/en.json") as course:
        tab.locator(".md-search-result__link[href$='api/#mlnotes.linear.cost']").click()
    assert course.value.ok
    tab.locator(".md-search__input").fill("logistic.cost")
    expect(tab.locator(".md-search-result__link").first).to_contain_text("logistic.cost")


@pytest.mark.parametrize(
    "address, langs", [("zh/", ["zh", "ko"]), ("", ["ko"]), ("ko/mlnotes-ko.pdf", ["ko"])]
)
def test_what_is_not_saved_says_so_and_leads_back(saved, tab, address, langs):
    tab.goto(saved[1] + address)
    titles = [words.interface(lang, "offline")["absent_title"] for lang in langs]
    expect(tab.locator("h1")).to_have_text(titles)
    tab.get_by_role("link", name="한국어").first.click()
    expect(tab.locator("html")).to_have_attribute("lang", "ko")
    expect(tab.locator(".md-header")).to_be_visible()


def test_the_app_has_its_icons_and_starts_in_its_language(saved, tab):
    tab.goto(LESSON)
    session = tab.context.new_cdp_session(tab)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == [] and json.loads(found["data"])["lang"] == "ko"
    assert found["manifest"]["startUrl"] == found["manifest"]["id"] == f"{saved[1]}ko/"
    assert found["manifest"]["scope"] == saved[1]
    for icon in json.loads(found["data"])["icons"]:
        size = tab.evaluate(SIZE, urljoin(found["url"], icon["src"]))
        assert size == icon["sizes"]
