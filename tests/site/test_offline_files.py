"""The list of files from which a browser saves the site."""

import base64
import hashlib
import json
import zipfile

import pytest

from docs.hooks import archive
from docs.hooks.assets import offline
from docs.hooks.book import publish

ALL = ["en", "ko"]
# Each file of a small site, and the languages that are saved with it.
SMALL = {
    "index.html": ["en"],
    "getting-started/index.html": ["en"],
    "kor/lesson.ipynb": ["en"],
    "reference/api/index.html": ALL,  # the Korean page links it
    "ko/index.html": ["ko"],
    "ko/getting-started/index.html": ["ko"],
    "ko/a b.py": ["ko"],
    "assets/search/ko.json": ["ko"],
    "assets/search/en.json": ALL,  # that page has the English search box
    "assets/progress/en.json": ALL,  # and its script fetches this for the sidebar's marks
    "assets/progress/ko.json": ["ko"],
    "assets/items/en/1.json": ["en"],
    "assets/web/chunk-en.js": ALL,
    "source/ko/index.html": ALL,
    "licences.txt": ALL,
    **dict.fromkeys(["ko/mlnotes-ko.pdf", "assets/a.js.map", "CNAME", ".nojekyll", "sw.js"]),
}


def listed(site):
    return json.loads((site / offline.FOLDER / "files.json").read_bytes())


def check(read):
    """Check a site's hashes and sizes as a browser does, given a function that reads its files."""

    def digest(path):
        return base64.b64encode(hashlib.sha256(read(path)).digest()).decode()

    release = json.loads(read(f"{offline.FOLDER}/release.json"))
    files = json.loads(read(f"{offline.FOLDER}/files.json"))
    assert release["id"] == digest(f"{offline.FOLDER}/files.json")
    assert [path for path, file in files.items() if file["hash"] != digest(path)] == []
    for lang, about in release["languages"].items():
        own = [path for path, file in files.items() if lang in file["langs"]]
        assert about["size"] == sum(len(read(path)) for path in own) >= about["packed"] > 0


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setattr(offline.cache, "CACHE", tmp_path / "cache")
    for path in SMALL:
        lang = "ko" if path.startswith("ko/") else "en"
        link = '<a href="../reference/api/#cost">' if path == "ko/index.html" else ""
        file = tmp_path / "site" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(
            f'<html lang="{lang}"><a href="../">English</a>'
            f'<article>{link}<div class="ml-books"></div></article>'
        )
    offline.index(tmp_path / "site")
    return tmp_path / "site"


def test_the_built_site_is_as_its_list_says(site):
    check(lambda path: (site / path).read_bytes())


def test_files_go_to_languages_by_rule(small):
    langs = {path: file["langs"] for path, file in listed(small).items()}
    assert langs == {path: wanted for path, wanted in SMALL.items() if wanted}


def test_a_language_that_is_built_alone_is_at_the_top(small):
    offline.index(small / "ko")
    assert listed(small / "ko")["getting-started/index.html"]["langs"] == ["ko"]


def test_the_list_holds_after_the_books_are_added_and_in_the_archive(small, tmp_path):
    before = listed(small)
    offline.index(small)
    assert listed(small) == before

    (tmp_path / "mlnotes-en.epub").write_text("a book")
    publish.add(small, "en", [tmp_path / "mlnotes-en.epub"])
    changed = [path for path, file in listed(small).items() if file != before[path]]
    assert changed == sorted(publish.PAGES)
    archive.pack(small, tmp_path / "offline.zip")
    with zipfile.ZipFile(tmp_path / "offline.zip") as packed:
        check(lambda path: packed.read(f"mlnotes/{path}"))
