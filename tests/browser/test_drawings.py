"""A lightened figure looks like the one that matplotlib wrote."""

import io
import re

import matplotlib.pyplot as plt
import numpy as np
import pytest
from PIL import Image

from docs.hooks import drawings
from docs.hooks.running import figures
from mlnotes import plots

STYLE = "color: #123; --ml-paper: #fed; fill: currentColor; stroke-linejoin: round; width: 640px"


def faint_points(ax, rng):
    ax.scatter(*rng.normal(size=(2, 1200)), s=14, alpha=0.3, linewidths=0)


def classes_with_a_legend(ax, rng):
    plots.classes(ax, rng.normal(size=(600, 2)), rng.integers(4, size=600), ["a", "b", "<c>", "&"])


def a_colour_for_each_point(ax, rng):
    ax.scatter(*rng.normal(size=(2, 500)), c=rng.integers(3, size=500), s=60)


def rims_and_sizes(ax, rng):
    ax.scatter(*rng.normal(size=(2, 200)), s=rng.uniform(5, 300, 200), edgecolors="white")
    ax.plot(*rng.normal(size=(2, 40)), "s--", markeredgecolor="black", alpha=0.6)


def contours(ax, rng):
    heights = rng.normal(size=(6, 6))
    ax.contourf(heights, alpha=0.4)
    ax.clabel(ax.contour(heights, [-9, -1, 0, 1], colors="black"))


def images(ax, rng):
    ax.figure.colorbar(ax.imshow(rng.random((5, 5))), label=r"$\theta^2$")
    ax.plot([0, 3, 9], [0, 3, 1], "wo-")
    ax.set_xlim(0, 4)


def bars_and_hatches(ax, rng):
    ax.hist(rng.normal(size=300), 40, alpha=0.5, label="plain")
    ax.hist(rng.normal(size=300), 9, alpha=0.5, hatch="//", edgecolor="black", label="hatched")
    ax.grid()
    ax.legend()


def clipping(ax, rng):
    disc = plt.Circle((0, 0), 0.8, transform=ax.transData)
    ax.scatter(*rng.normal(size=(2, 300)), s=200, alpha=0.5)
    ax.scatter(*rng.normal(size=(2, 300)), marker="x").set_clip_path(disc)
    ax.set(xlim=(-1, 1), ylim=(-1, 1))


def arrows_and_covered_text(ax, rng):
    ax.quiver(*rng.normal(size=(4, 30)))
    ax.text(0, 0, "under", size=30, zorder=0, color="red")
    ax.annotate("a\nb", (0, 0), (1, 1), arrowprops={"arrowstyle": "->"}, bbox={"color": "white"})
    ax.add_patch(plt.Circle((0, 0), 0.5, fill=False, linestyle="--", linewidth=3))
    ax.add_patch(plt.Circle((0.3, 0), 0.2))


def round_dashes(ax, rng):
    ax.scatter(*rng.normal(size=(2, 9)), s=900, facecolors="none", edgecolors="k", linestyles="--")


def nothing(ax, rng):
    ax.axis("off")


def drawn(draw):
    ax = plots.axes("x", "y", "A title")
    draw(ax, np.random.default_rng(0))
    svg = figures.draw(ax.figure, "figure", "en", {})[0]
    plt.close(ax.figure)
    return svg


@pytest.fixture(scope="module")
def look(browser):
    """Return an SVG's pixels and texts."""
    with browser.new_context(viewport={"width": 660, "height": 500}) as context:
        tab = context.new_page()

        def look_at(svg):
            tab.set_content(f'<div style="{STYLE}">{svg}</div>')
            pixels = Image.open(io.BytesIO(tab.screenshot())).convert("RGB").reduce(2)
            return np.asarray(pixels, int), tab.locator("text").all_text_contents()

        yield look_at


@pytest.mark.parametrize(
    "draw",
    [
        *(faint_points, classes_with_a_legend, a_colour_for_each_point, rims_and_sizes, contours),
        *(images, bars_and_hatches, clipping, arrows_and_covered_text, round_dashes, nothing),
    ],
)
def test_a_lightened_figure_looks_the_same(look, draw):
    svg = drawn(draw)
    (before, texts), (after, kept) = look(svg), look(drawings.lighten(svg))
    assert kept == texts
    # Edges are smoothed a little differently in a long path, most of all where lines cross.
    assert np.abs(after - before).max() <= 60
    assert np.abs(after - before).mean() < 0.3


def test_the_comparison_would_see_points_merged_where_they_overlap(look, monkeypatch):
    svg = drawn(faint_points)
    monkeypatch.setattr(drawings, "_paint", lambda style: ({"blue"}, -9))
    assert np.abs(look(drawings.lighten(svg))[0] - look(svg)[0]).max() > 80


@pytest.mark.parametrize("draw", [faint_points, classes_with_a_legend])
def test_hundreds_of_points_take_few_elements(draw):
    assert len(re.findall(r"<\w", drawings.lighten(drawn(draw)))) < 100
