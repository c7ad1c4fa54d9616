"""Turn an interactive figure into a still: its charts as SVG, with the settings that they show."""

import contextlib
import functools
import http.server
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bs4 import Tag
from playwright.sync_api import sync_playwright

from docs.hooks import offline_server
from docs.hooks.book.markup import box, label, one, small, tag
from docs.hooks.project import CHROMIUM, BuildError

Still = dict[str, Any]
Camera = Callable[[str, str], Still]

# A figure that unfolds along one of these sliders has nothing to show at its start.
UNFOLD = """card => {
  for (const slider of card.querySelectorAll("[name=steps], [name=stage], [name=examples]")) {
    if (slider.value !== "0") continue
    slider.value = slider.max
    slider.dispatchEvent(new Event("input", { bubbles: true }))
  }
}"""
READ = """card => ({
  charts: [...card.querySelectorAll("canvas")].map(canvas => [
    `<svg viewBox="0 0 ${canvas.width} ${canvas.height}">${canvas.drawn}</svg>`, canvas.ariaLabel,
  ]),
  numbers: [...card.querySelectorAll(".ml-slider, .ml-readouts > div")].map(
    row => [row.children[0].textContent, row.children[1].textContent]
  ),
})"""


class _Quiet(offline_server.Handler):
    def log_message(self, *arguments: Any) -> None:
        pass


@contextlib.contextmanager
def camera(site: Path) -> Iterator[Camera]:
    """Give a function that draws a figure, from the address of its page and its name."""
    chromium = next(filter(None, map(shutil.which, CHROMIUM)), None)
    if chromium is None:
        raise BuildError("The book needs chromium on PATH, to draw the interactive figures.")
    handler = functools.partial(_Quiet, directory=str(site))
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        tab = browser.new_page(viewport={"width": 760, "height": 900}, service_workers="block")
        tab.set_default_timeout(300_000)
        tab.add_init_script(path=Path(__file__).with_name("stills.js"))

        def draw(address: str, name: str) -> Still:
            tab.goto(f"http://127.0.0.1:{server.server_port}/{address}")
            card = f'[data-widget="{name}"]'
            tab.locator(card).scroll_into_view_if_needed()
            tab.locator(f"{card}[data-ready]").evaluate(UNFOLD)
            return tab.locator(card).evaluate(READ)

        try:
            yield draw
        finally:
            server.shutdown()


def replace(widget: Tag, still: Still, save: Callable[[str], str], where: list[Tag | str]) -> None:
    """Put a still in the place of its card. `where` says where the real one is."""
    charts = (tag("img", src=save(svg), alt=alt) for svg, alt in still["charts"])
    legend = one(widget, ".ml-legend")
    for key in legend.find_all("span", recursive=False):
        key["class"] = "ml-together"
        key.insert(1, "\u00a0")
        key.insert_after("\u2003")
    # In the card, a row of readouts may spell out a product: "× Local derivative", "= Derivative".
    pairs = ((name.lstrip("×= "), value) for name, value in still["numbers"])
    numbers = " · ".join(f"{name}\u00a0=\u00a0{value}" for name, value in pairs)
    title = one(widget, ".ml-card-title")
    text = one(widget, ".ml-card-title + p")
    widget.replace_with(
        box(
            "still",
            label(*title.contents),
            box("panels", *charts),
            box("legend", legend, tag("p", numbers)),
            small(*where),
            small(*text.contents),
        )
    )
