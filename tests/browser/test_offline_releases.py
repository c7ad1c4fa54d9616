"""Saving and updating the offline copy, on two small releases of the site."""

import json
import shutil
import threading

import pytest
from playwright.sync_api import expect

from docs.hooks.assets import offline
from docs.hooks.book import publish
from docs.hooks.languages import words
from tests.browser.hosting import Host

EN = words.interface("en", "offline")
START = "getting-started/"
DATA = "assets/python/manifest.json"
# Each of these says which release it is of.
MARKED = [DATA, "assets/web/page.js", "index.html", "ko/index.html"]
FETCHER = f'fetch("../{DATA}").then((reply) => reply.json()).then(postMessage)'
FILE = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"1,2"}
TIDY = """new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done();
    navigator.serviceWorker.controller.postMessage({ ask: "tidy" }, [port2]);
})"""
EVERYTHING = """async () => {
    const stored = [];
    for (const name of await caches.keys())
        for (const { url } of await (await caches.open(name)).keys()) stored.push(url);
    return stored;
}"""


@pytest.fixture(scope="module")
def releases(site, tmp_path_factory):
    made = {}
    heavy = shutil.ignore_patterns("*.woff2", "*.map")
    for name in "AB":
        folder = made[name] = tmp_path_factory.mktemp(name)
        for part in ("web", "offline", "javascripts", "stylesheets"):
            shutil.copytree(site / "assets" / part, folder / "assets" / part, ignore=heavy)
        pages = [f"{home}{page}index.html" for home in ("", "ko/") for page in ("", START)]
        for file in ["sw.js", DATA, *pages]:
            (folder / file).parent.mkdir(exist_ok=True)
            shutil.copy(site / file, folder / file)
        (folder / DATA).write_text(json.dumps(name))
        (folder / f"assets/only-{name}.txt").write_text(name)
        (folder / "assets/fetcher.js").write_text(FETCHER)
        for file in MARKED[1:]:
            mark = f';self.script = "{name}"' if ".js" in file else f"<i id=release>{name}</i>"
            with (folder / file).open("a") as marked:
                marked.write(mark)
        offline.index(folder)
    return made


@pytest.fixture
def host(releases):
    host = Host({"/notes/": releases["A"]})
    yield host
    host.stop()


@pytest.fixture
def tab(browser, host):
    context, errors = browser.new_context(base_url=f"{host.origin}/notes/"), []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert errors == []


def press(tab, then):
    tab.locator(".ml-offline .ml-primary").click()
    expect(tab.locator(".ml-offline")).to_have_attribute("data-state", then, timeout=60_000)


def save(tab, home=""):
    tab.goto(home + START)
    press(tab, "saved")


def opened(tab, address="./"):
    other = tab.context.new_page()
    other.goto(address)
    return other


def parts(tab):
    """Return the releases of a home page, of its script, and of data that it fetches now."""
    return tab.evaluate(f"""async () => {{
        const script = document.querySelector("script[src$='web/page.js']").src;
        const data = await (await fetch(new URL("../../{DATA}", script))).json();
        return document.querySelector("#release").textContent + self.script + data;
    }}""")


def told(tab, news):
    expect(tab.locator(".ml-offline-notice p")).to_have_text(EN[f"notice_{news}"], timeout=60_000)


def until(tab, condition):
    for _ in range(600):
        if condition():
            return
        tab.wait_for_timeout(100)
    pytest.fail("it never happened")


def saving(host):
    """List the site's files that were fetched since `host.asked` was cleared."""
    listed = json.loads((host.sites["/notes/"] / offline.FOLDER / "files.json").read_bytes())
    return {path for path in listed if "/notes/" + path.removesuffix("index.html") in host.asked}


def test_nothing_is_kept_before_the_choice_or_after_removal_but_the_readers_work(tab, host):
    tab.goto("./")
    assert not [path for path in host.asked if "/offline/" in path and "webmanifest" not in path]
    tab.locator(".md-footer").get_by_role("link", name="Study offline").click()
    expect(tab.locator(".ml-offline")).to_have_attribute("data-state", "offered")
    held = "async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]"
    assert tab.evaluate(held) == [[], []]

    tab.evaluate("localStorage.setItem('mlnotes/block/1', 'mine')")
    tab.locator(".ml-files summary").click()
    with tab.expect_file_chooser() as chooser:
        tab.locator(".ml-files p button").click()
    chooser.value.set_files(FILE)
    press(tab, "saved")
    tab.get_by_role("button", name=EN["remove"]).click()
    expect(tab.locator(".ml-offline")).to_contain_text(EN["removed"])
    assert tab.evaluate(held) == [[], []]
    assert tab.evaluate("localStorage.getItem('mlnotes/block/1')") == "mine"
    expect(opened(tab, START).locator(".ml-header")).to_contain_text(FILE["name"])
    press(tab, "saved")
    host.stop()
    assert parts(opened(tab)) == "AAA"


def test_half_a_copy_is_not_saved_and_the_next_try_resumes(tab, host):
    tab.goto(START)
    host.cuts = lambda path: path == "/notes/"
    press(tab, "lost")
    tab.reload()
    expect(tab.locator(".ml-offline")).to_contain_text(EN["offer_resume"].partition("{")[0])
    host.cuts = lambda path: False
    host.asked.clear()
    press(tab, "saved")
    assert "index.html" in saving(host) and DATA not in saving(host) and len(saving(host)) < 10


def test_a_release_in_the_middle_of_a_save_is_followed(tab, host, releases):
    tab.goto(START)
    host.cuts = lambda path: (
        path.endswith("/site.css") and host.sites.update({"/notes/": releases["B"]})
    )
    press(tab, "saved")
    told(tab, "updated")  # this tab itself is still of A
    host.stop()
    assert parts(opened(tab)) == "BBB"


def test_a_file_that_is_not_the_listed_one_is_refused(tab, host, releases, tmp_path):
    host.sites["/notes/"] = shutil.copytree(releases["A"], tmp_path / "half published")
    shutil.copy(releases["B"] / DATA, host.sites["/notes/"] / DATA)
    tab.goto(START)
    press(tab, "mismatch")
    assert not [address for address in tab.evaluate(EVERYTHING) if DATA in address]


def test_an_open_tab_keeps_its_release_until_it_is_reloaded(tab, host, releases):
    save(tab)
    host.sites["/notes/"] = releases["B"]
    host.asked.clear()
    tab.goto("./")
    told(tab, "updated")
    assert saving(host) == {"index.html", DATA, "assets/web/page.js", "assets/only-B.txt"}

    session = tab.context.new_cdp_session(tab)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")  # as the browser does when it is idle
    assert (parts(opened(tab)), parts(tab)) == ("BBB", "AAA")
    in_a_worker = "new Promise((done) => new Worker('assets/fetcher.js').onmessage = done)"
    assert tab.evaluate(f"{in_a_worker}.then((message) => message.data)") == "A"

    with tab.expect_navigation():
        tab.get_by_role("button", name=EN["reload"]).click()
    assert parts(tab) == "BBB"
    until(tab, lambda: sum("/lists/" in address for address in tab.evaluate(EVERYTHING)) == 1)
    stored = tab.evaluate(EVERYTHING)
    assert not any("only-A" in address for address in stored)
    assert sum(DATA in address for address in stored) == 1


def test_a_tab_from_before_the_first_save_starts_again_in_the_saved_release(tab, host, releases):
    early = opened(tab)
    assert parts(early) == "AAA"
    host.sites["/notes/"] = releases["B"]
    save(tab)
    expect(early.locator("#release")).to_have_text("B", timeout=60_000)
    assert parts(early) == "BBB"

    early.evaluate("self.stayed = true")
    save(tab, "ko/")
    host.stop()
    assert parts(early) == "BBB" and early.evaluate("self.stayed")


def test_short_visits_add_up_to_an_update_even_across_releases(tab, host, releases, tmp_path):
    def has_new_file():
        return any("only-B" in address for address in tab.evaluate(EVERYTHING))

    later = shutil.copytree(releases["B"], tmp_path / "C")
    (later / "assets/only-C.txt").write_text("C")
    offline.index(later)
    save(tab)
    # The reader leaves while one file is still on its way.
    left = threading.Event()
    host.sites["/notes/"], host.cuts = releases["B"], lambda p: p == "/notes/" and left.wait(60)
    tab.goto("./")
    until(tab, has_new_file)
    tab.goto("about:blank")
    left.set()

    # The next visit finds yet another release, and ends before its list has come.
    host.sites["/notes/"], host.cuts = later, lambda path: path.endswith("/files.json")
    host.asked.clear()
    tab.goto("./")
    until(tab, lambda: any(map(host.cuts, host.asked)))
    tab.evaluate("navigator.locks.request('mlnotes /notes/ files', () => {})")
    tab.evaluate(TIDY)
    assert parts(tab) == "AAA" and has_new_file()

    host.cuts = lambda path: False
    host.asked.clear()
    tab.goto("./")
    told(tab, "updated")
    assert "assets/only-C.txt" in saving(host) and "assets/only-B.txt" not in saving(host)


def test_an_interrupted_update_leaves_the_copy_whole_and_other_languages_unmixed(
    tab, host, releases
):
    save(tab)
    host.sites["/notes/"], host.cuts = releases["B"], lambda path: path == "/notes/"
    host.asked.clear()
    tab.goto("./")
    until(tab, lambda: "/notes/" in host.asked)
    tab.goto("ko/")
    assert parts(tab) == "BBB"
    host.stop()
    tab.goto("./")
    assert parts(tab) == "AAA"


def test_a_second_language_brings_the_first_to_its_release(tab, host, releases):
    save(tab)
    tab.goto("ko/" + START)
    expect(tab.locator(".ml-offline")).to_contain_text("English")
    host.sites["/notes/"] = releases["B"]
    press(tab, "saved")
    expect(tab.locator(".ml-offline")).to_contain_text("English 및 한국어")
    host.stop()
    assert (parts(opened(tab)), parts(opened(tab, "ko/"))) == ("BBB", "BBB")


def test_two_sites_on_one_origin_leave_each_other_alone(tab, host, releases):
    host.sites["/notes/next/"] = releases["B"]
    save(tab)
    assert parts(opened(tab, "next/")) == "BBB"
    save(tab, "next/")
    host.stop()
    assert (parts(opened(tab)), parts(opened(tab, "next/"))) == ("AAA", "BBB")
    tab.get_by_role("button", name=EN["remove"]).click()
    expect(tab.locator(".ml-offline")).to_contain_text(EN["removed"])
    assert parts(opened(tab)) == "AAA"


def test_a_full_disk_is_named_and_the_room_is_given_back(tab, host):
    tab.goto(START)
    quota = {"origin": host.origin, "quotaSize": 600_000}
    tab.context.new_cdp_session(tab).send("Storage.overrideQuotaForOrigin", quota)
    press(tab, "full")
    assert tab.evaluate(EVERYTHING) == []


def test_a_browser_without_service_workers_is_told_why(tab):
    tab.add_init_script("delete Navigator.prototype.serviceWorker; delete self.caches")
    tab.goto(START)
    expect(tab.locator(".ml-offline")).to_have_text(EN["unsupported"])


def test_a_copy_gives_way_to_a_live_preview_but_outlasts_its_site(tab, host, releases, tmp_path):
    save(tab)
    host.sites.clear()
    tab.goto("./")
    told(tab, "gone")
    assert parts(tab) == "AAA"

    host.sites["/notes/"] = shutil.copytree(releases["B"], tmp_path / "preview")
    offline.write(host.sites["/notes/"], preview=True)
    tab.goto("./")
    expect(tab.locator("#release")).to_have_text("B", timeout=60_000)
    tab.goto(START)
    expect(tab.locator(".ml-offline")).to_have_text(EN["preview"])


def test_a_book_downloads_from_the_server_or_says_that_it_is_not_saved(
    tab, host, releases, tmp_path
):
    host.sites["/notes/"] = shutil.copytree(releases["A"], tmp_path / "with a book")
    (tmp_path / "mlnotes-en.epub").write_text("a book")
    publish.add(host.sites["/notes/"], "en", [tmp_path / "mlnotes-en.epub"])
    save(tab)
    with tab.expect_download() as download:
        tab.locator(".ml-books a").click()
    assert download.value.path().read_text() == "a book"
    host.stop()
    tab.locator(".ml-books a").click()
    expect(tab.locator("h1")).to_have_text(EN["absent_title"], timeout=60_000)
