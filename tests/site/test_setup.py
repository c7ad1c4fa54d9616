"""What a newcomer types and downloads to get going, and the environment that it gives."""

import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from docs.hooks import archive, cache, pages, pins
from docs.hooks.assets import downloads, installing, licences, web
from docs.hooks.project import LANGUAGES, ROOT, TRANSLATIONS, BuildError, page_paths

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GUIDES = [
    "README.md",
    *(f"docs/README.{lang}.md" for lang in TRANSLATIONS),
    *(f"docs/{lang}/getting-started.md" for lang in LANGUAGES),
]
ADDRESS = "https://example.invalid/notes/"


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def shell_blocks(guide):
    parts = pages.parse(read(guide), "en", guide).of_kind("fence")
    return [part.body for part in parts if part.label == "shell"]


@pytest.mark.parametrize("guide", GUIDES)
def test_commands_paste_into_any_shell_and_match_the_readme(guide):
    blocks = shell_blocks(guide)
    assert len(shell_blocks("README.md")) == 2 and set(shell_blocks("README.md")) <= set(blocks)
    # zsh and cmd have no comments at the prompt, and PowerShell 5 has no &&.
    assert not re.search(r"[#&;<>'\[]", re.sub(r'"[^"\n]*"', "", "".join(blocks)))


def test_getting_started_names_the_wheel_and_the_scikit_learn_that_the_site_has():
    commands = "".join(shell_blocks("docs/en/getting-started.md"))
    assert set(re.findall(r"\S+\.whl", commands)) == {installing.WHEEL}
    assert f'"{installing.LIBRARIES["sklearn"]}"' in commands


def test_getting_started_gives_the_size_that_the_counter_shows(site):
    sizes = json.loads((site / "assets/python/manifest.json").read_bytes())["sizes"]
    stated = re.search(r"Python, about (\d+) MB", read("docs/en/getting-started.md"))[1]
    assert int(stated) == pytest.approx(sum(sizes.values()) / 1e6, abs=1)


def applicable(lines, extras=("",)):
    found = (Requirement(line) for line in lines if isinstance(line, str))
    return [
        r for r in found if not r.marker or any(r.marker.evaluate({"extra": e}) for e in extras)
    ]


def test_everything_installed_for_the_site_is_at_its_pin():
    constraints = applicable(PROJECT["tool"]["uv"]["constraint-dependencies"])
    pinned = {pin.name: str(pin.specifier) for pin in constraints}
    waiting = applicable(sum(PROJECT["dependency-groups"].values(), []))
    installed = {}
    while waiting:
        need = waiting.pop()
        name = canonicalize_name(need.name)
        found = next(iter(importlib.metadata.distributions(name=name)), None)
        if found and name not in installed:
            installed[name] = f"=={found.version}"
            waiting += applicable(found.requires or [], ["", *need.extras])
    assert {"numpy", "pygments"} <= installed.keys()
    assert installed == {name: pinned.get(name) for name in installed}, (
        "run `uv run python -m docs.hooks.pins`"
    )
    assert not any(pin.url for pin in constraints)


def test_a_pin_keeps_its_marker_only_beside_another_version():
    exported = "# header\na==1 ; os_name == 'nt'\n    # via b\n"
    exported += "b==1 ; os_name == 'nt'\nb==2 ; os_name != 'nt'\n"
    text = pins.rewritten('constraint-dependencies = [\n    "old==1",\n]\nafter = 1\n', exported)
    assert tomllib.loads(text) == {
        "constraint-dependencies": ["a==1", "b==1; os_name == 'nt'", "b==2; os_name != 'nt'"],
        "after": 1,
    }


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for Node is a shell script")
@pytest.mark.parametrize(
    ("version", "cause"),
    [(None, "node is not on PATH"), ("v18.19.0", "this is v18.19.0"), ("v22.1.0", "npm is not")],
)
def test_a_missing_or_old_node_is_named_in_one_line(version, cause, tmp_path, monkeypatch):
    if version:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {version}\n", encoding="utf-8")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(web, "WEB", tmp_path)
    with pytest.raises(BuildError, match=rf"\A.*needs Node.js 20 .*{cause}.*\Z"):
        web.install(print)


@pytest.mark.parametrize("site_url", ["", ADDRESS])
def test_the_install_cell_asks_pip_for_what_is_missing(site_url, tmp_path, monkeypatch):
    from IPython.core.inputtransformer2 import TransformerManager

    monkeypatch.setattr(cache, "CACHE", tmp_path)
    code = "```python\nimport pandas\nfrom sklearn import svm\n```\n"
    files = downloads.files(pages.parse(f"# Lesson\n\n{code}", "en", "lesson.md"), site_url)
    note, cell, title, _ = json.loads(files["lesson.ipynb"])["cells"]
    assert ("first download" in "".join(note["source"])) == (not site_url)

    class Shell:
        def run_line_magic(self, name, line):
            asked.append(f"{name} {line}")

    asked, wheel, sklearn = [], site_url + installing.WHEEL, "scikit-learn>=1.6,<1.10"
    python = TransformerManager().transform_cell("".join(cell["source"]))
    with monkeypatch.context() as patch:
        patch.setattr("importlib.util.find_spec", lambda module: module == "pandas")
        exec(python, {"get_ipython": Shell})
    assert asked == [f'pip install --quiet "{wheel}"', f'pip install --quiet "{sklearn}"']
    script = files["lesson.py"]
    assert f'#     pip install "{wheel}" "{sklearn}" "pandas>=2.2"\n' in script


def test_every_library_that_a_page_imports_is_installed_by_its_downloads():
    code = "".join(b.body for p in page_paths() for b in pages.read("en", p).of_kind("python"))
    imported = set(re.findall(r"(?m)^\s*(?:import|from) (\w+)", code)) - sys.stdlib_module_names
    with_the_wheel = {"numpy", "scipy", "matplotlib", "mpl_toolkits", "PIL"}
    assert imported - with_the_wheel - {"keras"} <= installing.needs(code, "").keys()


def test_no_two_downloads_are_saved_under_one_name():
    links = "".join(downloads.links(path, "en") for path in page_paths())
    names = re.findall(r'download="([\w.-]+)"', links)
    assert len(set(names)) == 2 * len(page_paths())


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("page", "file"), [("getting-started", installing.WHEEL), ("about", licences.FILE)]
)
def test_the_wheel_and_the_notices_are_linked(site, lang, page, file):
    folder = site / lang.replace("en", "") / page
    (link,) = re.findall(rf'href="([./]*{file})"', read(folder / "index.html"))
    assert (folder / link).resolve() == site / file and (site / file).is_file()


def test_the_notices_cover_all_that_is_served(site):
    text = (site / licences.FILE).read_text(encoding="utf-8-sig")
    titles = "\n".join(re.findall(r"(?ms)^={79}\n(.*?)\n={79}$", text)).lower()
    served = [*json.loads(read("docs/web/package.json"))["dependencies"], "d3-array"]
    maps = "".join(read(file) for file in site.rglob("*.js.map"))
    served += [f"mkdocs-material: {name}" for name in re.findall(r'"node_modules/([\w-]+)', maps)]
    assert "mkdocs-material: rxjs" in served
    for file in [*(site / "assets/python").rglob("*.whl"), *site.glob("assets/python/*/*.zip")]:
        inside = zipfile.ZipFile(file).namelist()
        served += re.findall(r"(?m)^[^/\n]+\.dist-info", "\n".join(inside))
    assert {name for name in served if name.lower() not in titles} == set()
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "KaTeX_Main"):
        assert words in text
    assert not list(site.glob("assets/javascripts/*/"))


# A trace that each library leaves in Pyodide's own files, and a holder that its notice names.
INSIDE_PYODIDE = {
    "Hacl_": "HACL* Contributors",
    "KaRaMeL": "INRIA and Microsoft Corporation. All rights reserved",
    "mimalloc": "Daan Leijen",
    "PyInit__zstd": "Ma Lin",
    "ZSTD_": "Meta Platforms",
    "BZ2_": "Julian R Seward",
    "mpd_": "Stefan Krah",
    "ffi_call": "Red Hat",
    "XML_Parse": "Clark Cooper",
    "inflate": "Mark Adler",
    "asyncio": "MagicStack",
    "MiniLZ4": "Pierre Curto",
    "StackFrame": "Eric Wendelin",
}


def test_the_notices_name_what_is_compiled_into_pyodide(site):
    text = (site / licences.FILE).read_text(encoding="utf-8-sig")
    (folder,) = site.glob("assets/python/pyodide-*")
    code = b"".join(file.read_bytes() for file in folder.glob("pyodide*"))
    assert [trace for trace in INSIDE_PYODIDE if trace.encode() not in code] == []
    assert [holder for holder in INSIDE_PYODIDE.values() if holder not in text] == []
    assert folder.name.startswith("pyodide-314."), "look for new libraries in this Pyodide"


def test_the_sitemap_is_valid_or_absent(project):
    assert project.build(SITE_URL=ADDRESS)[0] == 0
    listed = ElementTree.parse(project.root / "site/sitemap.xml").findall(".//{*}loc")
    assert f"{ADDRESS}ko/lesson/" in [place.text for place in listed]
    assert all(place.text.startswith(ADDRESS) for place in listed)
    assert ADDRESS + installing.WHEEL in project.read("site/zh/lesson/lesson.ipynb")
    project.environment.pop("SITE_URL", None)
    assert project.build()[0] == 0
    assert not list(project.root.glob("site/**/sitemap*"))


def test_the_offline_server_ignores_the_systems_file_types(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/page.js").touch()
    archive.pack(tmp_path / "site", tmp_path / "offline.zip")
    shutil.unpack_archive(tmp_path / "offline.zip", tmp_path)
    # As a Windows registry may have it.
    start = "import mimetypes, runpy; mimetypes.init(); mimetypes.add_type('text/plain', '.js')\n"
    start += "runpy.run_path('mlnotes/serve.py', run_name='__main__')"
    command = [sys.executable, "-c", start]
    with subprocess.Popen(
        [*command, "0"], cwd=tmp_path, text=True, stdout=subprocess.PIPE
    ) as server:
        try:
            port = re.search(r":(\d+)/", server.stdout.readline())[1]
            with urllib.request.urlopen(f"http://127.0.0.1:{port}/page.js") as response:
                assert response.headers["Content-Type"] == "text/javascript"
        finally:
            server.kill()


def test_the_workflow_passes_actionlint(program):
    files = list(Path(ROOT, ".github/workflows").glob("*.yml"))
    assert files and subprocess.run([program("actionlint"), *files], cwd=ROOT).returncode == 0


def test_the_workflow_publishes_only_where_pages_is_enabled():
    (file,) = ROOT.glob(".github/workflows/*.yml")
    jobs = yaml.safe_load(read(file))["jobs"]
    steps = jobs["check"]["steps"]
    asks = next(k for k, step in enumerate(steps) if "configure-pages" in step.get("uses", ""))
    assert steps[asks]["continue-on-error"], "it fails on a fork"
    assert {step["if"] for step in steps[asks + 1 :]} == {"steps.pages.outcome == 'success'"}
    assert jobs["check"]["outputs"]["pages"] == "${{ steps.pages.outcome }}"
    assert jobs["publish"]["if"] == "needs.check.outputs.pages == 'success'"
