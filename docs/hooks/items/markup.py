"""The HTML of an item. Its formulas are still TeX, and its links start at the language's home."""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape, unescape
from typing import TypeVar

from markdown import Markdown

from docs.hooks import cache, pages
from docs.hooks.directives import formulas
from docs.hooks.languages import words, writing

REREAD = re.compile("\ue004([^\ue004]*)\ue004")
CONVERTER = Markdown(extensions=["tables", "fenced_code", "pymdownx.escapeall"])

Thing = TypeVar("Thing")


@dataclass
class Option:
    """Something to choose. Its key is the same in every language; the rest is HTML."""

    key: str
    right: bool
    text: str
    why: str


def shuffled(things: Sequence[Thing], seed: str) -> list[Thing]:
    """Put choices in an order that owes nothing to their author, the same in every language."""
    order = sorted(range(len(things)), key=lambda index: cache.digest([seed, index]))
    return [things[index] for index in order]


@functools.lru_cache(maxsize=256)
def _convert(markdown: str) -> str:
    # Variants differ mostly inside their formulas, so most of them are converted only once.
    return CONVERTER.reset().convert(markdown)


class Writer:
    """Writes items in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.words = words.interface(lang, "items") | words.interface(lang)
        self._held = re.compile(f"\ue000((?:{writing.settings(lang)['clinging']})?)")

    def block(self, markdown: str) -> str:
        """Convert paragraphs and tables."""
        held: list[str] = []

        def hold(formula: str) -> str:
            held.append(formula)
            return "\ue000"

        def restore(found: re.Match[str]) -> str:
            formula = held.pop(0)
            html = f'<span class="ml-tex">{escape(formula, quote=False)}</span>{found[1]}'
            clings = found[1] and len(formula) < 30
            return f'<span class="ml-together">{html}</span>' if clings else html

        return self._held.sub(restore, _convert(formulas.replace(markdown, hold)))

    def line(self, markdown: str) -> str:
        """Convert a few words, even if they start as a list or a heading would."""
        return self.block(f"\ue001{markdown}").removeprefix("<p>\ue001").removesuffix("</p>")

    def link(self, place: str) -> str:
        """Link to a place such as "svm/kernels.md#landmarks", by its heading."""
        link = f'<a href="{address(place)}">{self.line(heading(self.lang, place))}</a>'
        return f'<p class="ml-reread">{self.words["reread"].format(section=link)}</p>'

    def choices(self, options: Sequence[Option]) -> str:
        labels = "".join(
            f'<label class="ml-choice"><input type="radio" name="choice" value="{option.key}"'
            f"{' data-right' * option.right}><span>{option.text}</span></label>"
            for option in options
        )
        name = self.words["choices"]
        return f'<div class="ml-choices" role="radiogroup" aria-label="{name}">{labels}</div>'

    def card(self, kind: str, name: str, question: str, answering: str, worked: str) -> str:
        summary = self.words["explanations" if kind == "quiz" else "worked"]
        return (
            f'<form class="ml-item ml-{kind}" data-kind="{kind}" data-id="{name}" '
            f'autocomplete="off"><div class="ml-question">{question}</div>{answering}'
            f'<details class="ml-worked"><summary>{summary}</summary>{worked}{reread()}</details>'
            "</form>"
        )


def reread(place: str = "") -> str:
    """Stand in for a link to a place, or to the item's own section, whose heading is not cached."""
    return f"\ue004{place}\ue004"


def address(place: str) -> str:
    """Turn "svm/kernels.md#landmarks" into "svm/kernels/#landmarks"."""
    return re.sub(r"(?:\bindex)?\.md", "/", place).replace("//", "/").removeprefix("/")


def heading(lang: str, place: str) -> str:
    """Return the heading of a place, or else its page's title."""
    path, _, anchor = place.partition("#")
    return pages.title(lang, path, anchor)


def tex(html: str) -> list[str]:
    """List an item's formulas, each with its dollar signs."""
    return [unescape(formula) for formula in formulas.TEX.findall(html)]


def for_page(html: str, path: str, rendered: Mapping[str, str]) -> str:
    """Finish an item for the page at `path`, given the HTML of each of its formulas."""
    home = "../" * address(path).count("/")
    html = re.sub(r'<a href="(?!\w+:)', f'<a href="{home}', html)
    return formulas.TEX.sub(lambda found: rendered[unescape(found[1])], html)
