"""Code runs once, and runs again exactly when something that it used has changed."""

import os
import signal
import time

import pytest

from docs.hooks.project import LANGUAGES, TRANSLATIONS


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.2)


def test_three_languages_run_the_code_once_and_a_rebuild_not_at_all(project, tmp_path):
    tally = tmp_path / "tally"
    code = (
        f"\n```python\nwith open({str(tally)!r}, 'a') as f:\n    f.write('x')\nprint(7**7)\n```\n"
    )
    for lang in LANGUAGES:
        project.append(f"docs/{lang}/lesson.md", code)
    status, output = project.build()
    assert (status, "[1/1] ran lesson.md" in output) == (0, True)
    assert all("823543" in project.read(f"site/{p}lesson/index.html") for p in ("", "ko/", "zh/"))

    project.append("docs/en/lesson.md", "\nMore prose.\n")
    project.append("mlnotes/svm.py", "\n# The page does not import this module.\n")
    assert project.build(MLNOTES_LANG="en")[0] == 0
    assert tally.read_text() == "x"


def test_a_changed_label_redraws_the_figure_in_that_language(project):
    figure = (
        "\n```python\nimport matplotlib.pyplot as plt\nfrom mlnotes import plots\n"
        "plots.axes('Week 3').set_xticks([0.5], ['Week 4'])\n"
        "plt.show()\n```\n<!--figure: A <b>-->\n"
    )
    for lang in LANGUAGES:
        project.append(f"docs/{lang}/lesson.md", figure)
    for lang in TRANSLATIONS:
        project.write(f"docs/i18n/{lang}/labels/lesson.yml", '"Week {}": "第{}周"')
    for korean in ("{}주", "{}주차"):
        project.write("docs/i18n/ko/labels/lesson.yml", f'"Week {{}}": "{korean}"')
        assert project.build()[0] == 0
        assert f">{korean.format(3)}<" in project.read("site/ko/lesson/index.html")
    assert ">第4周<" in project.read("site/zh/lesson/index.html")
    english = project.read("site/lesson/index.html")
    assert ">Week 3<" in english
    assert 'aria-label="A &lt;b&gt;"' in english


@pytest.mark.skipif(os.name == "nt", reason="kills a POSIX process group")
def test_an_interrupted_build_leaves_no_bad_entry(project, tmp_path):
    started, go = tmp_path / "started", tmp_path / "go"
    project.append(
        "docs/en/lesson.md",
        f"\n```python\nfrom pathlib import Path\nprint('first half')\n"
        f"Path({str(started)!r}).touch()\n"
        f"while not Path({str(go)!r}).exists():\n    pass\nprint('second half')\n```\n",
    )
    build = project.start("mkdocs", "build")
    wait_until(started.exists)
    os.killpg(build.pid, signal.SIGKILL)
    build.communicate()

    go.touch()
    assert project.build(MLNOTES_LANG="en")[0] == 0
    assert "first half\nsecond half" in project.read("site/lesson/index.html")
