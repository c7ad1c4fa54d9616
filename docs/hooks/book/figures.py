"""Save the site's inline SVG, which leans on the page's styles, as files that stand alone."""

import re
from pathlib import Path

from docs.hooks import cache

INK = "#1c2430"
KEPT = ("viewBox", "fill", "stroke", "font-size", "text-anchor")
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
# A Korean or Chinese font sets these as wide as a Han letter, so a label would outgrow its box.
OPERATORS = re.compile(r"[∂∇√∞∑≈≠≤≥‖]+(?=[^<>]*</t(?:ext|span)>)")
NARROW = "'Libertinus Serif', 'DejaVu Sans', serif"


def save(svg: str, folder: Path, font: str) -> str:
    """Write a figure into a folder, and return the file's name."""
    head, _, body = svg.partition(">")
    own = dict(re.findall(r'([\w-]+)="([^"]*)"', head))
    width, height = own["viewBox"].split()[2:]
    attributes = {"fill": INK, "stroke-linejoin": "round", "font-family": f"'{font}', sans-serif"}
    attributes |= {"width": f"{width}pt", "height": f"{height}pt"}
    attributes |= {key: own[key] for key in KEPT if key in own}
    written = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    svg = f"<svg {NAMESPACES} {written}>{body}".replace(' href="', ' xlink:href="')
    svg = svg.replace("currentColor", INK).replace("var(--ml-paper)", "#ffffff")
    svg = re.sub(r"<path (?![^>]*\bd=)[^>]*/>", "", svg)  # an empty contour, which EPUB forbids
    svg = OPERATORS.sub(rf'<tspan font-family="{NARROW}">\g<0></tspan>', svg)
    name = f"{cache.digest(svg)}.svg"
    (folder / name).write_text(svg, encoding="utf-8")
    return name
