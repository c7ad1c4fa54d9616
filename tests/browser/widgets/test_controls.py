"""The interactive figures work by mouse, touch and keyboard, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from docs.hooks import pages, widgets
from docs.hooks.project import BuildError
from tests.browser.widgets.card import Card

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(tab, start, dx, dy):
    session = tab.context.new_cdp_session(tab)
    for k in range(7):
        finger = {"x": start[0] + dx * k / 6, "y": start[1] + dy * k / 6}
        kind = "touchMove" if k else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_unknown_name_fails_the_build_naming_the_page():
    page = pages.parse("# Kernels\n\n<!--widget: kernel-->\n", "en", "svm/kernels.md")
    with pytest.raises(BuildError, match=r"docs/en/svm/kernels.md:3: .*'kernel'.*svm-kernel"):
        widgets.render(page, page.of_kind("widget")[0], "en")


def test_a_missing_word_fails_the_build_naming_the_file(monkeypatch):
    monkeypatch.setattr(widgets.card_of("descent"), "notes", ["stuck"])
    page = pages.parse("# Descent\n\n<!--widget: descent-->\n", "en", "index.md")
    with pytest.raises(BuildError, match="docs/i18n/en/widgets/descent.yml: add note_stuck"):
        widgets.render(page, page.of_kind("widget")[0], "en")


@pytest.mark.parametrize(("name", "scheme"), [("descent", "light"), ("k-means", "dark")])
def test_axe_finds_nothing(new_tab, name, scheme):
    tab = new_tab(color_scheme=scheme)
    Card(tab, name)
    results = Axe().run(tab, context=f'[data-widget="{name}"]')
    assert results.violations_count == 0, results.generate_report()


def test_a_handle_follows_the_mouse_and_the_arrow_keys(tab):
    figure = Card(tab, "cost-contours")
    handle = figure.root.locator(".ml-handle")
    x, y = middle(handle)
    tab.mouse.move(x, y)
    tab.mouse.down()
    tab.mouse.move(x - 80, y + 40, steps=3)
    tab.mouse.up()
    tab.mouse.move(x, y)
    assert middle(handle) == pytest.approx((x - 80, y + 40), abs=2)
    theta0, theta1 = figure.value("theta0"), figure.value("theta1")
    assert max(theta0, theta1) < 150
    handle.press("ArrowRight")
    handle.press("ArrowDown")
    assert (figure.value("theta0"), figure.value("theta1")) == (theta0 + 10, theta1 - 5)


def test_a_finger_drags_a_handle_and_scrolls_the_page_elsewhere(new_tab):
    tab = new_tab(**PHONE)
    figure = Card(tab, "cost-contours")
    handle, chart = figure.root.locator(".ml-handle"), figure.root.locator("canvas").last
    top, (x, y) = tab.evaluate("scrollY"), middle(handle)

    tab.touchscreen.tap(x - 100, y)
    expect(figure.root.locator("[name=theta0]")).not_to_have_attribute("aria-valuetext", "200")
    swipe(tab, middle(handle), 0, 60)
    assert figure.value("theta1") < 150
    assert tab.evaluate("scrollY") == top

    before = figure.readouts()
    swipe(tab, (x, middle(chart)[1]), 0, -120)
    tab.wait_for_function("top => scrollY > top + 50", arg=top)
    assert figure.readouts() == before


def test_play_runs_the_steps_and_pauses(tab):
    tab.clock.install(time=0)
    figure = Card(tab, "descent")
    tab.clock.pause_at(3600)
    figure.root.get_by_role("button", name="Play").press("Enter")
    tab.clock.run_for(300)
    figure.root.get_by_role("button", name="Pause").press("Enter")
    paused = figure.value("steps")
    tab.clock.run_for(300)
    assert paused == figure.value("steps") == 35
    figure.set(0.1, 98, False)
    figure.root.get_by_role("button", name="Play").press("Enter")
    tab.clock.run_for(300)
    assert figure.value("steps") == 100
    expect(figure.root.get_by_role("button", name="Play")).to_be_visible()


def test_the_chart_follows_the_theme_toggle(tab):
    figure = Card(tab, "line-fit")
    light = figure.picture()
    tab.locator('input[data-md-color-scheme="slate"]').dispatch_event("click")
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert figure.picture() != light


def test_code_loads_only_near_the_card_and_a_failure_is_told(browser, base_url):
    with browser.new_context(base_url=base_url) as context:
        tab, asked = context.new_page(), []
        tab.route("**/threshold-*.js", lambda route: (asked.append(route), route.abort()))
        figure = Card(tab, "threshold", wait=False)
        tab.wait_for_timeout(200)
        assert asked == []
        figure.root.scroll_into_view_if_needed()
        expect(figure.root.locator("[data-note=failed]")).to_be_visible()


def test_without_javascript_there_is_one_line_and_in_print_nothing(new_tab):
    tab = new_tab(java_script_enabled=False)
    root = Card(tab, "descent", wait=False).root
    assert root.inner_text().strip() == "An interactive figure appears here when JavaScript is on."
    tab.emulate_media(media="print")
    assert not root.is_visible()
