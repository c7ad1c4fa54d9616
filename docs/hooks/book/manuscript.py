"""Join the built pages into one HTML document, for pandoc."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin

from bs4 import Tag

from docs.hooks import pages
from docs.hooks.book import article, figures, questions, stills
from docs.hooks.book.markup import box, one, span, tag
from docs.hooks.book.outline import CHAPTER, LESSON, PART, Entry
from docs.hooks.items.markup import address
from docs.hooks.languages import words
from docs.hooks.project import ROOT, BuildError

KINDS = {"answer", "aside", "card", "chart", "entry", "fine", "label", "legend", "output"}
KINDS |= {"panels", "version", "muted", "number", "onward", "ml-together", "pointer", "python"}
KINDS |= {"still"}
ATTRIBUTES = {"class", "id", "href", "src", "alt", "type", "start", "style"}


def text(lang: str) -> dict[str, str]:
    """Return the book's own words, and the names of the notations."""
    return words.interface(lang, "cards") | words.interface(lang, "book")


def rewordings(lang: str) -> dict[str, str]:
    """Map the pages' phrases that need a browser to what the book says in their place."""
    pairs = (line.split("=>") for line in text(lang)["on_paper"].splitlines())
    return {web.strip(): paper.strip() for web, paper in pairs}


def _heading(level: int, entry: Entry, anchor: str) -> Tag:
    number: list[Tag | str] = [span("number", entry.number), " "] if entry.number else []
    return tag(f"h{level}", *number, entry.title, id=anchor)


def _anchor(path: str, fragment: str = "") -> str:
    return f"{path.removesuffix('.md').replace('/', '.')}--{fragment}".removesuffix("--")


def _simplify(book: Tag) -> None:
    """Drop the wrappers and attributes that only the site's styles and scripts use."""
    for element in book.find_all(True):
        kinds = KINDS.intersection(element.get_attribute_list("class"))
        element.attrs = {k: v for k, v in element.attrs.items() if k in ATTRIBUTES - {"class"}}
        if kinds:
            element["class"] = " ".join(kinds)
        elif element.name in ("div", "span", "article"):
            element.unwrap()


class Manuscript:
    """One language's book. Its figures are saved in `folder`."""

    def __init__(
        self, site: Path, lang: str, entries: list[Entry], folder: Path, camera: stills.Camera
    ) -> None:
        self.site, self.lang, self.entries, self.camera = site, lang, entries, camera
        self.text = text(lang)
        self.save = functools.partial(figures.save, folder=folder, font=self.text["sans"])
        home = self._built("about.md")
        canonical = re.search(r'<link rel="canonical" href="([^"]*)"', home)
        self.url = canonical[1].removesuffix(self._address("about.md")) if canonical else ""
        self.counts: dict[str, Iterator[int]] = defaultdict(lambda: itertools.count(1))

    def _address(self, path: str) -> str:
        return ("" if self.lang == "en" else f"{self.lang}/") + address(path)

    def _built(self, path: str) -> str:
        file = self.site / self._address(path) / "index.html"
        if not file.exists():
            raise BuildError(f"{file} is missing. Build the site with that page and language.")
        return file.read_text(encoding="utf-8")

    def _page(self, entry: Entry) -> tuple[Tag, list[Tag]]:
        """Return a page, and its answers."""
        html = self._built(entry.path)
        for web, paper in rewordings(self.lang).items():
            html = html.replace(web, paper)
        page, here = article.read(html, self.save), self._address(entry.path)
        for widget in page.select(".ml-widget"):
            section = widget.find_previous(["h1", "h2", "h3"])
            online = tag("code", self.url + here)
            if self.url and section:
                online = tag("a", online, href=f"{self.url}{here}#{section['id']}")
            still = self.camera(here, str(widget["data-widget"]))
            stills.replace(widget, still, self.save, [self.text["still"], " ", online])
        for link in page.select("a[href]"):
            link["href"] = urljoin(f"/{here}", str(link["href"]))
        named = page.select("h2[id], h3[id], h4[id], .entry")
        numbers = (f"{entry.chapter}.{n}".lstrip(".") for n in self.counts[entry.chapter])
        answers = questions.separate(page, numbers, pages.read("en", entry.path).is_lab, self.text)
        for element in named:
            element["id"] = _anchor(entry.path, str(element["id"]))
            if element.name != "div":
                element.name = f"h{int(element.name[1]) + LESSON - 1}"
        one(page, "h1").replace_with(_heading(entry.level, entry, _anchor(entry.path)))
        return page, answers

    def _link(self, book: Tag) -> None:
        """Lead each link to its place in the book, or else to the site if that has an address."""
        inside = {f"/{self._address(e.path)}": e for e in self.entries if e.path}
        anchors = {element["id"] for element in book.find_all(id=True)}
        numbered = set()
        for link in book.select("a[href^='/']"):
            page, fragment = urldefrag(str(link["href"]))
            if entry := inside.get(page):
                anchor = _anchor(entry.path, unquote(fragment))
                link["href"] = "#" + (anchor if anchor in anchors else _anchor(entry.path))
                # For a reader on paper, and once in each row of a table.
                mention = (id(link.find_parent("tr") or link), entry.number)
                if entry.number and mention not in numbered:
                    numbered.add(mention)
                    link.append(span("muted", f"\u202f§{entry.number}"))
            elif self.url:
                link["href"] = self.url + str(link["href"])[1:]
            else:
                link.unwrap()

    def _preface(self) -> list[Tag]:
        title = tag(f"h{CHAPTER}", self.text["preface"], id="preface")
        paragraphs = [line.split("`") for line in self.text["how_to_read"].splitlines()]
        return [title] + [
            tag("p", *(tag("code", piece) if k % 2 else piece for k, piece in enumerate(pieces)))
            for pieces in paragraphs
        ]

    def _licence(self) -> Tag:
        paragraphs = (ROOT / "LICENSE").read_text(encoding="utf-8").split("\n\n")
        return box("fine", *(tag("p", paragraph) for paragraph in paragraphs))

    def html(self) -> str:
        book, back, chapter = tag("body"), [], None
        for index, entry in enumerate(self.entries):
            chapter = entry if entry.level == CHAPTER else chapter
            if not entry.path:
                book.append(_heading(entry.level, entry, f"division-{index}"))
                book.extend(self._preface() if index == 0 else [])
                continue
            page, answers = self._page(entry)
            book.extend([page, self._licence()] if entry.path == "about.md" else [page])
            if answers and chapter:
                back.append(_heading(CHAPTER, chapter, f"answers-{index}"))
                chapter = None
            if answers and entry.level == LESSON:
                back.append(_heading(LESSON + 1, entry, f"answers-{_anchor(entry.path)}"))
            back += answers
        if back:
            title = words.interface(self.lang, "items")["answer_key"]
            book.extend([tag(f"h{PART}", title, id="answers"), *back])
        self._link(book)
        _simplify(book)
        return str(book)
