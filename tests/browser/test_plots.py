"""matplotlib in real Pyodide. The tests that can share one tab do."""

import json
import re

import pytest
from playwright.sync_api import expect

from docs.hooks.languages import words

LESSON = "linear-regression/gradient-descent/"
KO = words.interface("ko", "practice")
PLT = "import matplotlib.pyplot as plt\nimport numpy as np\n"
DRAWN = ".ml-drawn svg"
# The build merges shapes (docs/hooks/drawings.py), so their common box stands for them.
BOXES = """(svg) => {
    const frame = svg.getBoundingClientRect();
    const corners = (parts) => [...svg.querySelectorAll(parts)]
        .filter((part) => !part.closest("defs") && part.style.cssText !== "fill: none;")
        .map((part) => part.getBoundingClientRect())
        .filter((box) => box.width || box.height)
        .map((box) => [box.x - frame.x, box.y - frame.y]);
    const shapes = corners("path, use");
    const corner = [0, 1].map((axis) => Math.min(...shapes.map((shape) => shape[axis])));
    return [...corners("text").flat(), ...corner];
}"""


def run(block, code=None):
    """Run a block, or other code in its place, and return the text of the results."""
    if not block.get_by_role("textbox").is_visible():
        block.locator(".ml-open").click()
    if code is not None:
        block.get_by_role("textbox").fill(code)
    block.get_by_role("textbox").press("Control+Enter")
    results = block.locator(".ml-results")
    expect(results).to_have_attribute(
        "data-state", re.compile("finished|raised|crashed|failed"), timeout=120_000
    )
    return results.inner_text()


@pytest.fixture(scope="module")
def requests():
    return []


@pytest.fixture(scope="module")
def lesson(browser, base_url, requests):
    context = browser.new_context(color_scheme="dark", viewport={"width": 375, "height": 800})
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    tab = context.new_page()
    tab.goto(f"{base_url}ko/{LESSON}")
    yield tab
    context.close()
    assert errors == []
    assert [u for u in requests if not u.startswith(("data:", base_url.rsplit("/", 2)[0]))] == []


@pytest.fixture
def block(lesson):
    """The last block that draws, so that what is typed into it affects no other test's block."""
    return lesson.locator(".ml-block:has(> .ml-figure)").last


def test_matplotlib_adds_at_most_3_mb(site):
    libraries = json.loads((site / "assets/python/manifest.json").read_bytes())["libraries"]
    (sizes,) = (sizes for names, sizes in libraries.items() if "matplotlib" in names)
    assert sum(sizes.values()) < 3e6


def test_matplotlib_waits_until_it_is_needed_and_can_be_retried(tab):
    fetched = []
    tab.on("request", lambda request: fetched.append(request.url))
    tab.goto(LESSON)
    first = tab.locator(".ml-block").first
    assert "42" in run(first, "print(6 * 7)  # no matplotlib, no plots")
    assert not [url for url in fetched if re.search("matplotlib|contourpy|gymnasium", url)]

    tab.route("**/matplotlib.zip", lambda route: route.abort())
    assert words.interface("en", "practice")["download_failed"] in run(first, PLT + "plt.plot(1)")
    tab.unroute("**/matplotlib.zip")
    run(first)
    expect(first.locator(DRAWN)).to_have_count(1)
    assert not [url for url in fetched if "gymnasium" in url]


def test_a_lessons_figures_are_the_built_ones(lesson):
    block = lesson.locator(".ml-block:has(> .ml-figure)").nth(1)  # a scatter, lines and contours
    block.scroll_into_view_if_needed()
    built = block.locator("> .ml-figure svg")
    texts = [svg.locator("text").all_text_contents() for svg in built.all()]
    places = built.first.evaluate(BOXES)
    run(block)
    drawn = block.locator(DRAWN)
    assert [svg.locator("text").all_text_contents() for svg in drawn.all()] == texts
    assert drawn.first.evaluate(BOXES) == pytest.approx(places, abs=4)  # of 340 pixels


def test_an_edited_figure_is_translated_and_follows_the_page(lesson, block):
    code = "from mlnotes import plots\nplots.axes('Step', '나의 값', '我的图').plot([3, 1])"
    run(block, code)
    figure = block.locator(DRAWN)
    texts = figure.locator("text").all_text_contents()
    assert {"나의 값", "我的图"} < set(texts) and "Step" not in texts
    expect(figure).to_have_accessible_name(re.compile("나의 값"))
    ink = lesson.locator("article").evaluate("(article) => getComputedStyle(article).color")
    expect(figure.locator("text").first).to_have_css("fill", ink)

    run(block, PLT + "plt.subplots(1, 3, figsize=(14, 4))")
    assert figure.bounding_box()["width"] < 375
    assert lesson.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize(
    ("call", "part"),
    [
        ("plt.imshow(np.eye(3)); plt.colorbar()", "image[href^='data:image/png']"),
        ("plt.bar(['a', 'b'], [1, 2], hatch='//')", "pattern path"),
        ("plt.hist([1, 2, 2]); plt.title(r'$\\theta^2$'); plt.tight_layout()", "tspan"),
        ("plt.axes(projection='3d').plot_surface(*np.indices((3, 3)), np.eye(3))", "path"),
        ("plt.plot(np.arange('2024-01', '2024-06', dtype='M8[D]'), np.arange(152))", "path"),
        ("plt.switch_backend('agg'); plt.semilogy([1, 100]); plt.show()", "tspan"),
        ("plt.plot([1, np.nan, 1e300]); plt.savefig('mine.svg'); plt.gcf().show()", "path"),
    ],
)
def test_common_calls_draw(block, call, part):
    assert run(block, PLT + call).endswith(KO["finished"])
    expect(block.locator(DRAWN)).to_have_count(1)
    expect(block.locator(DRAWN).locator(part).first).to_be_attached()


@pytest.mark.parametrize(
    "call",
    [
        "plt.savefig('a.png')",
        "plt.savefig('a.pdf')",
        "plt.imread('a.png')",
        "plt.imsave('a.png', np.eye(2))",
        "plt.tricontourf([0, 1, 0], [0, 0, 1], [1, 2, 3])",
        "plt.plot(1, marker='$x$')",
    ],
)
def test_a_call_that_cannot_work_says_so(block, call):
    assert KO["no_drawing"].partition("{name}")[2] in run(block, PLT + call)


def test_a_run_inherits_no_figure_or_setting(block):
    run(block, PLT + "plt.rcParams['lines.linewidth'] = 9\nplt.plot(1)\n1 / 0")
    assert "[] 1.5" in run(block, PLT + "print(plt.get_fignums(), plt.rcParams['lines.linewidth'])")
    expect(block.locator(DRAWN)).to_have_count(0)


def test_a_loop_cannot_flood_the_page(block):
    text = run(block, PLT + "for k in range(99):\n    plt.figure().text(0, 0, k)\n    plt.show()")
    assert KO["many_figures"].format(count=24) in text
    expect(block.locator(DRAWN)).to_have_count(24)


def test_a_label_stays_text(block):
    label = '<img src=x> #000000 id="a" x="1.2345"'
    run(block, PLT + f"plt.title({label!r}, url='link', gid='main')")
    assert label in block.locator(f"{DRAWN} text").all_text_contents()
    expect(block.locator(DRAWN).locator("a, img, #main")).to_have_count(0)


def test_only_shapes_and_text_reach_the_page(lesson, block, requests):
    svg = (
        '<svg viewBox="0 0 9 9" onload="window.ran = 1"><script>window.ran = 1</script>'
        '<style>* { color: red }</style><image href="stray" onerror="window.ran = 1"/>'
        '<use href="stray#a"/><set attributeName="href" to="stray"/>'
        '<g class="md-header" fill="url(stray)" style="position: fixed; cursor: url(stray), auto">'
        '<text>kept</text></g><foreignObject><img src="stray"></foreignObject></svg>'
    )
    run(block, f"import page_output\npage_output.figure({svg!r})")
    shown = re.sub(r"figure\d+-", "", block.locator(DRAWN).inner_html())
    assert shown == '<image></image><use href="#"></use><g><text>kept</text></g>'
    assert lesson.evaluate("window.ran") is None
    assert not [url for url in requests if "stray" in url]


def test_gymnasium_gives_the_same_episode(block):
    import gymnasium

    start = gymnasium.make("CartPole-v1").reset(seed=0)[0]
    code = "import gymnasium\nprint(gymnasium.make('CartPole-v1').reset(seed=0)[0])"
    assert str(start) in run(block, code)
