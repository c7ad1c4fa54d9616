"""Write what one language's search looks through. docs/web/src/search indexes and ranks it."""

import json
from pathlib import Path
from typing import Any

from docs.hooks import cache, pages
from docs.hooks.assets.search import package
from docs.hooks.assets.search.reading import Section, sections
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


def _file(site: Path, lang: str) -> Path:
    return site / "assets/search" / f"{lang}.json"


def _api(site: Path, lang: str, built: dict[str, dict[str, Any]]) -> dict[str, Any] | None:
    """Return the English API reference, if this site has it. English is built first."""
    if lang == "en":
        return built.get(API)
    english = _file(site, "en")
    listed = json.loads(english.read_bytes())["pages"] if english.exists() else []
    return next((page for page in listed if page["path"] == API), None)


def write(site: Path, lang: str, built: dict[str, dict[str, Any]]) -> None:
    """Write the file, given the `url`, `chapter` and `sections` of each page by its path."""
    # In the course's order, which lists a week's lessons and breaks ties.
    listed = {p: {"path": p, **built[p]} for p in [*reading_order(), *built] if p in built}
    if API in listed and (api := _api(site, lang, built)):
        # The introduction is in the reader's language, and the entries are on the English page.
        own = listed[API]["sections"][0]
        listed[API] |= {"url": api["url"], "sections": [own, *api["sections"][1:]]}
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
    file = _file(site, lang)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
