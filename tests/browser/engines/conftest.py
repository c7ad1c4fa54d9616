"""Firefox and WebKit, through Selenium, each with a server that a test may stop."""

import contextlib
import os
import subprocess

import pytest
from selenium import webdriver

from tests.browser.conftest import SUB_PATH
from tests.browser.hosting import Host

# Firefox would otherwise call home. The site's address needs no look-up, so none is allowed.
QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextlib.contextmanager
def firefox(program, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in QUIET.items():
        options.set_preference(name, value)
    # Without this variable, a released Firefox ignores `services.settings.server`.
    environment = environment | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit(program, environment):
    """WebKitGTK's MiniBrowser, which makes no connections of its own and has no headless mode."""
    path = program("WebKitWebDriver")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            # Drawing through an emulated graphics card takes several times as long.
            display["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(path, env=environment | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, program, tmp_path, monkeypatch):
    """A browser with a fresh profile."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    # As root, Firefox refuses a home that is another user's, as a container's is on GitHub.
    with request.param(program, os.environ | {"HOME": str(tmp_path)}) as driver:
        driver.set_window_size(1300, 950)
        yield driver


@pytest.fixture
def host(site):
    host = Host({SUB_PATH: site})
    yield host
    host.stop()
