"""From the click on Run to the first result, against a bare Pyodide that imports NumPy."""

import statistics
import time

from playwright.sync_api import sync_playwright

from docs.hooks.languages import words
from tests.benchmarks.measures import row
from tests.benchmarks.reading import find_chromium, served_site

LESSON = "linear-regression/gradient-descent/"
CASES = {"{first_result}": (0, 1.25), "{first_plot}": (1, 2)}  # the block, and the target
BARE = """async (folder) => {
  const { info, sizes } = await (await fetch(folder + "manifest.json")).json();
  const find = (part) => folder + Object.keys(sizes).find((name) => name.includes(part));
  const options = { lockFileContents: { info, packages: {} }, packageBaseUrl: folder };
  const code = `
    import { loadPyodide } from "${find("pyodide.mjs")}";
    const pyodide = await loadPyodide({
      ...${JSON.stringify(options)}, indexURL: new URL(".", "${find("pyodide.mjs")}").href });
    await pyodide.loadPackage("${find("numpy")}");
    pyodide.runPython("import numpy");
    postMessage("");`;
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  await new Promise((onmessage, onerror) =>
    Object.assign(new Worker(script, { type: "module" }), { onmessage, onerror }));
}"""


def seconds(browser, origin, index):
    """Time a first visit's run of one block, or the bare start if `index` is None."""
    say = words.interface("en", "practice")
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(origin + LESSON)
        block = tab.locator(".ml-block").nth(index or 0)
        block.get_by_role("button", name=say["edit"], exact=True).click()
        run = block.get_by_role("button", name=say["run"], exact=True)
        run.hover()
        start = time.perf_counter()
        if index is None:
            tab.evaluate(BARE, origin + "assets/python/")
        else:
            run.click()
            finished = "block => block.querySelector('[data-state=finished]')"
            tab.wait_for_function(finished, arg=block.element_handle(), polling=20, timeout=120_000)
        return time.perf_counter() - start


def measure():
    with served_site() as (origin, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        blocks = [None, *(index for index, _ in CASES.values())]
        rounds = [[seconds(browser, origin, index) for index in blocks] for _ in range(5)]
    bare, *times = map(statistics.median, zip(*rounds, strict=True))
    for (what, (_, limit)), ours in zip(CASES.items(), times, strict=True):
        yield row(what, LESSON, ours / bare, "×", limit)
