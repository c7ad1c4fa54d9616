"""The item bank: every quiz and problem, for a page that asks items from many lessons.

assets/items/<lang>/index.json lists them in reading order, and <kind>/<id>.json beside it holds
the HTML of each one's variants.
"""

import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from docs.hooks.built import Built, in_order
from docs.hooks.directives import problems, quizzes
from docs.hooks.items import markup
from docs.hooks.pages import Page, Part
from docs.hooks.project import BuildError

KINDS = ("quiz", "problem")


@dataclass
class Item:
    """An item in one language.

    Attributes:
        part: Its directive, in the page of that language.
        place: The section to reread, such as "svm/kernels.md#landmarks".
        variants: The HTML of each. A quiz has one, and a lesson shows the first.
    """

    part: Part
    place: str
    variants: list[str]


def items(page: Page, english: Page, lang: str) -> list[Item]:
    """Return the items of a page."""
    found, writer = [], markup.Writer(lang)
    link = functools.cache(writer.link)

    def linked(html: str, own: str) -> str:
        return markup.REREAD.sub(lambda place: link(place[1] or own), html)

    own, originals = ([part for part in p.parts if part.kind in KINDS] for p in (page, english))
    for part, original in zip(own, originals, strict=True):
        if original.section and original.section not in english.anchors():
            raise BuildError(
                f"{english.where(original)}: this page has no section #{original.section}; "
                f"it has #{', #'.join(english.anchors())}."
            )
        if part.kind == "quiz":
            variants = [quizzes.html(page, part, quizzes.parse(english, original)[0], writer)]
        else:
            variants = problems.html(page, part, writer)
        place = f"{page.path}#{original.section}".removesuffix("#")
        found.append(Item(part, place, [linked(html, place) for html in variants]))
    return found


def _entry(item: Item, english: Page, lang: str, chapter: str) -> dict[str, Any]:
    return {
        "kind": item.part.kind,
        "id": item.part.body,
        "page": english.path.removesuffix(".md"),
        "title": markup.heading(lang, english.path),
        "section": markup.heading(lang, item.place),
        "address": markup.address(item.place),
        "chapter": chapter,
        "weeks": [
            {key: lecture[key] for key in ("edition", "course", "week") if key in lecture}
            for lecture in english.meta.get("lectures", [])
        ],
    }


def link_to(found: list[Item], path: str) -> bool:
    """Whether any of these items may link to a page, and so show one of its headings."""
    link = f'href="{markup.address(path)}'
    return any(link in html for item in found for html in item.variants)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def files(lang: str, found: list[Item]) -> dict[str, str]:
    """Return each item's file, by its place in the site."""
    return {
        f"assets/items/{lang}/{item.part.kind}/{item.part.body}.json": _json(item.variants)
        for item in found
    }


def write(site: Path, lang: str, built: dict[str, Built]) -> None:
    """Write a language's index."""
    index = [
        _entry(item, page.english, lang, page.chapter)
        for page in in_order(built)
        for item in page.items
    ]
    path = site / "assets/items" / lang / "index.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_json(index), encoding="utf-8")
