"""List the course's pages and weeks for the scripts that show progress."""

import json
from pathlib import Path

from docs.hooks.built import Built, in_order
from docs.hooks.directives import lectures
from docs.hooks.languages import words
from docs.hooks.pages import Page
from docs.hooks.progress import lesson


def _drafts(english: Page) -> list[str]:
    """Name the entries in which browsers keep the code that a reader writes on a page."""
    start = f"lab/{lesson.name(english)}" if english.is_lab else "exercise"
    exercises = [f"{start}/{part.body}" for part in english.of_kind("exercise")]
    return [*exercises, *(f"block/{block['id']}" for block in lesson.blocks(english))]


def _items(ordered: list[Page]) -> dict[str, list[str]]:
    """List each page's items. An exercise that a later lesson repeats counts for the first."""
    items: dict[str, list[str]] = {}
    met: set[str] = set()
    for page in ordered:
        items[page.path] = [key for key in lesson.items(page) if page.is_lab or key not in met]
        if not page.is_lab:
            met.update(items[page.path])
    return items


def write(site: Path, lang: str, built: dict[str, Built]) -> None:
    """Write one language's list."""
    ordered = [page.english for page in in_order(built)]
    items = _items(ordered)
    course = {
        "words": words.interface(lang, "progress"),
        "pages": [
            {
                "name": lesson.name(page),
                "url": built[page.path].url,
                "title": built[page.path].sections[0]["heading"],
                "chapter": built[page.path].chapter,
                "lab": page.is_lab,
                "items": items[page.path],
                "drafts": _drafts(page),
            }
            for page in ordered
        ],
        "weeks": [
            {
                "id": week.id,
                "title": week.title(lang),
                "pages": [lesson.name(page) for page in members],
            }
            for week, members in lectures.by_week(ordered).items()
        ],
    }
    path = site / "assets/progress" / f"{lang}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(course, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
