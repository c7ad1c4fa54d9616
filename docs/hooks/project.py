"""Where things are, and the error that stops a build."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
CACHE = ROOT / ".cache"
I18N = DOCS / "i18n"
# Its names on PATH. The first has no window to draw, and opens a page in half the time.
CHROMIUM = ("chromium-headless-shell", "chromium", "chromium-browser")


def _language_names() -> dict[str, str]:
    settings = yaml.load((ROOT / "mkdocs.yml").read_bytes(), Loader=yaml.CBaseLoader)
    (plugin,) = (p["i18n"] for p in settings["plugins"] if isinstance(p, dict) and "i18n" in p)
    return {language["locale"]: language["name"] for language in plugin["languages"]}


LANGUAGE_NAMES = _language_names()
TRANSLATIONS = tuple(lang for lang in LANGUAGE_NAMES if lang != "en")
LANGUAGES = ("en", *TRANSLATIONS)  # pages are written in English, and translated from it


class BuildError(Exception):
    """A fault for an author to fix. The message says where it is."""


def page_paths(lang: str = "en") -> list[str]:
    """List a language's pages, such as "linear-regression/cost-function.md"."""
    return sorted(path.relative_to(DOCS / lang).as_posix() for path in (DOCS / lang).rglob("*.md"))


def reading_order() -> list[str]:
    """List the pages in the order of the site's navigation."""
    return re.findall(r"(?m)^ +- (\S+\.md)$", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
