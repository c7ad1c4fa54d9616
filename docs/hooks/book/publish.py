"""Add finished books to a built site, which until then has no link to them."""

import re
import shutil
from html import escape
from pathlib import Path

from docs.hooks.assets import offline
from docs.hooks.languages import words

PAGES = ("index.html", "getting-started/index.html")
SLOT = re.compile(r'(<div class="ml-books">).*?(</div>)')


def add(site: Path, lang: str, books: list[Path]) -> None:
    """Copy a language's books beside its home page, and fill the pages' slots with links."""
    home = site if lang == "en" else site / lang
    for book in books:
        shutil.copy(book, home)
    for page in PAGES:
        links = " · ".join(
            f'<a href="{"../" * page.count("/")}{book.name}" download>'
            f"{book.suffix[1:].upper()} ({book.stat().st_size / 1e6:.0f} MB)</a>"
            for book in books
        )
        offer = escape(words.interface(lang, "book")["download"])
        html = (home / page).read_text(encoding="utf-8")
        (home / page).write_text(SLOT.sub(rf"\1<p>{offer} {links}</p>\2", html), encoding="utf-8")
    offline.index(site)  # an offline copy checks each page against its hash
