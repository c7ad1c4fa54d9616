"""Read a built page, and reduce it to what a book can hold."""

import re
from collections.abc import Callable
from html import escape, unescape

from bs4 import BeautifulSoup, Tag

from docs.hooks.book.markup import box, label, one, small, span, tag

FORMULA = re.compile(r'<span class="katex(-display)?">')
TEX = re.compile(r'<annotation encoding="application/x-tex">(.*?)</annotation>', re.S)
SPAN = re.compile(r"<(/?)span\b")
SVG = re.compile(r"<svg\b[^>]*>.*?</svg>", re.S)
LISTING = re.compile(r"<pre\b.*?</pre>", re.S)
COLOUR = re.compile(r"</?span\b[^>]*>")
# The other folds hold hints and solutions.
ASIDES = ".admonition, details:not([class^='ml-'], .success, .tip:has(+ .success))"
FOR_THE_BROWSER = (
    "script:not([type^='math/']), noscript, button, .headerlink, .ml-moved, .ml-downloads, "
    ".ml-progress, .ml-study, .ml-switch, .ml-other-draft, .ml-letters, .ml-books, "
    ".ml-offline, .jp-InputPrompt, .jp-OutputPrompt, p:has(> a[href*='study/tests/#'])"
)


def _with_tex(html: str) -> str:
    """Put each formula's TeX, as pandoc reads it, in the place of KaTeX's hundreds of elements."""
    pieces, position = [], 0
    while start := FORMULA.search(html, position):
        depth = 0
        for end in SPAN.finditer(html, start.start()):
            depth += -1 if end[1] else 1
            if depth == 0:
                break
        kind = "math/tex; mode=display" if start[1] else "math/tex"
        tex = unescape(TEX.findall(html, start.end(), end.end())[0])
        pieces += [html[position : start.start()], f'<script type="{kind}">{tex}</script>']
        position = end.end() + 1
    return "".join(pieces) + html[position:]


def _code(article: Tag) -> None:
    for listing in article.select("div.highlight"):
        is_python = listing.find_parent(class_=["ml-block", "ml-source", "ml-starter"])
        kind = {"class": "python"} if is_python else {}
        listing.replace_with(tag("pre", tag("code", listing.get_text().strip("\n"), **kind)))
    for output in article.select("pre.ml-output"):
        printed = tag("code", output.get_text().rstrip(), **{"class": "output"})
        output.replace_with(box("output", tag("pre", printed)))
    for source in article.select(".ml-source"):
        caption = one(source, "p").extract()
        source.insert(0, label(*one(caption, "a").contents))


def _figures(article: Tag) -> None:
    for figure in article.select(".ml-figure"):
        one(figure, "img")["alt"] = figure["aria-label"]
        figure["class"] = "panels"
    for chart in article.select("img.ml-chart"):
        chart.wrap(box("chart"))
        if (paragraph := chart.find_parent("p")) is not None:
            paragraph.unwrap()


def _unfold(article: Tag) -> None:
    """Show every tab, both notations, and the asides."""
    for tabs in article.select(".tabbed-set"):
        pairs = zip(tabs.select(".tabbed-labels label"), tabs.select(".tabbed-block"), strict=True)
        shown = [box("version", label(*name.contents), *pane.contents) for name, pane in pairs]
        tabs.replace_with(*shown)
    for aside in article.select(ASIDES):
        title = one(aside, "summary, .admonition-title").extract()
        aside.replace_with(box("aside", label(*title.contents), *aside.contents))
    for lectures in article.select(".ml-lectures"):
        for link in lectures.select("a"):
            link.unwrap()
        lectures.replace_with(box("fine", *(tag("p", *row.contents) for row in lectures("li"))))


def _glossary(article: Tag) -> None:
    """Keep the definition in the book's language, and only the term in the others."""
    for entry in article.select(".ml-entry"):
        own, *others = entry.select("p[lang]")
        terms = " · ".join(one(other.extract(), "dfn").get_text() for other in others)
        also = "".join(f" ({name.get_text()})" for name in own("small"))
        term, names = (
            tag("strong", one(own, "dfn").get_text()),
            span("muted", f"{also}\u2003{terms}"),
        )
        meaning = tag("p", term, names, tag("br"), *one(own, "span").contents)
        lessons = [small(*row.contents) for row in entry.select(".ml-entry-lessons")]
        entry.replace_with(box("entry", meaning, *lessons, id=str(entry["id"])))


def read(html: str, save: Callable[[str], str]) -> Tag:
    """Return a page's article. `save` keeps an SVG, and returns the name of its file."""

    def image(svg: re.Match[str]) -> str:
        head = svg[0].partition(">")[0]
        alt = "".join(re.findall(r'aria-label="([^"]*)"', head))
        kind = "ml-chart" if "ml-chart" in head else ""
        return f'<img src="{escape(save(svg[0]))}" alt="{alt}" class="{kind}">'

    html = html[html.index("<article") : html.rindex("</article>")]
    # The book colours code itself, and these spans are most of a page's elements.
    html = LISTING.sub(lambda listing: COLOUR.sub("", listing[0]), html)
    # An HTML parser would lower the case of SVG's attributes, so the figures leave first.
    article = one(BeautifulSoup(SVG.sub(image, _with_tex(html)), "html.parser"), "article")
    for element in article.select(FOR_THE_BROWSER):
        element.extract()
    for step in (_code, _figures, _unfold, _glossary):
        step(article)
    return article
