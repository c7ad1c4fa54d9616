"""The thin layer that connects the build to MkDocs.

The i18n plugin makes MkDocs go through these events once for each language.
"""

import functools
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from docs.hooks import cache, serving, steps
from docs.hooks.assets import theme
from docs.hooks.languages import words
from docs.hooks.pages import title
from docs.hooks.project import LANGUAGE_NAMES, LANGUAGES, BuildError
from docs.hooks.render import Rendering

logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)

# The theme's own search, and the sitemap's template, which MkDocs copies if it does not fill it in.
NOT_SERVED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "sitemap.xml")

preview: serving.Preview | None = None
site: steps.Site
navigation: Navigation
rendering: Rendering


def _reported(event: Callable[..., Any]) -> Callable[..., Any]:
    """Show a BuildError as one message, without a traceback."""

    @functools.wraps(event)
    def run(*args: Any, **kwargs: Any) -> Any:
        try:
            return event(*args, **kwargs)
        except BuildError as error:
            raise PluginError(str(error)) from None

    return run


def _prune(nav: list[Any]) -> list[Any]:
    kept: list[Any] = []
    for item in nav:
        if isinstance(item, str):
            kept += [item] if steps.previewed(item) else []
        else:
            kept += [{title: rest} for title, items in item.items() if (rest := _prune(items))]
    return kept


def _is_first_language(config: MkDocsConfig) -> bool:
    return not config.plugins["i18n"].building  # type: ignore[attr-defined]


def _language(config: MkDocsConfig) -> str:
    return config.plugins["i18n"].current_language  # type: ignore[attr-defined]


def _translate_theme(config: MkDocsConfig) -> None:
    lang, i18n = _language(config), config.plugins["i18n"]
    titles = words.navigation(lang, config.nav or [])
    i18n.current_language_config.nav_translations = titles  # type: ignore[attr-defined]
    for palette in config.theme["palette"]:
        palette["toggle"]["name"] = words.interface(lang, "theme")[f"leave_{palette['scheme']}"]


def on_startup(command: str, dirty: bool) -> None:
    global preview
    preview = serving.Preview() if command == "serve" else None


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: Callable[[], None]) -> None:
    for place in filter(Path.exists, serving.WATCHED):
        server.watch(str(place))
    if served := preview:
        server.builder = lambda: served.rebuild(site, builder)
        server._want_rebuild = True  # nothing was watching during the first build


def on_config(config: MkDocsConfig) -> None:
    config.nav = _prune(config.nav or [])
    if not _is_first_language(config):
        config.theme.static_templates.discard("404.html")  # one page serves every language
    if not config.site_url:
        config.theme.static_templates.discard("sitemap.xml")  # it must list whole addresses
    if preview:
        # A half-written page should not stop the preview, but MkDocs is counting warnings already.
        config.strict, logger = False, logging.getLogger("mkdocs")
        logger.handlers = [h for h in logger.handlers if not isinstance(h, CountHandler)]


@_reported
def on_pre_build(config: MkDocsConfig) -> None:
    global site
    _translate_theme(config)
    words.check_grader(_language(config))
    if _is_first_language(config):
        languages = config.plugins["i18n"].build_languages  # type: ignore[attr-defined]
        site = steps.Site(Path(config.site_dir), config.site_url or "", languages)
        site.prepare()
        site.run_code(site.paths)


@_reported
def on_files(files: Files, config: MkDocsConfig) -> Files:
    included = (file for file in files if file.inclusion.is_included())
    files = Files(file for file in included if not file.src_uri.startswith(NOT_SERVED))
    theme.amend(files)
    for file in files.documentation_pages():
        if not steps.previewed(file.src_uri.partition("/")[2]):
            file.inclusion = InclusionLevel.EXCLUDED
    return files


@event_priority(-200)
def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    global navigation
    navigation = nav


@_reported
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    global rendering
    rendering = site.start(_language(config), page.file.src_uri, page.url)
    lang, _, path = page.file.src_uri.partition("/")
    if rendering.page.lang != lang:
        # While the English stands in for a translation, the navigation keeps its title.
        page.meta.setdefault("title", title(lang, path))
    return rendering.markdown


@_reported
def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    return site.finish(rendering, html, page.url, page.parent.title if page.parent else "")


@_reported
def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    lang = _language(config)
    env.globals.update(search_lang=lang, search_words=words.interface(lang, "search"))
    env.globals["theme_words"] = {other: words.interface(other, "theme") for other in LANGUAGES}
    compiled = cache.folder(f"templates/{jinja2.__version__}", Path.mkdir)
    env.bytecode_cache = jinja2.FileSystemBytecodeCache(str(compiled))
    if preview:
        preview.languages[lang] = serving.Language(config, navigation, files, env)


@event_priority(-100)
def on_page_context(context: Any, page: Page, config: MkDocsConfig, nav: Any) -> None:
    """Point the language switcher at this page, by links that work under any sub-path."""
    alternates = page.file.alternates  # type: ignore[attr-defined]
    # The i18n plugin leaves an attribute, which the templates prefer to a key.
    vars(config.extra)["alternate"] = [
        {"name": LANGUAGE_NAMES[lang], "lang": lang, "link": alternates[lang].url}
        for lang in LANGUAGES
        if lang in alternates
    ]


@event_priority(-200)  # after the i18n plugin, which builds the other languages in this event
@_reported
def on_post_build(config: MkDocsConfig) -> None:
    if _is_first_language(config):
        site.write_lists()
        site.write_assets()
        site.seal(preview is not None)
