import re

import pytest

from docs.hooks.assets import search
from docs.hooks.languages import glossary, tooltips
from docs.hooks.project import LANGUAGES, ROOT

ENTRIES = glossary.entries()
NAV = re.findall(r"(?m)^ +- (\S+\.md)$", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))


def marked(html, lang="en", path="svm/kernels.md"):
    return re.findall(r'class="ml-term"[^>]*>(.*?)</span>', tooltips.add(html, path, lang))


def test_entries_name_pages_in_the_nav():
    for entry in ENTRIES:
        assert entry.lessons and set(entry.lessons) <= set(NAV), entry.key
        for place in entry.tooltips_in or []:
            assert any(path.startswith(place) for path in NAV), entry.key


def test_every_lesson_teaches_a_term():
    lessons = {
        path
        for path in NAV
        if "/" in path and not path.startswith(("labs/", "reference/", "study/"))
    }
    assert lessons <= {path for entry in ENTRIES for path in entry.lessons}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_terms_are_distinct_and_defined_in_a_sentence(lang):
    ending = {"en": ".", "ko": "니다.", "zh": "。"}.get(lang, (".", "。"))
    wordings = [entry.wordings[lang] for entry in ENTRIES]
    assert len({wording.term for wording in wordings}) == len(wordings)
    assert [w.term for w in wordings if not w.definition.endswith(ending)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_shows_every_term_but_no_misspelling(lang):
    html = glossary.html(lang)
    for entry in ENTRIES:
        assert f'id="{entry.key}"><p lang="{lang}">' in html
    assert html.count("<dfn>") == len(LANGUAGES) * len(ENTRIES)
    assert "임계값" in html and "阀值" not in html and "피쳐" not in html


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Overfitting, then overfitting again", ["Overfitting"]),
        (
            "en",
            "stochastic gradient descent, gradients",
            ["stochastic gradient descent", "gradients"],
        ),
        ("en", "gradient descent and gradient descent", ["gradient descent"]),
        ("en", "a non-convex function from Madam Adams-Lee", []),
        ("en", "For example, recall the weight, label, bias and return", []),
        ("ko", "경사하강법으로는 과적합을 못 막습니다", ["경사하강법", "과적합"]),
        ("ko", "비지도 학습입니다. 수렴합니다. Adam은", ["비지도 학습", "수렴", "Adam"]),
        ("ko", "편향과 정규화, 안내적 문구, 전치사", []),
        ("zh", "用随机梯度下降避免过拟合", ["随机梯度下降", "过拟合"]),
        ("zh", "非线性回归的参数，可逆矩阵，非凸函数", []),
    ],
)
def test_tooltips_mark_the_first_sure_use(lang, text, expected):
    assert marked(f"<p>{text}</p>", lang) == expected


def test_a_limited_term_is_marked_only_in_its_places():
    assert marked("<p>the kernel</p>") == ["kernel"]
    assert marked("<p>the kernel</p>", path="labs/digits.md") == []
    assert marked("<p>overfitting</p>", path="reference/notation.md") == []


def test_tooltips_keep_to_prose():
    before = (
        '<h2 id="overfitting">Overfitting</h2><a href="x"><em>overfitting</em></a>'
        "<code>overfitting</code><details><details>a</details><p>overfitting</p></details>"
    )
    html = tooltips.add(before + "<p>overfitting</p>", "svm/kernels.md", "en")
    assert html.startswith(before + '<p><span class="ml-term"')


def test_the_index_splits_a_page_and_leaves_out_what_is_not_read():
    html = (
        '<h1 id="t">Title<a class="headerlink">¶</a></h1><p>a &lt; b<br>c</p><p>d</p>'
        '<h2 id="next">Next</h2><pre><code>f(x)</code></pre><svg><text>tick</text></svg>'
        '<details class="ml-choice">wrong</details><p lang="ko">말</p><p>e</p><script>1</script>'
        '<mfrac><mn>1</mn><mn>2</mn></mfrac><pre class="ml-output"><samp>7</samp></pre>'
    )
    assert search.sections(html, "en") == [
        {"anchor": "", "heading": "Title", "text": "a < b c d"},
        {"anchor": "next", "heading": "Next", "text": "e 1/2", "aside": "f(x)", "output": "7"},
    ]
