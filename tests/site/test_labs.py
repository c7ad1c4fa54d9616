"""Every lab's downloads run on the functions that are written in them."""

import json
import re
import subprocess
import sys

import pytest

from docs.hooks import cache, pages
from docs.hooks.assets import downloads
from docs.hooks.directives import lab_cells
from docs.hooks.project import BuildError, page_paths
from mlnotes import exercises
from tests.site.learner import ADMISSIONS, HOUSES, run_notebook

ENGLISH = {path: pages.read("en", path) for path in page_paths()}
LABS = [path for path, page in ENGLISH.items() if lab_cells.has_lab(page)]
HOUSE_LAB, ADMISSIONS_LAB = "labs/house-prices.md", "labs/admissions-and-chips.md"
GRADIENT, STEP = "linear.gradient without lam", "linear.descent_step"


def directives(path):
    return [part.body for part in ENGLISH[path].of_kind("exercise")]


def solution(directive, notation="theta"):
    name = directive.removesuffix(" without lam")
    return exercises.solution(name, name == directive, notation)


@pytest.fixture
def download(tmp_path, monkeypatch):
    """Return a lab's notebook, with some answers typed over its starters."""
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.chdir(tmp_path)

    def notebook(path, answers, lang="en"):
        files = downloads.files(pages.read(lang, path))
        found = json.loads(next(text for name, text in files.items() if name.endswith(".ipynb")))
        code = [cell for cell in found["cells"] if cell["cell_type"] == "code"]
        starters = [code[at - 1] for at, c in enumerate(code) if "lab.use(" in "".join(c["source"])]
        for directive, cell in zip(directives(path), starters, strict=True):
            cell["source"] = answers.get(directive, cell["source"])
        return found

    return notebook


def misses(printed):
    return [line.partition(":")[0] for line in printed.splitlines() if line.startswith("✗")]


@pytest.mark.parametrize(
    ("path", "notation"),
    [*((path, "theta") for path in LABS), (HOUSE_LAB, "wb"), (ADMISSIONS_LAB, "wb")],
)
def test_the_solutions_tick_every_checkpoint_and_leave_the_task_open(download, path, notation):
    printed = run_notebook(download(path, {d: solution(d, notation) for d in directives(path)}))
    assert misses(printed) == ["✗ Not there yet"]
    assert printed.count("The steps below use your") == len(directives(path))
    assert re.search("(?m)^✓ .* = ", printed)
    assert "○" not in printed and "with our" not in printed and "standing in" not in printed


@pytest.mark.parametrize("path", LABS)
def test_a_lab_asks_for_a_function_that_no_lesson_does(path):
    taught = {d for other, page in ENGLISH.items() if not page.is_lab for d in directives(other)}
    assert [d for d in directives(path) if d not in taught and "_lab." in d]


@pytest.mark.filterwarnings("ignore:BFGS stopped short", "ignore::RuntimeWarning")
@pytest.mark.parametrize(("path", "answers"), [(HOUSE_LAB, HOUSES), (ADMISSIONS_LAB, ADMISSIONS)])
def test_a_learners_own_style_drives_the_notebook(download, path, answers):
    printed = run_notebook(download(path, answers))
    assert misses(printed) == ["✗ Not there yet"]
    assert printed.count("The steps below use your") == len(answers)


def test_a_step_in_w_and_b_calls_the_readers_gradient(download):
    wrong = re.sub(r"return (.*), (.*)", r"return \1 / 2, \2 / 2", solution(GRADIENT, "wb"))
    printed = run_notebook(download(HOUSE_LAB, {GRADIENT: wrong, STEP: solution(STEP, "wb")}))
    assert "✗ θ = " in printed and "Look at your gradient" in printed


def test_a_mistake_reaches_later_steps_in_the_readers_language(download):
    # The step's solution imports our gradient.
    answers = {GRADIENT: solution(GRADIENT).replace("/ m", "/ m / 2"), STEP: solution(STEP)}
    printed = run_notebook(download(HOUSE_LAB, answers, "zh"))
    assert re.search(
        r"✗ θ = .*正确的值是 \(20.9178, 134.8696\)。\n  请检查你写的 gradient", printed
    )
    assert "○ J(0, 0) = 39008.87" in printed
    assert "其中尚未通过的：gradient" in printed


def test_the_script_runs_as_it_is_downloaded(tmp_path):
    script = tmp_path / "house-prices.py"
    script.write_text(downloads.files(ENGLISH[HOUSE_LAB])[script.name], encoding="utf-8")
    command = [sys.executable, "-X", "utf8", script]
    printed = subprocess.check_output(command, encoding="utf-8", stderr=subprocess.DEVNULL)
    assert printed.count("stands in until you write yours") == len(directives(HOUSE_LAB))
    assert misses(printed) == ["✗ Not there yet"] and "✓" not in printed


def test_an_exercise_with_no_stand_in_fails_the_build():
    text = "# Lab\n\n```python\nlab = Lab()\n```\n\n<!--exercise: linear.cost without lam-->\n"
    with pytest.raises(BuildError, match=r'lab.md:7: .*cost = lab.stand_in\("linear.cost"\)'):
        lab_cells.check(pages.parse(text, "en", "lab.md"))
