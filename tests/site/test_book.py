"""One rich lesson as a book in each language, and what every page must give the manuscript."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from bs4 import BeautifulSoup

from docs.hooks import pages
from docs.hooks.items.markup import address
from docs.hooks.project import CHROMIUM, LANGUAGES, ROOT, page_paths

if not os.environ.get("CI"):
    pytest.importorskip("typst", reason="uv sync --group book")
    if not any(map(shutil.which, CHROMIUM)) or not all(map(shutil.which, ["java", "pdftotext"])):
        pytest.skip("needs chromium, epubcheck and poppler-utils", allow_module_level=True)

import pypandoc

from docs.hooks.book import figures, formats, manuscript, outline, publish

LESSON = "linear-regression/gradient-descent.md"
EPUBCHECK = ["java", "-XX:TieredStopAtLevel=1", "-jar", "/usr/share/java/epubcheck.jar"]


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def squeezed(text):
    return re.sub(r"\s", "", text)


def chapters(epub):
    with zipfile.ZipFile(epub) as files:
        names = sorted(name for name in files.namelist() if "/text/ch" in name)
        return BeautifulSoup("".join(files.read(name).decode() for name in names), "html.parser")


@pytest.fixture(scope="module")
def books(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    options = ["--site", site, "--pages", LESSON, "--output", folder]
    run(sys.executable, "-m", "docs.hooks.book", *options)
    return folder


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_epub_is_valid(books, lang):
    run(*EPUBCHECK, "--failonwarnings", books / f"mlnotes-{lang}.epub")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_pdf_has_the_lesson_its_results_and_its_credits(books, lang):
    pdf, words = books / f"mlnotes-{lang}.pdf", manuscript.text(lang)
    text = squeezed(run("pdftotext", "-raw", pdf, "-"))
    for expected in [pages.title(lang, LESSON), words["author"], words["still"], "CC BY 4.0"]:
        assert squeezed(expected) in text
    assert "13.86,138.55" in text and "Permissionisherebygranted" in text
    assert "\\frac" not in text and "𝜕" in text
    assert ("onerowahome" in text) == (lang == "en"), "comments are translated"
    assert run("pdfimages", "-list", pdf).splitlines()[2:] == [], "figures are vectors"
    assert {row.split()[-5] for row in run("pdffonts", pdf).splitlines()[2:]} == {"yes"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_answer_names_the_letter_of_the_right_choice(books, site, lang):
    book = chapters(books / f"mlnotes-{lang}.epub")
    built = site / lang.replace("en", "") / LESSON.removesuffix(".md") / "index.html"
    page = BeautifulSoup(built.read_text(encoding="utf-8"), "html.parser")
    asked = page.select(".ml-item, .ml-exercise")
    assert len(asked) == len(book.select("[id^=question-]")) == len(book.select("[id^=answer-]"))
    for number, item in enumerate(asked, start=1):
        for letter, choice in zip("ABCDE", item.select(".ml-choice input"), strict=False):
            verdict = manuscript.text(lang)["answer_is"].format(letter=letter)
            answer = book.select_one(f"[id^=answer-][id$='.{number}']").text
            assert (verdict in answer) == choice.has_attr("data-right")


def test_a_solution_that_the_lesson_uses_stays_in_the_lesson(books):
    book = chapters(books / "mlnotes-en.epub")
    before, _, after = book.text.rpartition("\nAnswers\n")
    assert "Source of mlnotes.linear.gradient" in before
    assert "Source of mlnotes.linear.gradient" not in after
    assert "def absolute_gradient" in before and ".absolute_gradient\n" in after
    assert re.search(r"_{5,}\sor, with w and b,", before), "each notation has its own blank"
    assert "w, b notation (2022)" in before and "w, b notation (2022)" in after


def test_a_still_shows_the_figures_data(books):
    still = chapters(books / "mlnotes-en.epub").select_one(".still .panels img")["src"]
    with zipfile.ZipFile(books / "mlnotes-en.epub") as files:
        svg = files.read(f"EPUB/{still.removeprefix('../')}").decode()
    assert ">Slope θ₁</text>" in svg and svg.count("<path") > 30


def test_every_page_is_in_the_book_or_left_out_by_name():
    inside = {entry.path for entry in outline.entries("en")} - {""}
    assert inside == {path for path in page_paths() if not path.startswith(outline.LEFT_OUT)}


def test_the_whole_manuscript_has_no_dead_link_and_nothing_of_the_browser(site, tmp_path):
    def camera(address, name):
        return {"charts": [], "numbers": []}

    html = manuscript.Manuscript(site, "en", outline.entries("en"), tmp_path, camera).html()
    anchors = re.findall(r'<[^<>]* id="([^"]+)"', html)
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(anchors)
    assert not re.findall(r"<(?:form|input|details|summary|canvas|button|label|svg)\b", html)
    assert "unfold the" not in html
    for row in re.findall(r"(?s)<tr>.*?</tr>", html):
        numbers = re.findall(r"§[\w.]+", row)
        assert len(numbers) == len(set(numbers)), "a row gives a lesson's number once"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_phrase_that_the_book_rewords_is_on_a_page(site, lang):
    home = site / lang.replace("en", "")
    built = [home / address(entry.path) for entry in outline.entries("en") if entry.path]
    html = b"".join((folder / "index.html").read_bytes() for folder in built)
    assert [phrase for phrase in manuscript.rewordings(lang) if phrase.encode() not in html] == []


def test_formulas_keep_their_spaces_and_their_punctuation():
    def convert(tex, lua, to):
        html = f'<p><script type="math/tex">{tex}</script>，然后</p>'
        options = ["--mathml", f"--lua-filter={formats.HERE / lua}"]
        return pypandoc.convert_text(html, to, "html", options)

    cases = convert(r"\begin{cases} g\bigl(z\bigr) & y = 1 \end{cases}", "typst.lua", "typst")
    assert "quad" in cases and "scale" not in cases
    logs = convert(r"\log h + \log(h)", "epub.lua", "html")
    assert logs.count("<mspace") == 1 and "</math>，</span>然后" in logs
    assert 'class="wide"' in convert("x + " * 30 + "x", "epub.lua", "html")


def test_an_operator_in_a_figure_is_not_set_in_the_wide_font(tmp_path):
    svg = '<svg viewBox="0 0 4 3"><text aria-label="∂">∂J</text></svg>'
    saved = (tmp_path / figures.save(svg, tmp_path, "Noto")).read_text(encoding="utf-8")
    assert f'aria-label="∂"><tspan font-family="{figures.NARROW}">∂</tspan>J</text>' in saved


def test_a_figure_keeps_no_colour_of_the_page(tmp_path):
    svg = (
        '<svg viewBox="0 0 4 3"><use href="#a" fill="var(--ml-paper)" stroke="currentColor"/></svg>'
    )
    saved = (tmp_path / figures.save(svg, tmp_path, "Noto")).read_text()
    assert f'<use xlink:href="#a" fill="#ffffff" stroke="{figures.INK}"/>' in saved


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_site_links_the_books_once_it_has_them(books, site, tmp_path, lang):
    home = lang.replace("en", "")
    for page in publish.PAGES:
        (tmp_path / home / page).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(site / home / page, tmp_path / home / page)

    def links(page):
        soup = BeautifulSoup((tmp_path / home / page).read_text(encoding="utf-8"), "html.parser")
        return [(tmp_path / home / page).parent / a["href"] for a in soup.select(".ml-books a")]

    assert all(link.exists() for page in publish.PAGES for link in links(page))
    for _ in range(2):
        publish.add(tmp_path, lang, sorted(books.glob(f"mlnotes-{lang}.*")))
    for page in publish.PAGES:
        assert [link.suffix for link in links(page) if link.exists()] == [".epub", ".pdf"]


@pytest.mark.parametrize(
    "options, message",
    [(["--pages", "nowhere"], "no chapter or page named nowhere"), (["--fonts", "data"], "Noto")],
)
def test_a_bad_option_gets_one_line(options, message):
    command = [sys.executable, "-m", "docs.hooks.book", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and message in done.stderr and done.stderr.count("\n") == 1
