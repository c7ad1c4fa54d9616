"""Find an interactive figure in the built site, work its controls and read it."""

from itertools import groupby

import numpy as np
import pytest

from docs.hooks import widgets
from tests.browser.widgets.gallery import folder
from tests.browser.widgets.lessons import PLACES

PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",←→↔")


class Card:
    """One figure in a tab, in its gallery, on the page `path`, or on the first that has it."""

    def __init__(self, tab, name, prefix="", wait=True, path=None):
        path = path or next(path for path, figure in PLACES if figure == name)
        address = prefix + folder(path)
        if not tab.url.endswith((f"/notes/{address}", "/gallery.html")):
            tab.goto(address)
        self.name, self.root = name, tab.locator(f'[data-widget="{name}"]').first
        if wait:
            self.show()

    def show(self):
        self.root.evaluate("root => root.scrollIntoView({block: 'center'})")
        self.root.locator("fieldset:not([disabled])").wait_for()

    def set(self, *values):
        """Give the sliders and then the check boxes these values."""
        choices = [choices for choices, _ in widgets.card_of(self.name).sliders.values()]
        positions = [known.index(value) for known, value in zip(choices, values, strict=False)]
        self.root.locator("input").evaluate_all(
            """(inputs, states) => inputs.forEach((input, k) => {
                input[input.type === "range" ? "value" : "checked"] = states[k];
                input.dispatchEvent(new Event("input", {bubbles: true}));
            })""",
            [*positions, *values[len(positions) :]],
        )

    def value(self, slider):
        text = self.root.locator(f"[name={slider}]").get_attribute("aria-valuetext")
        return float(text.translate(PLAIN))

    def readouts(self):
        pairs = "cells => cells.map((cell) => [cell.dataset.readout, cell.textContent])"
        return dict(self.root.locator("[data-readout]").evaluate_all(pairs))

    def note(self):
        return self.root.locator("[data-note]:visible").get_attribute("data-note")

    def notes_along(self, slider):
        """The remarks that a slider passes through from end to end, without repeats."""
        notes = self.root.evaluate(
            """(root, name) => {
                const input = root.querySelector(`[name=${name}]`);
                const moves = Math.min(input.max, 100);
                return Array.from({length: moves + 1}, (_, k) => {
                    input.value = Math.round(k * input.max / moves);
                    input.dispatchEvent(new Event("input", {bubbles: true}));
                    return root.querySelector(".ml-shown").dataset.note;
                });
            }""",
            slider,
        )
        return [note for note, _ in groupby(notes)]

    def quote(self, template):
        """Put the readouts into a template, written as Python prints numbers."""
        shown = {key: text.translate(PLAIN).strip() for key, text in self.readouts().items()}
        return template.format(**shown)

    def assert_shows(self, expected):
        """Every readout is the expected number, rounded to the digits that it shows."""
        shown = self.readouts()
        assert shown.keys() == expected.keys()
        for key, text in shown.items():
            for part, number in zip(text.split(", "), np.atleast_1d(expected[key]), strict=True):
                digits, _, power = part.translate(PLAIN).strip("% ").partition(" × 10")
                unit = 0.01 if "%" in part else 10.0 ** int(power or 0)
                rounding = 0.501 * unit * 10.0 ** -len(digits.partition(".")[2])
                assert float(digits) * unit == pytest.approx(number, abs=rounding), key

    def assert_cases(self, expected, cases):
        """Each case gives the controls' values, and last the remark, or None for any."""
        assert cases
        for *values, note in cases:
            self.set(*values)
            self.assert_shows(expected(*values))
            assert note in (None, self.note()), values

    def pixels(self, shares):
        """The first chart's RGBA at these shares of its width and height, from the bottom left."""
        return self.root.locator("canvas").first.evaluate(
            """(canvas, shares) => shares.map(([u, v]) => {
                const [x, y] = [56 + u * (canvas.width - 70), 10 + (1 - v) * (canvas.height - 54)];
                return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
            })""",
            shares.tolist(),
        )

    def picture(self):
        return self.root.locator("canvas").first.evaluate("canvas => canvas.toDataURL()")
