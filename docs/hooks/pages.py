"""Split a page's Markdown into prose, fences and directives."""

import functools
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import yaml
from markdown.extensions.toc import slugify, unique

from docs.hooks.project import DOCS, LANGUAGES, BuildError, page_paths

CONTINUE = "<!--pytest-codeblocks:cont-->"
FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.S)
HEADING = re.compile(r"^(#{1,6}) (.*?)(?: *\{ *#([\w-]+) *\})? *$", re.M)
PART = re.compile(
    r"(?:^ *<!--id: (?P<id>[\w-]+)-->\n)?"
    rf"(?P<continues>^ *{CONTINUE}\n\s*?)?"
    r"^(?P<indent> *)(?P<fence>`{3,}|~{3,})(?P<label>[^\n]*)\n(?P<code>.*?)^ *(?P=fence) *\n"
    r"|^(?P<margin> *)<!--(?P<kind>[a-z-]+)(?:: (?P<argument>[^\n]*?))? *--> *\n",
    re.M | re.S,
)


@dataclass
class Part:
    """A stretch of a page.

    `kind` is "prose", "python", "fence" (any other language) or a directive's name, and `body`
    is the prose, the code or the directive's argument. `raw` is the text exactly as written.
    A block's `id` is the name under which browsers keep a reader's edits to it.
    A quiz's or a problem's `section` is the anchor, written after its id, of the part to reread.
    """

    kind: str
    body: str
    raw: str
    line: int
    indent: str = ""
    label: str = ""
    continues: bool = False
    id: str = ""
    section: str = ""


@dataclass
class Page:
    """A parsed page. `path` is the same in every language."""

    lang: str
    path: str
    header: str
    meta: dict[str, Any]
    parts: list[Part]

    @property
    def text(self) -> str:
        return self.header + "".join(part.raw for part in self.parts)

    @functools.cached_property
    def title(self) -> str:
        return next((heading[2] for heading in self.headings()), self.path)

    @functools.cached_property
    def titles(self) -> dict[str, str]:
        """Each heading's text, by its anchor."""
        return dict(zip(self.anchors(), (found[2] for found in self.headings()), strict=True))

    @property
    def is_lab(self) -> bool:
        return "jupyter" in self.meta

    def of_kind(self, kind: str) -> list[Part]:
        return [part for part in self.parts if part.kind == kind]

    def headings(self) -> list[re.Match[str]]:
        return [found for part in self.of_kind("prose") for found in HEADING.finditer(part.body)]

    def anchors(self) -> list[str]:
        """Return each heading's anchor: the one written after it, or else MkDocs's own."""
        seen: set[str] = set()
        return [unique(found[3] or slugify(found[2], "-"), seen) for found in self.headings()]

    def where(self, part: Part | None = None, offset: int = 0) -> str:
        """Name the page and, if given, the part, or the line `offset` characters into it."""
        place = f"docs/{self.lang}/{self.path}"
        if part:
            place += ":" + str(part.line + part.body.count("\n", 0, offset))
        if part and part.kind == "python":
            place += f", block {self.of_kind('python').index(part) + 1}"
        return place


def _part(found: re.Match[str], text: str) -> Part:
    if found["kind"]:
        line = text.count("\n", 0, found.start()) + 1
        body, section = found["argument"] or "", ""
        if found["kind"] in ("quiz", "problem"):
            body, _, section = (piece.strip() for piece in body.partition("#"))
        return Part(found["kind"], body, found[0], line, found["margin"], section=section)
    runs = found["label"] == "python" and found["fence"] == "```"
    return Part(
        "python" if runs else "fence",
        re.sub(rf"(?m)^ {{0,{len(found['indent'])}}}", "", found["code"]),
        found[0],
        text.count("\n", 0, found.start("fence")) + 1,
        found["indent"],
        found["label"],
        bool(found["continues"]),
        found["id"] or "",
    )


def parse(text: str, lang: str, path: str) -> Page:
    """Parse Markdown. Joining the parts' raw text gives the page back."""
    text = text.removesuffix("\n") + "\n"
    front = FRONT_MATTER.match(text)
    try:
        meta = yaml.load(front[1], yaml.CSafeLoader) if front else {}
    except yaml.YAMLError as error:
        raise BuildError(f"docs/{lang}/{path}: the front matter is not YAML: {error}") from None
    position = front.end() if front else 0
    page = Page(lang, path, text[:position], meta, [])
    for found in [*PART.finditer(text, position), None]:
        if prose := text[position : found.start() if found else None]:
            page.parts.append(Part("prose", prose, prose, text.count("\n", 0, position) + 1))
        if found:
            page.parts.append(_part(found, text))
            position = found.end()
    return page


_held: dict[tuple[str, str], Callable[[], Page]] = {}


def _reader(lang: str, path: str) -> Callable[[], Page]:
    try:
        text = (DOCS / lang / path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BuildError(f"docs/{lang}/{path}: save this page as UTF-8.") from None
    return functools.cache(lambda: parse(text, lang, path))


def hold(keys: Iterable[tuple[str, str]]) -> None:
    """Have `read` return these pages as they are now, so that a build sees one version of each."""
    _held.update({key: _reader(*key) for key in keys})


def hold_all() -> None:
    """Hold every page, and let go of those that are gone."""
    _held.clear()
    hold((lang, path) for lang in LANGUAGES for path in page_paths(lang))


def read(lang: str, path: str) -> Page:
    """Read and parse one page."""
    return (_held.get((lang, path)) or _reader(lang, path))()


def title(lang: str, path: str, anchor: str = "") -> str:
    """Return a section's heading or else the page's title, in English if it has no translation."""
    page = read(lang if (DOCS / lang / path).exists() else "en", path)
    return page.titles.get(anchor, page.title)


def python_fence(part: Part, indent: str) -> str:
    """Write a Python block as Markdown."""
    markers = f"<!--id: {part.id}-->\n" if part.id else ""
    markers += f"{CONTINUE}\n" if part.continues else ""
    return textwrap.indent(f"{markers}```python\n{part.body}```\n", indent)
