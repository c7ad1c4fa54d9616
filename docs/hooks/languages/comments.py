"""Translate the comments and docstrings of the code that pages show.

docs/i18n/<lang>/comments has a file for each chapter, lab and reference page, and one for each
module of the package. A text is looked up in its own file, and then in the others.
"""

import dataclasses
import functools
import re
import textwrap
from pathlib import Path
from typing import Any

from docs.hooks import cache
from docs.hooks.languages import remarks, words
from docs.hooks.pages import Page, Part
from docs.hooks.project import I18N, BuildError

# Code in backticks, a name that is called, indexed or dotted, and the words of formulas and tools.
NOT_WORDS = re.compile(
    r"`[^`]*`|\w*_\w*|\w+(?:\.\w+)+|\w+(?=[(\[])|^(?:noqa|type:|fmt:|!/).*"
    r"|\b(?:d[A-Za-z]|log|exp|sqrt|tanh|theta|alpha|lam|mu|sigma)\d?\b"
)


def has_words(text: str) -> bool:
    """Whether a text is more than a shape or a formula."""
    return bool(re.search("[A-Za-z][a-z]", NOT_WORDS.sub("", text)))


def home_of_page(path: str) -> str:
    """Name the file for a page's own code: its chapter, or "labs-spam" for labs/spam.md."""
    chapter, _, name = path.removesuffix(".md").partition("/")
    return f"{chapter}-{name}" if chapter in ("labs", "reference") else chapter


def home_of_function(name: str) -> str:
    """Name the file for a listing or an exercise: "mlnotes.linear" for linear.cost."""
    return f"mlnotes.{name.partition('.')[0]}"


def file(lang: str, home: str) -> Path:
    return I18N / lang / "comments" / f"{home}.yml"


@functools.lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> dict[str, str]:
    entries = words.read(path)
    for english, text in entries.items():
        if not isinstance(text, str):
            raise BuildError(f"{words.place(path)}: put the translation of {english!r} in quotes.")
    return {english: " ".join(text.split()) for english, text in entries.items()}


@cache.per_build
def read(lang: str) -> dict[str, dict[str, str]]:
    """Return a language's translations, by the file's name and then by the English."""
    paths = sorted((I18N / lang / "comments").glob("*.yml"))
    return {path.stem: _read(path, path.stat().st_mtime_ns) for path in paths}


def holder(english: str, home: str, known: dict[str, dict[str, str]]) -> str | None:
    """Name the file whose translation a text gets."""
    return next((name for name in (home, *known) if known.get(name, {}).get(english)), None)


@cache.per_build
def translate(code: str, lang: str, home: str, language: str = "python") -> str:
    """Return code in a reader's language. A text without a translation stays in English."""
    if lang == "en":
        return code
    known = functools.cache(lambda: read(lang))

    def reword(english: str) -> str:
        name = holder(english, home, known())
        return (
            english if name is None or known()[name][english] == "same" else known()[name][english]
        )

    return remarks.rewrite(code, reword, language)


def of_function(code: str, lang: str, name: str) -> str:
    """Translate the listing, starter or solution of a function such as "linear.cost"."""
    return translate(code, lang, home_of_function(name))


def language_of(part: Part) -> str:
    """Name the language of a block or of another fence."""
    return part.label.strip().partition(" ")[0]


def of_page(page: Page) -> Page:
    """Return a page with the code of its blocks and other fences translated."""

    def translated(part: Part) -> Part:
        if part.kind not in ("python", "fence"):
            return part
        try:
            body = translate(part.body, page.lang, home_of_page(page.path), language_of(part))
        except SyntaxError as error:
            raise BuildError(f"{page.where(part)}: this is not Python: {error.msg}.") from None
        old, new = (textwrap.indent(code, part.indent) for code in (part.body, body))
        return dataclasses.replace(part, body=body, raw=part.raw.replace(old, new, 1))

    return dataclasses.replace(page, parts=[translated(part) for part in page.parts])


def omissions(found: dict[str, Any], english: str, shown: str) -> dict[str, Any]:
    """Move the lines that a browser leaves out of a block to where the translation has them."""
    moved = remarks.moved_lines(english, shown)
    return {
        kind: omitted | {"lines": [moved(*lines) for lines in omitted["lines"]]}
        for kind, omitted in found.items()
    }
