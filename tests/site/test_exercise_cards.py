import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from docs.hooks import cache, pages
from docs.hooks.assets import downloads, runtime, search
from docs.hooks.directives import exercises
from docs.hooks.project import LANGUAGES, BuildError
from mlnotes import exercises as grader


def parse(text, lang="en"):
    return pages.parse(f"# Title\n\n{text}", lang, "chapter/lesson.md")


@pytest.mark.parametrize(
    ("directive", "message"),
    [
        ("linear.cots", "Did you mean 'linear.cost'"),
        ("linear.cost without y", "No exercise is named"),
        ("logistic.sigmoid without lam", "has no lam"),
    ],
)
def test_a_wrong_directive_names_the_page(directive, message):
    page = parse(f"<!--exercise: {directive}-->")
    with pytest.raises(BuildError, match=f"docs/en/chapter/lesson.md:3: .*{message}"):
        exercises.card(page, page.parts[-1], "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_exercise_runs_in_a_notebook_and_binds_only_its_own_name(lang, capsys):
    for name in grader.names():
        page = parse(f"<!--exercise: {name}-->", lang)
        _, (_, starter), (_, check), _ = exercises.cells(page, page.parts[-1])
        names, function = {}, name.rpartition(".")[2]
        exec(f"{starter}\n{check}", names)
        assert names.keys() == {"__builtins__", "np", "mlnotes", f"my_{function}"}
        printed, blank = capsys.readouterr().out, grader.sources.starts_blank(name)
        assert printed.startswith("✗")
        assert (grader.texts.messages(lang)["not_written"] in printed) == blank
        exec(f"{grader.solution(name)}\nmy_{function} = {function}\n{check}", names)
        assert capsys.readouterr().out.startswith("✓")


def test_a_download_runs_past_an_unsolved_exercise(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    page = parse(
        "```python\ngradient, descent_step, my_descent_step = 1, 2, 3\n```\n\n"
        "<!--exercise: linear.descent_step-->\n\n"
        "```python\nprint(gradient + descent_step + my_descent_step)\n```\n",
        "ko",
    )
    for name, text in downloads.files(page).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", tmp_path / "lesson.py"]
    printed = subprocess.check_output(command, encoding="utf-8")
    assert "아직 함수를 작성하지 않았습니다" in printed and printed.endswith("\n6\n")
    cells = json.loads((tmp_path / "lesson.ipynb").read_bytes())["cells"]
    assert [cell["cell_type"] for cell in cells[-5:-1]] == ["markdown", "code", "code", "markdown"]
    assert "연습 문제" in cells[-5]["source"][0]
    task, solution = ("".join(cells[at]["source"]) for at in (-5, -2))
    assert (
        r"$\theta_j - \alpha \frac{" in task and "def my_descent_step_(X, y, w, b, alpha)" in task
    )
    assert "return theta - alpha *" in solution and "return w - alpha *" in solution


def test_a_card_typesets_its_formulas_and_search_finds_only_its_solution():
    page = parse("<!--exercise: linear.gradient without lam-->")
    html = exercises.card(page, page.parts[-1], "en", "../../")
    assert 'class="katex"' in html and "$" not in html
    assert 'href="../../source/linear.html#gradient"' in html
    (found,) = search.sections(html, "en")
    assert "grad = X.T @ errors / m" in found["aside"] and "dj_dw" in found["aside"]
    assert not re.search("Hint|NotImplemented|Write", " ".join(found.values()))


def test_a_wheel_is_cached_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (tmp_path / "maker.py").write_text(
        "import pathlib, sys\nfolder = pathlib.Path(sys.argv[-1])\nfolder.mkdir()\n"
        "(folder / 'a.whl').write_text(sys.argv[1])\nsys.exit(sys.argv[1] == 'half')"
    )
    with pytest.raises(BuildError, match="maker half failed"):
        runtime._wheel("slot", ["maker", "half"])
    with ThreadPoolExecutor() as pool:
        wheels = list(pool.map(runtime._wheel, ["slot"] * 3, [["maker", "whole"]] * 3))
    wheels.append(runtime._wheel("slot", ["maker", "again"]))
    assert [wheel.read_text() for wheel in wheels] == ["whole"] * 4
    assert [path.name for path in (tmp_path / "runtime").iterdir()] == ["slot"]
