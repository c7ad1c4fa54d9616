"""A thinned formula has each glyph and rule where KaTeX puts it."""

import json
import re

import pytest

from docs.hooks import pages
from docs.hooks.assets import web
from docs.hooks.directives import formulas

UNUSUAL = [
    r"$x^{y^{z_i}} e^{-\frac{\lVert x \rVert^2}{2\sigma^2}} {}_a b' f''^2 \! \, x \; \text{a b}$",
    r"$$\sqrt[3]{x_1} + \underbrace{a_i + b}_{n} \overline{y_j} \boxed{z^2} \vec{w} \neq \not\in$$",
    r"$$\left( \begin{array}{c|c} a_1 & \frac12 \\ \hline c & d \end{array} \right)^{-1} \tag{1}$$",
    r"$$\color{red} x_1 \mathrlap{y} \phantom{z^2} \binom{n}{k} \xrightarrow{a_1} \Large q_2$$",
]
PLACES = """async (formulas) => {
    const article = document.querySelector("article");
    article.innerHTML = formulas.map((html) => `<div>a ${html} b</div>`).join("");
    article.offsetHeight;
    await document.fonts.ready;
    return [...article.children].map((line) => {
        const frame = line.getBoundingClientRect();
        const [drawn, range] = [line.querySelector(".katex-html"), new Range()];
        const texts = document.createTreeWalker(drawn, NodeFilter.SHOW_TEXT);
        const boxes = [];
        while (texts.nextNode()) {
            for (const { index } of texts.currentNode.data.matchAll(/[^\\s\\u200b]/g)) {
                range.setStart(texts.currentNode, index);
                range.setEnd(texts.currentNode, index + 1);
                boxes.push(range.getBoundingClientRect());
            }
        }
        for (const rule of drawn.querySelectorAll("svg, [class*=-line], .katex-stretchy")) {
            boxes.push(rule.getBoundingClientRect());
        }
        const corners = (box) => [box.x - frame.x, box.y - frame.y, box.width, box.height];
        return [frame.height, ...boxes.flatMap(corners)];
    });
}"""
STOCK = """
    import katex from "katex";
    import { json } from "node:stream/consumers";
    console.log(JSON.stringify((await json(process.stdin)).map((formula) =>
        katex.renderToString(formula.replace(/^\\$+|\\$\\$?$/g, ""),
            { displayMode: formula[1] == "$" }))));
"""


def typeset(written):
    """Return KaTeX's own HTML for some formulas, and ours."""
    listed = json.dumps(written)
    stock = json.loads(web.node("--input-type=module", "--eval", STOCK, stdin=listed))
    thinned = [result["html"] for result in json.loads(web.node("formulas.mjs", stdin=listed))]
    return stock, [
        re.sub('^<span class="ml-formula".*?>(.*)</span>$', r"\1", h, flags=re.S) for h in thinned
    ]


@pytest.fixture(scope="module")
def written():
    found = (
        formulas.find(pages.read("en", f"reference/{n}.md")) for n in ("formula-sheet", "notation")
    )
    return sorted({formula for page in found for formula, _ in page}) + UNUSUAL


def test_every_glyph_keeps_its_place(tab, written):
    tab.goto("about/")
    tab.add_style_tag(content="article > div { width: 3000px; font-size: 40px }")
    stock, thinned = (tab.evaluate(PLACES, htmls) for htmls in typeset(written))
    pairs = zip(written, stock, thinned, strict=True)
    assert [tex for tex, was, now in pairs if now != pytest.approx(was, abs=1.5)] == []


def test_the_mathml_stays_and_the_rest_shrinks(written):
    stock, thinned = ("".join(htmls) for htmls in typeset(written))
    assert re.findall("<math.*?</math>", thinned, re.S) == re.findall(
        "<math.*?</math>", stock, re.S
    )
    assert thinned.count("<span") < 0.6 * stock.count("<span")
