"""Under `mkdocs serve`, rebuild only the pages that were saved.

The rule: if nothing changed but the bodies of pages, those pages are made again in each language,
with the navigation and templates of the last whole build, and then the lists. Anything else
rebuilds everything. So a page may show of another only what `_outward` lists, or a heading in an
item's link to it.
"""

import contextlib
import copy
import logging
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory

from docs.hooks import pages
from docs.hooks.directives import api, measurements
from docs.hooks.items import bank
from docs.hooks.project import DOCS, LANGUAGES, ROOT, BuildError
from docs.hooks.steps import Site

log = logging.getLogger("mkdocs.hooks")

# What the build reads, besides docs/ and mkdocs.yml, which MkDocs watches by itself.
WATCHED = [
    *(ROOT / name for name in ("mlnotes", "data", "pyproject.toml", "README.md", "LICENSE")),
    measurements.RESULTS,
]


def _walk(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    for folder, inside, names in os.walk(place):
        inside[:] = set(inside) - {"node_modules", "__pycache__"}
        # An editor keeps its notes in hidden files.
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def _stamps() -> dict[Path, tuple[int, int]]:
    """Return the time and size of every file that the site is made from."""
    stamps = {}
    for place in (DOCS, ROOT / "mkdocs.yml", *WATCHED):
        for file in _walk(place):
            with contextlib.suppress(FileNotFoundError):
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
    return stamps


def _page(file: Path) -> tuple[str, str] | None:
    """Return the language and path of a file that is a page."""
    for lang in LANGUAGES:
        if file.suffix == ".md" and file.is_relative_to(DOCS / lang):
            return lang, file.relative_to(DOCS / lang).as_posix()
    return None


def _outward(saved: list[tuple[str, str]]) -> object:
    """Return what other pages take from these: front matter, titles and the modules imported."""
    return [(pages.read(*key).header, pages.read(*key).title) for key in saved], api.entries()


def _is_cross_referenced(page: Page) -> bool:
    """Whether mkdocstrings has a part in a page. It completes such pages after all the others."""
    return any(mark in (page.content or "") for mark in ('class="doc doc-object', "<autoref"))


class Language:
    """What MkDocs made on its way through one language."""

    def __init__(self, config: MkDocsConfig, nav: Navigation, files: Files, env: Environment):
        # The plugins go on to change these settings for the next language.
        self.config = copy.copy(config)
        self.config.theme = copy.deepcopy(config.theme)
        self.config.extra_css = [*config.extra_css]
        self.config.markdown_extensions = [*config.markdown_extensions]
        self.nav, self.files, self.env = nav, files, env
        found = filter(None, (file.page for file in files.documentation_pages()))
        self.pages = {page.file.src_uri.partition("/")[2]: page for page in found}
        self.titles = {path: page.title for path, page in self.pages.items()}
        self.referenced = {path for path, page in self.pages.items() if _is_cross_referenced(page)}

    def remake(self, paths: set[str]) -> bool:
        """Write some pages again. Give up, and return False, at one that needs a whole build."""
        config, files = self.config, self.files
        for path in sorted(paths & self.pages.keys()):
            if path in self.referenced:
                return False
            build._populate_page(page := self.pages[path], config, files)
            if page.title != self.titles[path] or _is_cross_referenced(page):
                return False
            build._build_page(page, config, files.documentation_pages(), self.nav, self.env)
        for page in self.pages.values():
            page.validate_anchor_links(files=files, log_level=config.validation.links.anchors)
        return True


class Preview:
    """The served site. The hooks fill in `languages` during each whole build."""

    def __init__(self) -> None:
        self.languages: dict[str, Language] = {}
        # Taken before a build, so that a file saved during it counts as changed afterwards.
        self._stamps = _stamps()
        # The pages still to be made, by language and path. They outlast a rebuild that fails.
        self._due: set[tuple[str, str]] = set()

    def rebuild(self, site: Site, whole: Callable[[], None]) -> None:
        """Bring the site up to date."""
        before, now = self._stamps, _stamps()
        changed = [_page(file) for file in now if now[file] != before.get(file)]
        saved = list(filter(None, changed))
        only_pages = now.keys() == before.keys() and saved == changed
        self._stamps = now
        try:
            if only_pages and self._note(site, saved) and self._remake(site):
                return
        except (BuildError, PluginError) as error:
            log.error(error)
            raise Abort("Aborted with a BuildError!") from None
        self._stamps, self._due = {}, set()  # if this build fails, the next is whole too
        # The i18n plugin turns MkDocs's cleaning off, and leaves it off if a translation fails.
        clean_directory(str(site.folder))
        whole()
        self._stamps = now

    def _note(self, site: Site, saved: list[tuple[str, str]]) -> bool:
        """Read the saved pages, and note which are due. Return False if all are."""
        try:
            outward, headings = _outward(saved), [pages.read(*key).titles for key in saved]
            pages.hold(saved)
            if _outward(saved) != outward:
                return False
        except (BuildError, FileNotFoundError):
            return False  # the whole build says what is wrong
        for (written_in, path), old in zip(saved, headings, strict=True):
            for lang, built in site.built.items():
                if written_in in ("en", lang) and path in built:
                    self._due.add((lang, path))
                if written_in in ("en", lang) and pages.read(written_in, path).titles != old:
                    self._due |= {(lang, p) for p in built if bank.link_to(built[p].items, path)}
        return True

    def _remake(self, site: Site) -> bool:
        if not self._due:
            return True
        start, paths = time.monotonic(), sorted({path for _, path in self._due})
        site.run_code(paths)
        for lang, language in self.languages.items():
            language.config.plugins["i18n"].current_language = lang  # type: ignore[attr-defined]
            if not language.remake({path for of, path in self._due if of == lang}):
                return False
        site.write_lists()
        site.seal(preview=True)
        self._due.clear()
        log.info(f"Rebuilt {', '.join(paths)} in {time.monotonic() - start:.2f} seconds")
        return True
