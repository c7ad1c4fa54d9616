"""The steps that make the site, in their order.

A whole build takes them all. After a save that changed only pages, `mkdocs serve` takes
`run_code`, `start` and `finish` for those pages, and then `write_lists` and `seal`, on the same
`Site`. So those must be quick, and must leave no file behind that a whole build would not write.
"""

import contextlib
import logging
import os
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from docs.hooks import cache, ids, pages, translations
from docs.hooks.assets import downloads, licences, offline, runtime, search, sources, web
from docs.hooks.built import Built
from docs.hooks.items import bank
from docs.hooks.languages import comments, coverage, writing
from docs.hooks.progress import course
from docs.hooks.project import BuildError, page_paths
from docs.hooks.render import Rendering
from docs.hooks.running import execute, fences

log = logging.getLogger("mkdocs.hooks")

RELOADED = ("mlnotes", "docs.hooks.widgets.")


def previewed(path: str) -> bool:
    """Whether a page is built: MLNOTES_PAGES may list chapters or pages, separated by commas."""
    prefixes = tuple(os.environ.get("MLNOTES_PAGES", "").split(","))
    return path == "index.md" or path.startswith(prefixes)


def _source(lang: str, path: str) -> pages.Page:
    """Return a translation with the English page's code, or that page if their outlines differ."""
    english = pages.read("en", path)
    if lang == "en":
        return english
    return comments.of_page(translations.synced(english, pages.read(lang, path)) or english)


class Site:
    """A site under way. `built` has its finished pages, by language and then by path."""

    def __init__(self, folder: Path, url: str, languages: list[str]) -> None:
        self.folder, self.url, self.languages = folder, url, languages
        self.paths = list(filter(previewed, page_paths()))
        self.results: dict[str, list[execute.Result]] = {}
        self.built: dict[str, dict[str, Built]] = defaultdict(dict)
        self._page_files: dict[str, str] = {}

    def prepare(self) -> None:
        """Take in the package and the pages as they are now, and install the npm packages."""
        # Under `mkdocs serve`, the package or an interactive figure may have been edited.
        for name in [name for name in sys.modules if name.startswith(RELOADED)]:
            del sys.modules[name]
        cache.begin_build()
        pages.hold_all()
        web.install(log.info)

    def run_code(self, paths: Iterable[str]) -> None:
        """Check some English pages, and run their code."""
        english = [pages.read("en", path) for path in paths]
        for page in english:
            fences.check(page)
        try:
            ids.check(pages.read("en", path) for path in self.paths)
        except BuildError as error:
            log.warning(error)  # which fails a build, but lets `mkdocs serve` go on
        self.results |= execute.run_pages(english, log.info, self._look_ahead)
        for problem in execute.missing_labels(english, self.results):
            log.warning(problem)

    def start(self, lang: str, file: str, url: str) -> Rendering:
        """Begin a language's page from a file such as "ko/index.md", or from its English one."""
        written_in, _, path = file.partition("/")
        if path not in self.paths:
            raise BuildError(f"docs/{file}: there is no English page of this name.")
        english, source = pages.read("en", path), _source(written_in, path)
        if source.lang != written_in:
            log.info(f"docs/{file} has another outline than the English, shown in its place")
        return Rendering(source, english, self.results[path], lang, "../" * url.count("/"))

    def finish(self, rendering: Rendering, html: str, url: str, chapter: str) -> str:
        """Return a page's content, given the HTML of its Markdown, and note what lists need."""
        html, page = rendering.finish(html), rendering.page
        files = bank.files(rendering.lang, rendering.items)
        if rendering.has_downloads:
            files |= {url + name: text for name, text in downloads.files(page, self.url).items()}
        sections = search.cached_sections(html, page)
        built = Built(rendering.english, url, chapter, sections, rendering.items, files)
        self.built[rendering.lang][page.path] = built
        return html

    def write_lists(self) -> None:
        """Write what is gathered from the pages: their own files, and each language's lists."""
        self._write_page_files()
        for lang, built in self.built.items():
            search.write(self.folder, lang, built, self.built.get("en", {}))
            bank.write(self.folder, lang, built)
            course.write(self.folder, lang, built)

    def write_assets(self) -> None:
        """Write what no page has a part in."""
        web.bundle(self.folder / "assets/web", writing.styles())
        runtime.copy(self.folder / "assets/python")
        runtime.copy_wheel(self.folder)
        licences.write(self.folder, self.folder / "assets/python")
        sources.write(self.folder)

    def seal(self, preview: bool) -> None:
        """Write what describes the finished site."""
        offline.write(self.folder, preview)

    def _look_ahead(self, english: pages.Page, results: list[execute.Result]) -> None:
        """Fill a page's caches while others run, since the rest of the build has only one core."""
        for lang in self.languages:
            with contextlib.suppress(BuildError, FileNotFoundError):  # left for the page's turn
                source = _source(lang, english.path)
                Rendering(source, english, results, lang, "")
                coverage.versions(english.path)
                downloads.files(source, self.url)

    def _write_page_files(self) -> None:
        everything = (page for built in self.built.values() for page in built.values())
        files = {name: text for page in everything for name, text in page.files.items()}
        for name in self._page_files.keys() - files.keys():
            (self.folder / name).unlink()
        for name, text in files.items() - self._page_files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, encoding="utf-8")
        self._page_files = files
