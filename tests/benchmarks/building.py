"""Build and serve a copy of the project whose cache holds nothing but downloads.

The peer for a save is the first release, which had to be told what to rebuild. It comes from the
repository's history, and installs its own npm packages.
"""

import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from docs.hooks import pages
from docs.hooks.assets import runtime, web
from docs.hooks.project import CACHE, ROOT, page_paths
from tests.benchmarks.measures import row

LESSON = "linear-regression/gradient-descent"
FIRST_RELEASE = "5670a5d"
EDITS = {"prose": "\nprose{}\n", "code": "\n```python\ncode{} = 1\n```\n"}
MKDOCS = [sys.executable, "-m", "mkdocs"]


def copy_project(root):
    web.install(print)
    runtime.copy(root.with_name("runtime"))
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".*", "node_modules", "dist"))
    shutil.rmtree(root / "site", ignore_errors=True)
    (root / "docs/web/node_modules").symlink_to(web.WEB / "node_modules")
    copy_downloads(root)


def copy_first_release(root):
    archive = root.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, FIRST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, root)
    copy_downloads(root)


def copy_downloads(root):
    for library in ("numpy", "contourpy"):
        for wheel in (CACHE / "runtime").glob(f"{library}-*"):
            shutil.copytree(wheel, root / ".cache/runtime" / wheel.name)


def environment(root):
    inherited = {k: v for k, v in os.environ.items() if k not in ("MLNOTES_LANG", "MLNOTES_PAGES")}
    return inherited | {"PYTHONPATH": str(root), "NO_MKDOCS_2_WARNING": "1"}


def build(root):
    start = time.monotonic()
    done = subprocess.run(
        [*MKDOCS, "build"], cwd=root, env=environment(root), stderr=subprocess.PIPE, text=True
    )
    assert done.returncode == 0, done.stderr
    return time.monotonic() - start, done.stderr.count("] ran ")


def seconds_until_shown(url, text):
    start = time.monotonic()
    while time.monotonic() < start + 300:
        try:
            with urllib.request.urlopen(url) as response:
                if text in response.read().decode():
                    return time.monotonic() - start
        except OSError:
            pass
        time.sleep(0.05)
    raise TimeoutError(f"{text!r} never appeared at {url}")


def saves(root, **variables):
    """Return the median seconds from saving a lesson to seeing it, for each kind of edit."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    url, page = f"http://{address}/{LESSON}/", root / f"docs/en/{LESSON}.md"
    original, waits = page.read_text(encoding="utf-8"), {name: [] for name in EDITS}
    command = [*MKDOCS, "serve", "--quiet", "--dev-addr", address]
    with subprocess.Popen(command, cwd=root, env=environment(root) | variables) as server:
        try:
            seconds_until_shown(url, "Gradient descent")
            for name, edit in EDITS.items():
                for attempt in range(5):
                    # The server looks for changes twice a second, so the saves spread over that.
                    time.sleep(1 + attempt / 10)
                    page.write_text(original + edit.format(attempt), encoding="utf-8")
                    waits[name].append(seconds_until_shown(url, f"{name}{attempt}"))
        finally:
            server.kill()
    return {name: statistics.median(seconds) for name, seconds in waits.items()}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        root, peer = Path(folder, "project"), Path(folder, "peer")
        copy_project(root)
        copy_first_release(peer)
        first, runs = build(root)
        with_code = sum(bool(pages.read("en", path).of_kind("python")) for path in page_paths())
        yield row("{runs}", "{three_languages}", runs / with_code, "", 1)
        yield row("{first_build}", "{three_languages}", first, " s", 300)
        yield row("{rebuild}", "{share_of_first}", build(root)[0] / first, "×", 0.2)
        ours = saves(root)
        theirs = saves(peer, MLNOTES_LANG="en", MLNOTES_PAGES=LESSON.partition("/")[0])
        for name, seconds in ours.items():
            case = f"{seconds:.2f} s ({{three_languages}}) / {theirs[name]:.2f} s ({{preview}})"
            yield row(f"{{edit_{name}}}", case, seconds / theirs[name], "×", 1.5)
