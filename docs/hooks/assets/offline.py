"""What a browser needs to install the site, and to save it for offline use.

docs/web/src/offline reads these files. So do copies that readers saved from earlier releases,
which could not update themselves if a field were renamed or removed.
"""

import base64
import hashlib
import json
import posixpath
import re
import shutil
import zlib
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from docs.hooks import cache
from docs.hooks.languages import words
from docs.hooks.project import LANGUAGE_NAMES, LANGUAGES, TRANSLATIONS

FOLDER = "assets/offline"
COLOUR = "#17456e"
# The browser keeps the worker itself. Books are a download of their own, and no page asks for the
# rest. Hosts do not serve their own settings, such as CNAME or .nojekyll.
NOT_SAVED = re.compile(
    rf"{FOLDER}/(release|files)\.json|(assets/web/)?sw\.js|404\.html|objects\.inv"
    r"|.*\.(pdf|epub|map)|(.*/)?sitemap\.xml(\.gz)?|(.*/)?\..*|[^./]*"
)
FOR_ALL = ("assets", "source")
ADDRESS = re.compile(r' (?:href|src)="([^"#?:]+)["#?]')


def _homes(site: Path) -> dict[str, str]:
    """Return each built language's folder. One that is built alone is at the top."""
    homes = {}
    for home in ["", *(f"{lang}/" for lang in TRANSLATIONS)]:
        page = site / home / "index.html"
        if page.exists():
            homes[re.findall(r'<html lang="(\w+)', page.read_text(encoding="utf-8"))[0]] = home
    return homes


def _owner(path: str, homes: dict[str, str]) -> str | None:
    """Name the language that a file belongs to, or None if all share it."""
    first, *rest = PurePosixPath(path).parts
    if first == "assets":  # such as assets/search/ko.json or assets/items/ko/…
        return next((word for word in re.split(r"[/.]", path) if word in LANGUAGES), None)
    if first in FOR_ALL or not (rest or first == "index.html"):
        return None
    return max((lang for lang in homes if path.startswith(homes[lang])), key=lambda x: homes[x])


def _linked(site: Path, page: str) -> set[str]:
    """Return what a page's own text links to or shows, which may be in another language."""
    article = (site / page).read_text(encoding="utf-8").partition("<article")[2]
    addresses = set(ADDRESS.findall(article.rpartition("</article>")[0]))
    files = (unquote(address) + "index.html" * address.endswith("/") for address in addresses)
    return {posixpath.normpath(posixpath.join(posixpath.dirname(page), file)) for file in files}


def _hash(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _files(site: Path, homes: dict[str, str]) -> dict[str, dict[str, Any]]:
    paths = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    owners = {path: _owner(path, homes) for path in paths if not NOT_SAVED.fullmatch(path)}
    linked: dict[str, set[str]] = {lang: set() for lang in homes}
    for path, owner in owners.items():
        if owner in homes and path.endswith(".html"):
            linked[owner] |= _linked(site, path)
    # Such a page, like the English API reference, needs its own language's search and course list.
    for found in linked.values():
        for other in {owners.get(path) for path in found if path.endswith(".html")} - {None}:
            found.update(p.relative_to(site).as_posix() for p in site.glob(f"assets/*/{other}.*"))

    known, files = cache.load("offline/packed") or {}, {}
    for path, owner in owners.items():
        content = (site / path).read_bytes()
        digest = _hash(content)
        files[path] = {
            "hash": digest,
            "size": len(content),
            "packed": known.get(digest) or min(len(content), len(zlib.compress(content))),
            "langs": [lang for lang in homes if owner in (None, lang) or path in linked[lang]],
        }
    cache.store("offline/packed", {file["hash"]: file["packed"] for file in files.values()})
    return files


def _write(path: Path, value: Any) -> bytes:
    content = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return content


def index(site: Path) -> None:
    """List a built site's files with their hashes. Call it again after any change to them."""
    homes = _homes(site)
    files = _files(site, homes)
    languages = {
        lang: {"home": home}
        | {
            measure: sum(file[measure] for file in files.values() if lang in file["langs"])
            for measure in ("size", "packed")
        }
        for lang, home in homes.items()
    }
    release = _hash(_write(site / FOLDER / "files.json", files))
    _write(site / FOLDER / "release.json", {"id": release, "languages": languages})


def _manifest(lang: str, home: str) -> dict[str, Any]:
    """Describe the app. Its addresses are relative, and its identity is where it starts."""
    icons = [("192", "192", "any"), ("512", "512", "any"), ("maskable", "512", "maskable")]
    return {
        "name": f"mlnotes ({LANGUAGE_NAMES[lang]})",
        "short_name": "mlnotes",
        "lang": lang,
        "start_url": f"../../{home}",
        "scope": "../../",
        "display": "minimal-ui",  # a course needs its Back button
        "theme_color": COLOUR,
        "background_color": COLOUR,
        "icons": [
            {"src": f"../icon-{name}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
            for name, n, use in icons
        ],
    }


def write(site: Path, preview: bool) -> None:
    """Finish a site whose languages are all built. A preview changes too often to be saved."""
    texts = {
        lang: words.interface(lang, "offline") | {"name": LANGUAGE_NAMES[lang]}
        for lang in LANGUAGES
    }
    _write(site / FOLDER / "words.json", texts)
    for lang, home in _homes(site).items():
        _write(site / FOLDER / f"{lang}.webmanifest", _manifest(lang, home))
    shutil.copy(site / "assets/web/sw.js", site)  # a worker serves only its own folder and below
    if preview:
        _write(site / FOLDER / "release.json", {"preview": True})
    else:
        index(site)
