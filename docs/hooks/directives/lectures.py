"""The videos and weeks of the course that a page accompanies, from its English front matter.

A lesson lists its `lectures`: for each week, `titles` and `labs` lead from a video or an optional
lab to the anchor of the section that covers it. A lab lists its `weeks`, with no titles.
"""

import functools
from collections.abc import Iterable
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from docs.hooks import cache, pages
from docs.hooks.languages import words, writing
from docs.hooks.pages import Page
from docs.hooks.project import DOCS, BuildError, reading_order


class Week(NamedTuple):
    edition: int
    course: int
    week: int

    @classmethod
    def of(cls, lecture: dict[str, Any]) -> "Week":
        return cls(lecture["edition"], lecture.get("course", 1), lecture["week"])

    @property
    def id(self) -> str:
        return "-".join(map(str, self))

    def label(self, lang: str) -> str:
        return words.interface(lang)[f"week_{self.edition}"].format(**self._asdict())

    def title(self, lang: str) -> str:
        return self.label(lang).removesuffix(writing.settings(lang)["colon"])


class Cover(NamedTuple):
    """A section that covers a video (of the kind "titles") or an optional lab ("labs")."""

    week: Week
    kind: str
    position: int
    title: str
    path: str
    anchor: str

    def link(self, address: str = "") -> str:
        return f'<a href="{address}#{self.anchor}" lang="en">{escape(self.title)}</a>'


@functools.cache
def _syllabus(text: bytes) -> Any:
    return yaml.load(text, yaml.CSafeLoader)


def syllabus() -> dict[str, dict[str, list[str]]]:
    """Return each week's `titles` and `labs` in the course's order, by the week's id."""
    return _syllabus(cache.content(Path(__file__).with_name("syllabus.yml")))


def covers(english: Page) -> list[Cover]:
    """Return what a page covers, in the course's order. An unknown title or section is an error."""
    found, anchors = [], english.anchors()
    for lecture in english.meta.get("lectures", []):
        week = Week.of(lecture)
        for kind in ("titles", "labs"):
            sections, known = lecture.get(kind, {}), syllabus().get(week.id, {}).get(kind, [])
            if not isinstance(sections, dict):
                raise BuildError(f"{english.where()}: write `{kind}` as `Title: section-anchor`.")
            for title, anchor in sections.items():
                if title not in known:
                    raise BuildError(
                        f"{english.where()}: syllabus.yml has no {title!r} "
                        f"among the {kind} of week {week.id}."
                    )
                if anchor not in anchors:
                    raise BuildError(
                        f"{english.where()}: {title!r} leads to #{anchor}, which is not a section."
                    )
                found.append(Cover(week, kind, known.index(title), title, english.path, anchor))
    return sorted(found)


def is_lesson(english: Page) -> bool:
    """Tell a lesson from a reference page that covers a video, but has nothing to practise."""
    return "lectures" in english.meta and bool(english.of_kind("quiz"))


def by_week(english: Iterable[Page]) -> dict[Week, list[Page]]:
    """Return the lessons of each week, and then its labs."""
    weeks: dict[Week, list[Page]] = {}
    studied = (page for page in english if page.is_lab or is_lesson(page))
    for page in sorted(studied, key=lambda page: page.is_lab):
        for week in set(map(Week.of, page.meta.get("lectures", []) + page.meta.get("weeks", []))):
            weeks.setdefault(week, []).append(page)
    return dict(sorted(weeks.items()))


def _optional(links: list[str], lang: str) -> str:
    return f"{words.interface(lang)['optional_labs']} {' · '.join(links)}" if links else ""


def note(english: Page, lang: str) -> str:
    """Return the HTML that names a lesson's lectures in both editions."""
    rows = ""
    for week, group in groupby(covers(english), lambda cover: cover.week):
        links = [(cover.kind, cover.link()) for cover in group]
        videos = " · ".join(link for kind, link in links if kind == "titles")
        labs = _optional([link for kind, link in links if kind == "labs"], lang)
        rows += f"<li><b>{week.label(lang)}</b> {' — '.join(filter(None, [videos, labs]))}</li>"
    label = words.interface(lang)["lectures"]
    return f'<ul class="ml-lectures" aria-label="{label}">{rows}</ul>' if rows else ""


def _map_link(cover: Cover) -> str:
    # As HTML, which can say that the title is in English.
    return cover.link(f"../../{cover.path.removesuffix('.md')}/")


def _table(found: list[Cover], lang: str) -> str:
    text = words.interface(lang)
    markdown = f"| {text['lesson']} | {text['lecture_titles']} |\n| --- | --- |\n"
    for path, run in groupby((c for c in found if c.kind == "titles"), lambda cover: cover.path):
        titles = " · ".join(map(_map_link, run))
        markdown += f"| [{pages.title(lang, path)}](../{path}) | {titles} |\n"
    labs = _optional([_map_link(cover) for cover in found if cover.kind == "labs"], lang)
    return markdown + (f"\n<p>{labs}</p>\n" if labs else "")


def course_map(edition: str, lang: str) -> str:
    """Return Markdown with a table for each week of an edition, in the order of its videos."""
    test = words.interface(lang, "progress")["take_test"]
    english = [pages.read("en", path) for path in reading_order() if (DOCS / "en" / path).exists()]
    found = [cover for page in english for cover in covers(page)]
    # The sort is stable, so two lessons for one video stay in reading order.
    found.sort(key=lambda cover: (cover.week, cover.position))
    return "".join(
        f"\n### {week.title(lang)} {{#week-{week.id}}}\n\n{_table(list(group), lang)}"
        # As HTML, since the part after the # is for a script, and is no anchor.
        f'\n<p><a href="../../study/tests/#{week.id}">{test}</a></p>\n'
        for week, group in groupby(found, lambda cover: cover.week)
        if str(week.edition) == edition
    )
