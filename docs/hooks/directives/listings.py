"""Highlighted code, and the package's real source for pages that name a function."""

import functools
import importlib
import re

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from docs.hooks.assets import sources
from docs.hooks.languages import comments
from docs.hooks.pages import Page, Part
from docs.hooks.project import BuildError

FORMATTER = HtmlFormatter(nowrap=True)
# Names, operators, punctuation and spaces, which are four in five of Pygments' elements.
PLAIN_TOKEN = re.compile(r'<span class="(?:n|o|ow|p|w)">([^<]*)</span>')


def thinned(html: str) -> str:
    """Leave a page's listings an element only for what has a colour of its own."""
    return PLAIN_TOKEN.sub(r"\1", html)


@functools.lru_cache(maxsize=4096)
def highlighted(code: str) -> str:
    """Return Python code as the HTML that the theme styles and gives a copy button."""
    spans = highlight(code, PythonLexer(), FORMATTER)
    return f'<div class="highlight"><pre><code>{spans}</code></pre></div>'


def source(page: Page, directive: Part) -> tuple[str, str]:
    """Return the name and source for a directive such as "linear.cost without lam"."""
    name, _, without = directive.body.partition(" without ")
    try:
        code = importlib.import_module("mlnotes.listing").source(name, without or None)
    except ValueError as error:
        raise BuildError(f"{page.where(directive)}: {error}") from None
    return name, comments.of_function(code, page.lang, name)


def html(page: Page, directive: Part, caption: str, root: str) -> str:
    """Return the listing for a directive."""
    return captioned(*source(page, directive), caption, root)


def captioned(name: str, code: str, caption: str, root: str) -> str:
    """Return a function's code under a caption that links to its place in the source."""
    file, anchor, _ = importlib.import_module("mlnotes.listing").locate(name)
    text = caption.format(name=f"<code>mlnotes.{name}</code>")
    link = f'<a href="{root}{sources.address(file)}#{anchor}">{text}</a>'
    return f'<div class="ml-source"><p>{link}</p>{highlighted(code)}</div>'
