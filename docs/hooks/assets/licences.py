"""Gather the licence notices of everything that the site serves into one file."""

import importlib.metadata
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from docs.hooks.assets import web
from docs.hooks.project import DOCS, ROOT, BuildError

FILE = "licences.txt"
# Notices for code and fonts that reach us inside another package, which leaves them out.
KEPT = DOCS / "licences"
THEME = ("mkdocs-material", "mkdocstrings", "mkdocstrings-python")
NOTICE = re.compile(r"(?i)(licen[cs]e|copying|notice)(?!.*\.(py|svg)$)|.*_LICENSE\.txt$")

Notices = Iterator[tuple[str, bytes]]


def _npm() -> Notices:
    packages = json.loads((web.WEB / "package-lock.json").read_bytes())["packages"]
    for folder, package in packages.items():
        if not folder or package.get("dev"):
            continue
        name = folder.rpartition("node_modules/")[2]
        named = [path for path in (web.WEB / folder).iterdir() if NOTICE.match(path.name)]
        files = sorted(f for path in named for f in (path.iterdir() if path.is_dir() else [path]))
        if not files and not (KEPT / name).exists():
            raise BuildError(
                f"The npm package {name} has no licence file: add docs/licences/{name}/."
            )
        for file in files:
            yield f"{name} {package['version']}", file.read_bytes()


def _theme() -> Notices:
    for name in THEME:
        version = importlib.metadata.version(name)
        for file in importlib.metadata.files(name) or []:
            if NOTICE.match(file.name):
                yield f"{name} {version}: {file}", file.read_binary()


def _archived(folder: Path) -> Notices:
    """Read the notices inside the wheels and archives of the page's Python."""
    for file in sorted([*folder.rglob("*.whl"), *folder.rglob("*.zip")]):
        with zipfile.ZipFile(file) as archive:
            for name in archive.namelist():
                if NOTICE.match(PurePosixPath(name).name) and not name.endswith("/"):
                    yield f"{file.name}: {name}", archive.read(name)


def _kept() -> Notices:
    yield "The data sets", (ROOT / "data/README.md").read_bytes()
    for file in sorted(KEPT.glob("*/*.txt")):
        yield f"{file.parent.name}: {file.stem}", file.read_bytes()


def write(site: Path, runtime: Path) -> None:
    """Write the notices to the top of the site, each text once under all that share it."""
    titles: dict[str, list[str]] = {}
    own = ("mlnotes", (ROOT / "LICENSE").read_bytes())
    for title, text in [own, *_kept(), *_npm(), *_theme(), *_archived(runtime)]:
        lines = text.decode("utf-8", "replace").strip("\r\n").splitlines()
        titles.setdefault("\n".join(lines), []).append(title)
    rule = "=" * 79
    sections = ["\n".join([rule, *names, rule, "", text]) for text, names in titles.items()]
    heading = "The licences of mlnotes, and of the software, fonts and data that its site serves"
    # With the byte order mark, a browser reads it as UTF-8 whatever the server says.
    (site / FILE).write_text("\n\n".join([heading, *sections]) + "\n", encoding="utf-8-sig")
