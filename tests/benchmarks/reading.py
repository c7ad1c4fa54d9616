"""The heaviest lesson and lab in each language, served with compression."""

import contextlib
import functools
import gzip
import http.server
import json
import os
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
from docs.hooks.project import LANGUAGES, ROOT, page_paths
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
            widget.locator("canvas").first.wait_for()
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
    """Build the site, and yield its address."""
    with tempfile.TemporaryDirectory() as site:
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-qd", site], cwd=ROOT, check=True)
        handler = functools.partial(Handler, directory=site)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


def measure():
    chromium = find_chromium()
    english = [pages.read("en", path) for path in page_paths()]
    lessons = [page.path for page in english if lectures.is_lesson(page)]
    labs = [page.path for page in english if page.is_lab]
    with served_site() as origin:
        heaviest = []
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            for lang in LANGUAGES:
                for paths in (lessons, labs):
                    places = [f"{lang}/{path[:-3]}/".removeprefix("en/") for path in paths]
                    heaviest.append(max((kilobytes(browser, origin + p), p) for p in places))
        for size, place in heaviest:
            yield row("{transferred}", place, size, " KB", 350)
        for _, place in heaviest:
            score = statistics.median(lighthouse(origin + place, chromium) for _ in range(3))
            yield row("{lighthouse}", place, score, "", 95, at_least=True)
