"""Run each page's code once for all languages, and keep the results until an input changes."""

import importlib.metadata
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from docs.hooks import cache
from docs.hooks.languages import labels, lookup
from docs.hooks.pages import Page
from docs.hooks.project import DOCS, ROOT, TRANSLATIONS, BuildError
from docs.hooks.running import frameworks

LIBRARIES = ("numpy", "scipy", "matplotlib", "scikit-learn", "pandas", "gymnasium", "distributed")
RUNNER_FILES = (
    "running/runner.py",
    "running/dependencies.py",
    "running/figures.py",
    "running/frameworks.py",
    "languages/lookup.py",
)


@dataclass
class Result:
    """What one block did.

    Attributes:
        output: What it printed.
        figures: Each figure's SVG, by language.
        texts: The English of every text in those figures.
        prelude: The earlier code that it needs.
        portable: Whether it and its prelude run in a browser.
        missing: The libraries that keep them from it.
        absent: The optional libraries for lack of which it did not run.
        omissions: The statements that a browser leaves out when it runs a later block.
    """

    output: str
    figures: list[dict[str, str]]
    texts: list[str]
    prelude: str
    portable: bool
    missing: list[str]
    absent: list[str]
    omissions: dict[str, Any]


def _blocks(page: Page) -> list[tuple[str, bool]]:
    return [(part.body, part.continues) for part in page.of_kind("python")]


def _run(page: Page, known: lookup.Labels) -> dict[str, Any]:
    limit = float(os.environ.get("MLNOTES_TIMEOUT", 120))
    environment = os.environ | {
        "PYTHONPATH": str(ROOT),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "agg",
        # Pages run side by side, one a core.
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        **frameworks.ENVIRONMENT,
    }
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        (folder / "progress").write_text("1")
        (folder / "job.json").write_text(json.dumps({"blocks": _blocks(page), "labels": known}))
        try:
            with (folder / "log").open("wb") as log:
                subprocess.run(
                    [sys.executable, "-m", "docs.hooks.running.runner", name],
                    cwd=folder / "work",
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    timeout=limit,
                )
            if (folder / "result.json").exists():
                return json.loads((folder / "result.json").read_bytes())
            problem = (folder / "log").read_text("utf-8", "replace") or "Python exited."
        except subprocess.TimeoutExpired:
            problem = f"still running after {limit:g} s (MLNOTES_TIMEOUT sets the limit)."
        block = page.of_kind("python")[int((folder / "progress").read_text() or 1) - 1]
    raise BuildError(f"{page.where(block)}: {problem.strip()}")


def _key(page: Page, run: dict[str, Any], files: dict[str, str], known: lookup.Labels) -> str:
    """Hash what a run depended on: its code, the files that it used and its labels."""
    modules = run["modules"] or []
    folders = {name.rpartition("/")[0] for name in modules}

    def is_used(name: str) -> bool:
        if run["modules"] is None or not name.startswith("mlnotes/"):
            return True
        return name in modules if name.endswith(".py") else name.rpartition("/")[0] in folders

    used = {name: value for name, value in files.items() if is_used(name)}
    texts = [text for block in run["blocks"] for text in block["texts"]]
    translated = [lookup.translate(t, lang, known) for t in texts for lang in TRANSLATIONS]
    optional = frameworks.state("".join(code for code, _ in _blocks(page)))
    return cache.digest([_blocks(page), used, translated, optional])


def _results(run: dict[str, Any]) -> list[Result]:
    return [Result(**block) for block in run["blocks"]]


def run_pages(
    pages: list[Page],
    progress: Callable[[str], None],
    meanwhile: Callable[[Page, list[Result]], None] = lambda page, results: None,
) -> dict[str, list[Result]]:
    """Return the results of each page's blocks, by path. Report every page that fails.

    `meanwhile` is given each page that has run, for as long as others are still running.
    """
    sources = cache.package_hashes() | cache.file_hashes(DOCS / "hooks" / n for n in RUNNER_FILES)
    files = dict(sources)
    files |= {name: importlib.metadata.version(name) for name in LIBRARIES}
    files["python"] = sys.version
    files["languages"] = " ".join(TRANSLATIONS)
    known, count = labels.read(), itertools.count(1)

    def refresh(page: Page) -> dict[str, Any]:
        run = _run(page, known)
        # After an edit in the middle of a build, there is no telling which version ran.
        if cache.current_hashes(ROOT / name for name in sources) == sources:
            cache.store(f"runs/{page.path}", run | {"key": _key(page, run, files, known)})
        progress(f"[{next(count)}/{len(stale)}] ran {page.path}")
        return run

    runs: dict[str, dict[str, Any]] = {}
    stale, errors = [], []
    for page in pages:
        run = cache.load(f"runs/{page.path}")
        if not _blocks(page):
            runs[page.path] = {"blocks": []}
        elif run and run["key"] == _key(page, run, files, known):
            runs[page.path] = run
        else:
            stale.append(page)

    if stale:
        progress(f"Running the code of {len(stale)} page(s); later builds reuse the results")
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        futures = {pool.submit(refresh, page): page for page in stale}
        for future in as_completed(futures):
            page = futures[future]
            try:
                runs[page.path] = future.result()
            except BuildError as error:
                errors.append(str(error))
            if not errors and not all(other.done() for other in futures):
                meanwhile(page, _results(runs[page.path]))
    finally:
        pool.shutdown(cancel_futures=True)
    if errors:
        raise BuildError("\n\n".join(errors))
    return {path: _results(run) for path, run in runs.items()}


def missing_labels(pages: list[Page], results: dict[str, list[Result]]) -> list[str]:
    """Describe each figure label that lacks a translation."""
    known = labels.read()
    return [
        f"{page.where(part)}: add the figure label {key!r} to docs/i18n/{lang}/labels."
        for page in pages
        for part, result in zip(page.of_kind("python"), results[page.path], strict=True)
        for lang in TRANSLATIONS
        for key in dict.fromkeys(
            lookup.key(text) for text in result.texts if lookup.translate(text, lang, known) is None
        )
    ]
