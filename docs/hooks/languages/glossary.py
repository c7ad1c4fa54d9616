"""Read the glossary's entries with their wording in each language, and write its page."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, TypeVar

from docs.hooks import cache, pages
from docs.hooks.languages import words
from docs.hooks.project import DOCS, I18N, LANGUAGES, BuildError

Made = TypeVar("Made")


@dataclass
class Wording:
    """An entry in one language."""

    term: str
    definition: str
    also: tuple[str, ...] = ()
    search_only: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [self.term, *self.also, *self.search_only]


@dataclass
class Entry:
    key: str
    wordings: dict[str, Wording]
    lessons: list[str]
    tooltips_in: list[str] | None = None


def _make(kind: Callable[..., Made], path: Path, key: str, fields: Any, *args: Any) -> Made:
    try:
        return kind(*args, **fields)
    except TypeError as error:
        raise BuildError(
            f"{words.place(path)}: {key!r} has a missing or unknown field ({error})."
        ) from None


@cache.per_build
def entries() -> list[Entry]:
    """Return the glossary in the order of docs/i18n/glossary.yml."""
    listing = I18N / "glossary.yml"
    found = {key: _make(Entry, listing, key, f, key, {}) for key, f in words.read(listing).items()}
    for lang in LANGUAGES:
        path = I18N / lang / "glossary.yml"
        for key, fields in words.read(path, found).items():
            if key not in found:
                raise BuildError(f"{words.place(path)}: {key!r} is not in {words.place(listing)}.")
            found[key].wordings[lang] = _make(Wording, path, key, fields)
    return list(found.values())


def _link(path: str, lang: str) -> str:
    return f'<a href="../../{path.removesuffix(".md")}/">{escape(pages.title(lang, path))}</a>'


def _column(wording: Wording, lang: str) -> str:
    also = f"<small>{escape(' · '.join(wording.also))}</small> " if wording.also else ""
    return (
        f'<p lang="{lang}"><dfn>{escape(wording.term)}</dfn> {also}'
        f"<span>{escape(wording.definition)}</span></p>"
    )


def html(lang: str) -> str:
    """List every entry in English alphabetical order, with the reader's language first."""
    everything = sorted(entries(), key=lambda entry: entry.key)
    lessons = {path for entry in everything for path in entry.lessons}
    links = {path: _link(path, lang) for path in lessons if (DOCS / "en" / path).exists()}
    columns = sorted(LANGUAGES, key=lambda other: other != lang)
    letters = rows = ""
    for letter, group in itertools.groupby(everything, lambda entry: entry.key[0]):
        letters += f'<a href="#letter-{letter}">{letter.upper()}</a>'
        rows += f'<h2 id="letter-{letter}">{letter.upper()}</h2>'
        for entry in group:
            cells = "".join(_column(entry.wordings[other], other) for other in columns)
            if taught := " · ".join(links[path] for path in entry.lessons if path in links):
                cells += f'<p class="ml-entry-lessons">{taught}</p>'
            rows += f'<div class="ml-entry" id="{entry.key}">{cells}</div>'
    return f'<p class="ml-letters">{letters}</p>{rows}'
