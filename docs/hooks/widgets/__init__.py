"""Write an interactive figure's card whole, so that nothing moves when its script arrives.

figures/__init__.py says how to add a figure.
"""

import importlib
import json
from html import escape
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from docs.hooks import cache
from docs.hooks.languages import words
from docs.hooks.pages import Page, Part
from docs.hooks.project import DOCS, BuildError
from docs.hooks.widgets.card import Card

HERE = Path(__file__).parent
SCRIPTS = DOCS / "web/src/widgets/figures"

SHAPES = {
    "circle": '<circle cx="10" cy="6" r="4" stroke="none"/>',
    "ring": '<circle cx="10" cy="6" r="5" fill="none"/>',
    "triangle": '<path d="M10 1l5 9H5z" stroke="none"/>',
    "left": '<path d="M5 6l9-5v10z" stroke="none"/>',
    "right": '<path d="M15 6L6 1v10z" stroke="none"/>',
    "square": '<path d="M6 2h8v8H6z" stroke="none"/>',
    "cross": '<path d="M6 2l8 8m0-8l-8 8" stroke-width="2"/>',
    "line": '<path d="M0 6h20" stroke-width="2"/>',
    "dashes": '<path d="M0 6h20" stroke-width="2" stroke-dasharray="5 2.5"/>',
}


def names() -> list[str]:
    """List the interactive figures, as pages name them."""
    return sorted(file.stem.replace("_", "-") for file in HERE.glob("figures/[!_]*.py"))


def card_of(name: str) -> Card:
    """Return a figure's card."""
    return importlib.import_module(f"{__name__}.figures.{name.replace('-', '_')}").CARD


@cache.per_build
def numbers(name: str) -> Any:
    """Return a figure's data as its script receives it."""

    def compute() -> Any:
        with threadpool_limits(1):  # pages are running on the other cores
            data = card_of(name).numbers()
        text = json.dumps(data, allow_nan=False, default=lambda array: array.tolist())
        return json.loads(text, parse_float=lambda number: float(f"{float(number):.8g}"))

    sources = [HERE / "figures" / f"{name.replace('-', '_')}.py", *HERE.glob("*.py")]
    package = {n: h for n, h in cache.package_hashes().items() if not n.endswith(".toml")}
    return cache.remember(f"widgets/{name}", cache.file_hashes(sources) | package, compute)


def _controls(card: Card, say: dict[str, str]) -> str:
    sliders = [
        f'<label class="ml-slider"><span>{say[key]}</span><b aria-hidden="true"></b>'
        f'<input type="range" name="{key}" max="{len(values) - 1}" value="{values.index(start)}"'
        ' autocomplete="off"></label>'
        for key, (values, start) in card.sliders.items()
    ]
    actions = [
        f'<label><input type="checkbox" name="{key}" autocomplete="off">{say[key]}</label>'
        for key in card.switches
    ] + [
        f'<button type="button" class="ml-button" name="{key}">{say[key]}</button>'
        for key in card.buttons
    ]
    row = f'<div class="ml-widget-actions">{"".join(actions)}</div>' if actions else ""
    return f'<fieldset class="ml-controls" disabled>{"".join(sliders)}{row}</fieldset>'


def render(page: Page, part: Part, lang: str) -> tuple[str, dict[str, Any]]:
    """Return the HTML inside the card that a directive names, and what its script needs."""
    from mlnotes import plots

    name = part.body
    if name not in names():
        raise BuildError(
            f"{page.where(part)}: there is no interactive figure named {name!r}. "
            f"Choose from {', '.join(names())}."
        )
    if not (SCRIPTS / f"{name}.ts").exists():
        raise BuildError(f"{page.where(part)}: add docs/web/src/widgets/figures/{name}.ts.")
    card, plain = card_of(name), words.widget(lang, name)
    if missing := [key for key in card.words if key not in plain]:
        raise BuildError(f"docs/i18n/{lang}/widgets/{name}.yml: add {', '.join(missing)}.")
    say = {key: escape(text) for key, text in plain.items()}
    colors = {
        color: getattr(plots, color.upper())
        for color in ("blue", "orange", "green", "pink", "gold", "grey")
    }

    charts = "".join(
        f'<div><div class="ml-plot"><div><canvas role="img" aria-label="{say[f"plot{k + 1}"]}">'
        "</canvas></div></div></div>"
        for k in range(card.plots)
    )
    legend = ""
    for key, look in card.legend.items():
        shape, color = look.split()
        paint = colors.get(color, "currentColor")
        legend += (
            f'<span><svg viewBox="0 0 20 12" fill="{paint}" stroke="{paint}" aria-hidden="true">'
            f"{SHAPES[shape]}</svg>{say[key]}</span>"
        )
    readouts = "".join(
        f'<div><dt>{say[key]}</dt><dd data-readout="{key}">–</dd></div>' for key in card.readouts
    )
    notes = "".join(
        f'<p data-note="{key}">{say[f"note_{key}"]}</p>' for key in [*card.notes, "failed"]
    )
    html = (
        f'<p class="ml-widget-off">{say["needs_script"]}</p>'
        f'<div class="ml-card" role="group" aria-label="{say["title"]}">'
        f'<p class="ml-card-title">{say["title"]}</p><p>{say["text"]}</p>'
        f'<div class="ml-stage"><div class="ml-plots">{charts}</div>'
        f'<p class="ml-legend">{legend}</p>{_controls(card, say)}'
        f'<dl class="ml-readouts" aria-live="polite">{readouts}</dl></div>'
        f'<div class="ml-notes" role="status">{notes}</div></div>'
    )
    sliders = {key: list(values) for key, (values, _) in card.sliders.items()}
    return html, {"data": numbers(name), "words": plain, "colors": colors, "sliders": sliders}
