"""A real Chromium, pointed at the built site under a sub-path."""

import functools
import http.server
import threading

import pytest
from playwright.sync_api import sync_playwright

from docs.hooks import offline_server
from docs.hooks.project import CHROMIUM

SUB_PATH = "/notes/"


class Handler(offline_server.Handler):
    def translate_path(self, path):
        if not path.startswith(SUB_PATH):
            return ""
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def browser(program):
    chromium = program(*CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def base_url(browser, site):
    """The address of the site's English home page, ending in a slash."""
    handler = functools.partial(Handler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture
def new_tab(browser, base_url):
    """Open tabs in fresh profiles, given Playwright's context options. A script error fails."""
    contexts, errors = [], []

    def open_tab(**options):
        contexts.append(browser.new_context(base_url=base_url, **options))
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1].new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def tab(new_tab):
    """One tab. Addresses are relative to the site: tab.goto("ko/getting-started/")."""
    return new_tab()
