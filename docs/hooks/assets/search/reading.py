"""Read a finished page into the sections that search lists."""

import re
from collections import defaultdict
from html.parser import HTMLParser

Section = dict[str, str]

VOID = {"area", "br", "col", "hr", "img", "input", "source", "wbr"}
BLOCKS = {"br", "dd", "div", "dt", "label", "li", "p", "pre", "summary", "td", "th"}
# Tags and classes. Wrong quiz choices would mislead in a snippet, and KaTeX says everything thrice.
LEFT_OUT = {
    *("annotation", "button", "script", "style", "headerlink", "katex-display", "katex-html"),
    *("ml-choice", "ml-downloads", "ml-entry-lessons", "ml-exercise", "ml-header", "ml-letters"),
    *("ml-moved", "ml-problem", "ml-study", "ml-widget", "ml-worked"),
    *("clipboard-copy-txt", "doc-labels", "jp-InputPrompt", "jp-OutputPrompt"),
}
# What goes between the parts of a formula, so that a half does not read as 12.
BETWEEN = {"mfrac": "/", "msup": "^"}
OUTPUT = {"ml-output", "jp-OutputArea"}
# Found by a search, but worth less than prose.
ASIDE = {"pre", "small", "th"}
# The dots that stood between titles in another language.
STRAY = re.compile(r"·(?=\s\s|\s*$)")


class _Sections(HTMLParser):
    """Sort a page's text into a heading, a text, an aside and an output for each anchor."""

    def __init__(self, lang: str) -> None:
        super().__init__()
        self.lang = lang
        self.sections = [defaultdict(str, anchor="", heading="")]
        self.open: list[tuple[str, str | None]] = [("", "text")]
        self.just_closed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        kinds = {tag, *(attributes.get("class") or "").split()}
        field = self.open[-1][1]
        if "ml-source" in kinds:  # also as the solution inside an exercise
            field = "text"
        elif field is None or kinds & LEFT_OUT or attributes.get("lang", self.lang) != self.lang:
            field = None
        elif field == "output" or kinds & OUTPUT:
            field = "output"
        elif kinds & ASIDE:
            field = "aside"
        elif kinds & {"h2", "h3", "h4", "h5", "ml-entry"} and (anchor := attributes.get("id")):
            self.sections.append(defaultdict(str, anchor=anchor, heading=""))
            field = "text" if "ml-entry" in kinds else "heading"
        elif tag in ("h1", "dfn"):
            field = "heading"
        if tag in BLOCKS:
            self.handle_data(" ")
        if self.open[-1][0] in BETWEEN and self.just_closed:
            self.handle_data(BETWEEN[self.open[-1][0]])
        self.just_closed = False
        if tag not in VOID:
            self.open.append((tag, field))

    def handle_endtag(self, tag: str) -> None:
        self.just_closed = True
        if tag in BLOCKS:
            self.handle_data(" ")
        if any(name == tag for name, _ in self.open):
            while self.open.pop()[0] != tag:
                pass

    def handle_data(self, data: str) -> None:
        if field := self.open[-1][1]:
            self.sections[-1][field] += data


def sections(html: str, lang: str) -> list[Section]:
    """Split a finished page at its headings. The first section's heading is the page's title."""
    parser = _Sections(lang)
    parser.feed(re.sub(r"(?s)<svg\b.*?</svg>", "", html))
    return [
        {
            k: " ".join(STRAY.sub("", v).split())
            for k, v in found.items()
            if v.strip() or k in ("anchor", "heading")
        }
        for found in parser.sections
    ]
