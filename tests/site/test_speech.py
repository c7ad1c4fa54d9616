"""The spoken names of formulas in links, choices, summaries and table headings."""

import json
import re
from html import unescape

import pytest

from docs.hooks import pages
from docs.hooks.directives import formulas
from docs.hooks.directives.speech import Speaker
from docs.hooks.project import LANGUAGES, BuildError, page_paths

SAID = {
    r"\theta_j": ("theta sub j", "세타 아래 첨자 j", "西塔 下标 j"),
    r"\frac{1}{2m}": ("1 over 2 m", "2 m 분의 1", "2 m 分之 1"),
    r"x^{(i)}": ("x superscript i", "x 위 첨자 i", "x 上标 i"),
    r"e^{100}": ("e to the power 100", "e의 100 제곱", "e 的 100 次方"),
    r"-3 - b^2": (
        "negative 3 minus b squared",
        "마이너스 3 빼기 b 제곱",
        "负 3 减 b 的平方",
    ),
    r"J_\mathrm{cv}(\Theta)": (
        "J sub cv of capital theta",
        "J 아래 첨자 cv 괄호 대문자 세타",
        "J 下标 cv 括号 大写西塔",
    ),
    r"\sum_{i=1}^{m} \hat{y}": (
        "the sum from i equals 1 to m of y hat",
        "i 이퀄 1부터 m까지의 합, y 햇",
        "从 i 等于 1 到 m 求和，y 帽",
    ),
    r"a_1 2^x": (
        "a sub 1, 2 to the power x",
        "a 아래 첨자 1, 2의 x 제곱",
        "a 下标 1，2 的 x 次方",
    ),
    r"15{,}000, 2": ("15,000, 2", "15,000, 2", "15,000，2"),
}
CONFUSABLE = [
    (r"\frac{1}{2m}", r"\frac{1}{2} m", r"2 \frac{1}{m}", r"\frac{1}{2}(m)", r"\frac{1}{2(m)}"),
    (r"\frac{a + b}{c}", r"a + \frac{b}{c}", r"\frac{a}{b + c}", r"\frac{a}{b} + c"),
    (r"x^2", r"x^{(2)}", r"x_2", r"2^x", r"2x"),
    (r"e^{-z + 1}", r"e^{-z} + 1", r"e - z + 1"),
    (r"\sqrt{x + 1}", r"\sqrt{x} + 1", r"\sqrt{2x}", r"\sqrt{2} x"),
    (r"x_{ij}", r"x_i j", r"x_{i + 1}", r"x_i + 1"),
    (r"\sigma", r"\Sigma", r"\sum"),
    (r"|a| - |b|", r"|a - b|", r"\lVert a - b \rVert", r"a \mid b"),
]


def mathml(places, name):
    rendered = formulas.typeset(dict.fromkeys(places, "a test"), f"tests/{name}")
    return {formula: formulas.MATHML.search(html)[0] for formula, html in rendered.items()}


@pytest.fixture(scope="module")
def say():
    known = mathml([f"${tex}$" for tex in [*SAID, *sum(CONFUSABLE, ())]], "speech")
    return lambda tex, lang: Speaker(lang).read(known[f"${tex}$"])


@pytest.mark.parametrize("tex", SAID)
def test_a_formula_is_said_in_each_language(say, tex):
    assert tuple(say(tex, lang) for lang in ("en", "ko", "zh")) == SAID[tex]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_different_formulas_sound_different(say, lang):
    for group in CONFUSABLE:
        said = [say(tex, lang) for tex in group]
        assert len(set(said)) == len(group), said


def test_a_script_is_read_by_what_is_around_it():
    said = {
        r"$\max_j - \min_j$": "the maximum sub j minus the minimum sub j",
        r"$\max_a Q^-$": "the maximum over a of Q minus",
        r"$p(x; y)$": "p open bracket x, y close bracket",
    }
    known = mathml(said, "scripts")
    assert {tex: Speaker("en").read(math) for tex, math in known.items()} == said


def test_any_formula_of_the_lessons_could_be_named():
    found = {tex for path in page_paths() for tex, _ in formulas.find(pages.read("en", path))}
    speaker = Speaker("en")
    for tex, math in mathml(found, "every").items():
        assert re.fullmatch(r"[A-Za-z\d .,;]+", speaker.read(math)), tex


@pytest.mark.parametrize(
    ("tex", "cause"), [(r"$a \oplus b$", "no word for '⊕'"), (r"$\cancel{x}$", "<menclose>")]
)
def test_a_formula_that_cannot_be_said_stops_the_build_only_where_it_is_a_name(tex, cause):
    math = mathml([tex], "unsaid")[tex]
    assert formulas.label(f"<p>{math}</p>", "en") == f"<p>{math}</p>"
    with pytest.raises(BuildError, match=f"{re.escape(tex)}.*{cause}"):
        formulas.label(f"<th>{math}</th>", "en")


def names_in(html, formula, attribute):
    """List the name of each formula that is part of an element's name, or "" if it has none."""
    holders = re.finditer(r"<(a|button|h\d|label|legend|summary|th)\b.*?</\1>", html, re.S)
    tags = [tag for holder in holders for tag in re.findall(formula, holder[0])]
    return [unescape("".join(re.findall(f'{attribute}="([^"]*)"', tag))) for tag in tags]


def test_no_name_in_the_site_is_tex_or_missing(site):
    names = {
        page: names_in(html, "<math[^>]*>", "aria-label")
        for page in site.rglob("*.html")
        if "<math" in (html := page.read_text(encoding="utf-8"))
    }
    for file in site.glob("assets/items/*/*/*.json"):
        variants = "".join(json.loads(file.read_bytes()))
        names[file] = names_in(variants, '<span class="ml-tex"[^>]*>', "data-spoken")
    assert {file.suffix for file, found in names.items() if found} == {".html", ".json"}
    for file, found in names.items():
        assert [name for name in found if not re.fullmatch(r"(?:[^\W_]|[ .,;，])+", name)] == [], (
            file
        )
