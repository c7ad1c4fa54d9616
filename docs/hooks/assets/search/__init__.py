"""Write what one language's search looks through. docs/web/src/search indexes and ranks it."""

import json
from pathlib import Path
from typing import Any

from docs.hooks import cache, pages
from docs.hooks.assets.search import package
from docs.hooks.assets.search.reading import Section, sections
from docs.hooks.built import Built
from docs.hooks.directives import lectures
from docs.hooks.languages import glossary, writing
from docs.hooks.project import reading_order

API = "reference/api.md"
TROUBLESHOOTING = "reference/troubleshooting.md"
# The entry for a message of the package whose module has no place in the API reference.
REFUSALS = "mlnotes-refuses-an-argument"


def cached_sections(html: str, page: pages.Page) -> list[Section]:
    """Return a page's sections, with their lectures' titles, and in the first the page's weeks."""
    # Splitting is the slowest step in making a page.
    inputs = [html, cache.file_hashes(Path(__file__).parent.glob("*.py"))]
    slot, english = f"search/{page.lang}/{page.path}", pages.read("en", page.path)
    found = cache.remember(slot, inputs, lambda: sections(html, page.lang))
    covers = lectures.covers(english)
    for section in found:
        anchor = section["anchor"] or next(iter(english.anchors()), "")
        if titles := dict.fromkeys(cover.title for cover in covers if cover.anchor == anchor):
            section["titles"] = " · ".join(titles)
    listed = english.meta.get("lectures", []) + english.meta.get("weeks", [])
    found[0]["weeks"] = " ".join(lectures.Week.of(week).id for week in listed)
    found[0]["description"] = page.meta.get("description", "")
    return found


def write(site: Path, lang: str, built: dict[str, Built], english: dict[str, Built]) -> None:
    """Write the file for a language's pages. `english` has the English ones, if they are built."""
    # In the course's order, which lists a week's lessons and breaks ties.
    listed: dict[str, dict[str, Any]] = {
        path: {"path": path, "url": page.url, "chapter": page.chapter, "sections": page.sections}
        for path in [*reading_order(), *built]
        if (page := built.get(path))
    }
    if API in built and API in english:
        # The introduction is in the reader's language, and the entries are on the English page.
        entries = [built[API].sections[0], *english[API].sections[1:]]
        listed[API] |= {"url": english[API].url, "sections": entries}
    modules = {section["anchor"] for section in listed.get(API, {}).get("sections", [])}
    index = {
        "pages": list(listed.values()),
        "terms": [
            {
                "names": entry.wordings[lang].names,
                "foreign": [n for to, w in entry.wordings.items() if to != lang for n in w.names],
                "definition": entry.wordings[lang].definition,
                "lessons": entry.lessons,
            }
            for entry in glossary.entries()
        ],
        "messages": [
            [API, anchor, text] if anchor in modules else [TROUBLESHOOTING, REFUSALS, text]
            for module, text in package.messages()
            for anchor in [f"mlnotes.{module}"]
        ],
        "courseNames": package.course_names(),
        **writing.query_words(lang),
    }
    file = site / "assets/search" / f"{lang}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
