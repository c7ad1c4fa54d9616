"""Rewrite a figure's SVG with few elements, so that a phone lays it out quickly.

matplotlib writes an element for each point, bar and tick, inside several groups. Here, shapes of
one style share a path if they do not touch, so faint points still darken where they pile up.
"""

import functools
import itertools
import re
from dataclasses import dataclass
from math import hypot, inf
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

import numpy as np

from docs.hooks import cache

Box = tuple[float, float, float, float]  # left, top, right, bottom
EVERYWHERE = (-inf, -inf, inf, inf)
BLUR = 0.5  # in points: how far a smoothed edge reaches
NO_TURN = re.compile(r"rotate\(-?0 [^)]*\)")


@dataclass
class Mark:
    """One thing that is drawn: a shape with its `outline`, or else an element to keep whole."""

    element: Element
    clip: str
    style: str
    outline: str = ""
    box: Box = EVERYWHERE


@functools.cache
def _paint(style: str) -> tuple[frozenset[str], float]:
    """Return a style's colours, and how far its ink can reach past a shape's points."""
    rules = dict(re.findall(r"([\w-]+): ([^;]+)", style))
    fill, stroke = rules.get("fill", "currentColor"), rules.get("stroke", "none")
    width = 0 if stroke == "none" else float(rules.get("stroke-width", 1))
    reach = width * (2 if rules.get("stroke-linejoin") == "miter" else 0.71)
    return frozenset({fill, stroke} - {"none"}), reach + BLUR


def _numbers(*values: float) -> str:
    written = " ".join(f"{value:.2f}".rstrip("0").rstrip(".") for value in values)
    return written.replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


@functools.lru_cache(maxsize=256)
def _shape(path: str) -> tuple[float, float, str, Box]:
    """Return where a path starts, its steps from there, which suit any start, and its box."""
    commands = [
        (letter.lower(), [float(number) for number in numbers.split()])
        for letter, numbers in re.findall(r"([MLQCz])([^MLQCz]*)", path)
    ]
    values = [value for _, numbers in commands for value in numbers]
    xs, ys = values[::2], values[1::2]
    box = left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)

    if "".join(letter for letter, _ in commands) == "mccccccccz":
        x, y, r = (left + right) / 2, (top + bottom) / 2, round((right - left) / 2, 2)
        ends = zip(xs[::3], ys[::3], strict=True)
        if all(abs(hypot(u - x, v - y) - r) < 0.02 for u, v in ends):
            down, up = (_numbers(r, r, 0, 1, 0, 0, side * 2 * r) for side in (1, -1))
            return x, y + r, f"a{up}a{down}z", box

    steps, start = [], values[:2]
    pen = start
    for letter, numbers in commands[1:]:
        steps.append(letter + _numbers(*(v - pen[k % 2] for k, v in enumerate(numbers))))
        pen = numbers[-2:] or start
        start = pen if letter == "m" else start
    return xs[0], ys[0], "".join(steps), box


def _marks(group: Element, clip: str, named: dict[str, Element]) -> list[Mark]:
    """List what a group draws, from the bottom up."""
    marks = []
    for element in group:
        own = element.attrib.get("clip-path", "")
        others = element.attrib.keys() - {"clip-path"}
        style = element.get("style", "")
        if element.tag == "defs":
            continue
        if clip and own:
            marks.append(Mark(element, clip, ""))
        elif element.tag == "g" and not others:
            marks += _marks(element, clip or own, named)
        elif element.tag in ("path", "use") and others <= {"d", "href", "x", "y", "style"}:
            shape = named[element.attrib["href"]] if element.tag == "use" else element
            if shape is not element and shape.get("style", "") not in style:
                style += f"; {shape.get('style')}"
            colours, reach = _paint(style)
            if colours and shape.get("d", "").strip():
                x, y, steps, (left, top, right, bottom) = _shape(shape.attrib["d"])
                dx, dy = float(element.get("x", 0)), float(element.get("y", 0))
                box = left + dx - reach, top + dy - reach, right + dx + reach, bottom + dy + reach
                outline = f"M{_numbers(x + dx, y + dy)}{steps}"
                marks.append(Mark(element, clip or own, style, outline, box))
        else:
            if NO_TURN.fullmatch(element.get("transform", "")):
                del element.attrib["transform"]
            marks.append(Mark(element, clip, style))
    return marks


def _ink(mark: Mark) -> str | None:
    """Name a mark's colour, if it has just one. Marks of one colour look alike in any order."""
    if not mark.outline and (mark.element.tag != "text" or len(mark.element)):
        return None
    colour, *more = _paint(mark.style)[0] or [None]
    return None if more or str(colour).startswith("url") else colour


def _layers(marks: list[Mark]) -> list[list[Mark]]:
    """Put each shape in the lowest layer of its style that leaves the picture as it was."""
    left, top, right, bottom = np.array([mark.box for mark in marks]).reshape(-1, 4).T.copy()
    inks = np.unique([_ink(mark) or str(k) for k, mark in enumerate(marks)], return_inverse=True)[1]
    level = np.zeros(len(marks), int)
    layers: list[list[Mark]] = []
    by_style: dict[tuple[str, str], list[int]] = {}
    for k, mark in enumerate(marks):
        level[k] = len(layers)
        if mark.outline:
            across = (left[:k] < right[k]) & (right[:k] > left[k])
            (touched,) = (across & (top[:k] < bottom[k]) & (bottom[:k] > top[k])).nonzero()
            floor = level[touched[inks[touched] != inks[k]]].max(initial=-1)
            taken = set(level[touched].tolist())
            alike = by_style.setdefault((mark.clip, mark.style), [])
            level[k] = next((n for n in alike if n > floor and n not in taken), len(layers))
            if level[k] == len(layers):
                alike.append(len(layers))
        if level[k] == len(layers):
            layers.append([])
        layers[level[k]].append(mark)
    return layers


def _needed_clip(layer: list[Mark], named: dict[str, Element]) -> str:
    """Return a layer's clip, unless that is a rectangle which cuts nothing off."""
    clip = layer[0].clip
    if not clip or (frame := named[clip[4:-1]].find("rect")) is None:
        return clip
    x, y, width, height = (float(frame.attrib[key]) for key in ("x", "y", "width", "height"))
    boxes = (mark.box for mark in layer)
    inside = all(x <= a and y <= b and c <= x + width and d <= y + height for a, b, c, d in boxes)
    return "" if inside else clip


def _written(layer: list[Mark]) -> str:
    first = layer[0]
    if not first.outline:
        return tostring(first.element, "unicode")
    style = f' style="{first.style.lstrip("; ")}"' if first.style else ""
    return f'<path d="{"".join(mark.outline for mark in layer)}"{style}/>'


def lighten(svg: str) -> str:
    """Return the same picture as a figure of running/figures.py, with its texts in their order."""
    root = fromstring(svg)
    named = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}
    body = ""
    layers = _layers(_marks(root, "", named))
    for clip, alike in itertools.groupby(layers, lambda layer: _needed_clip(layer, named)):
        written = "".join(map(_written, alike))
        body += f'<g clip-path="{clip}">{written}</g>' if clip else written
    used = "".join(
        tostring(element, "unicode")
        for name, element in named.items()
        if re.search(f'{name}[")]', body) and f'id="{name[1:]}"' not in body
    )
    width, height = root.attrib["viewBox"].split()[2:]
    head = f'{svg[: svg.index(">")]} style="aspect-ratio: {width} / {height}">'
    return f"{head}{used and f'<defs>{used}</defs>'}{body}</svg>"


def cached(svgs: list[str], slot: str) -> list[str]:
    """Lighten some figures, unless the cache holds them."""
    inputs = [svgs, cache.file_hashes([Path(__file__)])]
    return cache.remember(f"drawings/{slot}", inputs, lambda: [lighten(svg) for svg in svgs])
