"""The heaviest pages, by transfer and by elements, served with compression."""

import contextlib
import functools
import gzip
import http.server
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from docs.hooks import pages
from docs.hooks.directives import lectures
from docs.hooks.project import ROOT, TRANSLATIONS, page_paths
from tests.benchmarks import tasks
from tests.benchmarks.measures import row

TRANSFERRED = (
    """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
)


@functools.cache
def compressed(path):
    return gzip.compress(path.read_bytes(), 6)


class Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with contextlib.suppress(ConnectionError):  # a closing browser drops its connections
            super().handle()

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file() or path.suffix == ".woff2":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(compressed(path))))
        self.end_headers()
        self.wfile.write(compressed(path))

    def log_message(self, *arguments):
        pass


def kilobytes(browser, url):
    """What a first visit transfers, once the reader has scrolled through the whole page."""
    with browser.new_context(viewport={"width": 375, "height": 740}) as context:
        tab = context.new_page()
        tab.goto(url)
        for widget in tab.locator(".ml-widget").all():
            widget.scroll_into_view_if_needed()
            widget.locator("fieldset:enabled").wait_for()
        # A formula that is out of view has not asked for its fonts yet.
        tab.add_style_tag(content=".ml-formula { content-visibility: visible !important }")
        tab.evaluate("async () => { document.body.offsetHeight; await document.fonts.ready }")
        return tab.evaluate(TRANSFERRED) / 1000


def lighthouse(url, chromium):
    flags = "--headless --disable-gpu --disable-background-networking --disable-component-update"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [shutil.which("npx"), "--yes", "lighthouse@12", url, "--output=json", "--quiet"]
    command += ["--only-categories=performance", "--no-enable-error-reporting"]
    report = subprocess.check_output(
        [*command, f"--chrome-flags={flags}"], env=os.environ | {"CHROME_PATH": chromium}
    )
    return 100 * json.loads(report)["categories"]["performance"]["score"]


def find_chromium():
    return shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")


@contextlib.contextmanager
def served_site():
    """Yield the site's address and folder. MLNOTES_SITE names one that is built already."""
    with tempfile.TemporaryDirectory() as scratch:
        site = os.environ.get("MLNOTES_SITE") or scratch
        if site == scratch:
            command = [sys.executable, "-m", "mkdocs", "build", "-qd", site]
            subprocess.run(command, cwd=ROOT, check=True)
        handler = functools.partial(Handler, directory=site)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/", Path(site)
            server.shutdown()


def largest(browser, origin, places):
    """Return the size and place of the page that transfers most, in each language."""
    english = sorted((kilobytes(browser, origin + place), place) for place in places)
    # A translation has the same figures, formulas and scripts, so only the leaders are tried.
    translated = ([f"{lang}/{place}" for _, place in english[-4:]] for lang in TRANSLATIONS)
    return [
        english[-1],
        *(max((kilobytes(browser, origin + p), p) for p in leaders) for leaders in translated),
    ]


def task_rows(browser, origin, places):
    for how in ("scroll", "jump"):
        about, *times = (
            statistics.median(tasks.longest(browser, origin + place, how) for _ in range(3))
            for place in ["about/", *places]
        )
        for place, longest in zip(places, times, strict=True):
            yield row(f"{{longest_{how}}}", place, longest / max(about, 50), "×", 4)


def measure():
    chromium = find_chromium()
    english = {f"{path[:-3]}/": pages.read("en", path) for path in page_paths()}
    lessons = [place for place, page in english.items() if lectures.is_lesson(page)]
    labs = [place for place, page in english.items() if page.is_lab]
    reference = [place for place in english if place.startswith("reference/")]
    with served_site() as (origin, site):

        def elements(place):
            return len(re.findall(rb"<\w", (site / place / "index.html").read_bytes()))

        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            sizes = largest(browser, origin, lessons + labs)
            for size, place in sizes:
                yield row("{transferred}", place, size, " KB", 350)
            heaviest = [place for _, place in sizes]
            heaviest += [max(lessons, key=elements), max(labs, key=elements)]
            heaviest = list(dict.fromkeys(heaviest + sorted(reference, key=elements)[-2:]))
            yield from task_rows(browser, origin, heaviest)
        for place in heaviest:
            score = statistics.median(lighthouse(origin + place, chromium) for _ in range(3))
            yield row("{lighthouse}", place, score, "", 95, at_least=True)
