"""What a reader does with a page: switch language, copy code, download it, read offline."""

import json
import os
import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from docs.hooks import archive
from docs.hooks.languages import words
from docs.hooks.project import CHROMIUM, TRANSLATIONS
from tests.browser.test_practice_page import BLOCKED

LESSON = "linear-regression/gradient-descent/"


def python(*arguments, cwd):
    environment = os.environ | {"MPLBACKEND": "agg", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("place", ["", "labs/house-prices/", LESSON + "#watch-the-cost"])
def test_the_language_switcher_keeps_the_place(tab, base_url, place):
    tab.goto(place)
    for lang, prefix in [*((lang, f"{lang}/") for lang in TRANSLATIONS), ("en", "")]:
        tab.locator(".md-select button").click()
        tab.locator(f".md-select__link[hreflang={lang}]").click()
        expect(tab).to_have_url(base_url + prefix + place)


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize(
    ("page", "anchor"), [(f"ko/{LESSON}", "watch-the-cost"), ("reference/api/", "mlnotes.svm")]
)
def test_a_link_lands_on_its_heading_and_stays(new_tab, page, anchor, width):
    tab = new_tab(viewport={"width": width, "height": 740})
    tab.goto(f"{page}#{anchor}")  # the browser jumps on "load", which can follow a quiet network
    tab.wait_for_load_state("networkidle")
    assert 40 < tab.locator(f'[id="{anchor}"]').bounding_box()["y"] < 140


def test_reload_and_back_keep_the_place(tab):
    tab.goto(LESSON)
    heading = tab.locator("#watch-the-cost")
    heading.evaluate("(heading) => heading.scrollIntoView({ block: 'center' })")
    tab.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    place = pytest.approx(heading.bounding_box()["y"], abs=60)
    tab.reload(wait_until="networkidle")
    assert heading.bounding_box()["y"] == place
    tab.goto("about/")
    tab.go_back(wait_until="networkidle")
    assert heading.bounding_box()["y"] == place


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize("page", [LESSON, "reference/formula-sheet/"])
def test_what_is_out_of_view_has_its_true_height(new_tab, page, width):
    tab = new_tab(viewport={"width": width, "height": 740})
    tab.goto(page, wait_until="networkidle")
    glyphs = tab.locator("article > .ml-formula .katex").last
    assert not glyphs.evaluate("(part) => part.checkVisibility({ contentVisibilityAuto: true })")
    sizes = "(all) => all.flatMap((part) => [part.clientWidth, part.clientHeight])"
    parts = tab.locator("article, .ml-formula, .ml-figure svg")
    skipped = parts.evaluate_all(sizes)
    tab.add_style_tag(content="article * { content-visibility: visible !important }")
    assert parts.evaluate_all(sizes) == pytest.approx(skipped, abs=2)


def test_a_screen_reader_gets_the_formulas_that_are_out_of_view(browser, base_url, program):
    chromium = program(*CHROMIUM)
    flags = ["--disable-gpu", "--force-renderer-accessibility"]
    with browser.browser_type.launch(executable_path=chromium, args=flags) as speaking:
        tab = speaking.new_page()
        tab.goto(base_url + LESSON)
        tab.locator("article > .ml-formula").last.locator("mi").first.evaluate(
            "(letter) => letter.append('far down')"
        )
        tree = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    assert any(node.get("name", {}).get("value") == "far down" for node in tree)


def test_a_label_that_is_out_of_view_can_be_found(tab):
    tab.goto(LESSON)
    label = tab.locator(".ml-figure text").last
    label.evaluate("(label) => label.append(' further down')")
    assert tab.evaluate("find('further down')")


def test_a_block_far_down_the_page_can_be_copied(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.goto(LESSON)
    listing = tab.locator(".ml-block .highlight").last
    listing.scroll_into_view_if_needed()
    listing.get_by_title("Copy to clipboard").click()
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == listing.locator("code").text_content().strip()


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_navigation_is_translated(tab, lang):
    for page in (LESSON, "svm/kernels/", "clustering/k-means/", "reference/notation/"):
        tab.goto(f"{lang}/{page}")
        titles = tab.locator(".md-tabs__link, .md-nav--primary .md-ellipsis").all_text_contents()
        assert [t for t in titles if re.search("[A-Za-z]{2,} [a-z]{2,} [a-z]", t)] == []
        assert sum(t.isascii() for t in titles) <= 2


def test_a_block_copied_with_its_earlier_code_runs_alone(new_tab, tmp_path):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.goto(f"ko/{LESSON}")
    block = tab.locator(".ml-block").last
    block.get_by_role("button", name=words.interface("ko")["copy_with_earlier"]).click()
    code = tab.evaluate("navigator.clipboard.readText()")
    assert python("-c", code, cwd=tmp_path).strip() == block.locator(".ml-output").inner_text()


@pytest.mark.parametrize("page", [f"zh/{LESSON}", "ko/labs/house-prices/"])
def test_the_downloads_print_what_the_page_shows(tab, tmp_path, page):
    tab.goto(page)
    for link in tab.locator(".ml-downloads a").all():
        with tab.expect_download() as download:
            link.click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    (script,), (notebook,) = tmp_path.glob("*.py"), tmp_path.glob("*.ipynb")

    python("-m", "jupyter", "execute", "--inplace", notebook, cwd=tmp_path)
    cells = json.loads(notebook.read_bytes())["cells"]
    from_notebook = "".join("".join(o.get("text", "")) for c in cells for o in c.get("outputs", []))
    from_script = python(script, cwd=tmp_path)
    shown = tab.locator(".ml-block .ml-output").all_text_contents()
    assert len(shown) > 3
    assert [text for text in shown if text not in from_script or text not in from_notebook] == []


def test_figures_follow_the_colour_scheme(new_tab):
    fills = set()
    for scheme in ("light", "dark"):
        tab = new_tab(color_scheme=scheme)
        tab.goto(LESSON)
        label = tab.locator(".ml-figure text").first
        fill, ink = label.evaluate("(t) => [getComputedStyle(t).fill, getComputedStyle(t).color]")
        assert fill in (ink, "currentcolor")
        fills.add(ink)
    assert len(fills) == 2


def test_the_scheme_is_the_systems_until_the_reader_chooses(new_tab):
    tab, text = new_tab(color_scheme="dark"), words.interface("en", "theme")

    def expect_scheme(scheme, name):
        expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        expect(tab.locator("meta[name=color-scheme]")).to_have_attribute("content", name)
        expect(tab.locator(".md-header__option label:visible")).to_have_attribute(
            "title", text[f"leave_{scheme}"]
        )

    tab.goto("about/")
    expect_scheme("slate", "dark")
    tab.emulate_media(color_scheme="light")
    expect_scheme("default", "light")
    tab.get_by_title(text["leave_default"]).click()
    expect_scheme("slate", "dark")
    tab.goto("")
    expect_scheme("slate", "dark")
    tab.locator(".md-option:checked").press("Enter")
    expect_scheme("default", "light")
    tab.reload()
    expect_scheme("default", "light")


def test_the_scheme_switches_with_storage_blocked(new_tab):
    tab = new_tab(color_scheme="dark")
    tab.add_init_script(BLOCKED)
    tab.goto("about/")
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    tab.locator(".md-header__option label:visible").click()
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_the_drawer_opens_a_pages_contents(new_tab):
    tab = new_tab(viewport={"width": 375, "height": 740})
    tab.goto(LESSON)
    tab.locator('.md-header [for="__drawer"]').click()
    tab.locator('.md-nav--primary .md-nav__link[for="__toc"]').click()
    tab.locator('.md-nav--primary [href="#watch-the-cost"]').click()
    expect(tab.locator("#watch-the-cost")).to_be_in_viewport()


def test_a_page_prints_alike_from_either_scheme(new_tab):
    colours = []
    for scheme in ("light", "dark"):
        tab = new_tab(color_scheme=scheme, reduced_motion="reduce")
        tab.goto(LESSON)
        tab.emulate_media(media="print")
        expect(tab.locator("article button:not([aria-hidden]):visible")).to_have_count(0)
        parts = tab.locator("article :is(p, a, code span, text):visible")
        colours.append(parts.evaluate_all("(all) => all.map((e) => getComputedStyle(e).color)"))
    assert set(colours[0]) == set(colours[1])


def test_the_offline_archive_grades_an_exercise(new_tab, site, tmp_path):
    archive.pack(site, tmp_path / "offline.zip")
    zipfile.ZipFile(tmp_path / "offline.zip").extractall(tmp_path)
    folder = tmp_path / "mlnotes"
    assert len(list(folder.glob("mlnotes-*.whl"))) == 1
    assert (folder / "notebooks/ko/labs/house-prices.ipynb").exists()

    command = [sys.executable, "serve.py", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as server:
        try:
            origin = re.search(r"http://\S+/", server.stdout.readline())[0]
            tab = new_tab()
            tab.context.route(lambda url: not url.startswith(origin), lambda route: route.abort())
            tab.goto(f"{origin}linear-regression/model-representation/")
            card, text = (
                tab.locator('[data-exercise="linear.predict"]'),
                words.interface("en", "practice"),
            )
            card.get_by_role("button", name=text["write"]).click()
            card.get_by_role("textbox").fill("def predict(theta, X): return X @ theta")
            card.get_by_role("button", name=text["check"], exact=True).click()
            expect(card).to_contain_text("✓ linear.predict", timeout=120_000)
            card.locator(".ml-solution > summary:visible").click()
            tab.get_by_role("link", name="Source of mlnotes.linear.predict").click()
            expect(tab.locator(":target")).to_contain_text("def predict(")
        finally:
            server.kill()
