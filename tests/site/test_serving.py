"""After any edits, `mkdocs serve` has the files of a fresh build, and it remakes few pages."""

import contextlib
import shutil
import socket
import time
import urllib.request

import pytest

from docs.hooks.project import LANGUAGES

LESSON = "docs/en/lesson.md"
# The problem's mistakes link to two sections of this page, by their headings.
COST = "linear-regression/cost-function.md"
SECTIONS = "# Cost\n\n## Far off {#how-far-off-is-a-line}\n\n## Bowl {#two-parameters-a-bowl}\n"
PROBLEM = "\n<!--problem: typical-error-from-cost #counting-->\n"
QUIZ = "\n<!--quiz: 0a0a0a0a-->\nWhy?\n\n- [x] So\n  > Yes.\n- [ ] No\n  > No.\n"
BLOCK = "\n<!--id: 0b0b0b0b-->\n```python\nprint(7**7)\n```\n"


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


class Server:
    def __init__(self, project, folder):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.address = f"127.0.0.1:{free.getsockname()[1]}"
        self.project, self.folder, self.log = project, folder, folder / "log"
        with self.log.open("w") as log:
            command = ("mkdocs", "serve", "--dev-addr", self.address)
            self.process = project.start(*command, output=log, TMPDIR=str(folder))

    def said(self, words):
        return self.log.read_text(encoding="utf-8").count(words)

    def wait_until(self, condition, describe=str):
        deadline = time.monotonic() + 120
        while True:
            with contextlib.suppress(OSError):  # it is starting, or replacing its files
                if condition():
                    return
            alive = self.process.poll() is None and time.monotonic() < deadline
            assert alive, f"{describe()}\n{self.log.read_text(encoding='utf-8')}"
            time.sleep(0.1)

    def get(self, page):
        # After a failed build, the server answers nothing until one succeeds.
        with urllib.request.urlopen(f"http://{self.address}/{page}", timeout=5) as response:
            return response.read().decode()

    def shows(self, text, page="lesson/"):
        self.wait_until(lambda: text in self.get(page), lambda: f"{page} lacks {text!r}")

    @contextlib.contextmanager
    def failing(self, words):
        before = self.said(words)
        yield
        self.wait_until(lambda: self.said(words) > before)

    def equals_a_fresh_build(self):
        address = f"http://{self.address}/"
        code, output = self.project.run("mkdocs", "build", "--no-strict", SITE_URL=address)
        assert code == 0, output
        fresh = contents(self.project.root / "site")
        # A preview alone cannot be saved for offline use.
        del fresh["assets/offline/files.json"]
        fresh["assets/offline/release.json"] = b'{"preview":true}'

        def differences():
            served = contents(next(self.folder.glob("mkdocs_*")))
            return [name for name in served | fresh if served.get(name) != fresh.get(name)]

        self.wait_until(lambda: not differences(), differences)


@pytest.fixture
def server(project, tmp_path):
    project.append("mkdocs.yml", f"  - Trees:\n      - {COST}\n")
    for lang in LANGUAGES:
        project.write(f"docs/{lang}/{COST}", SECTIONS)
        project.append(f"docs/{lang}/lesson.md", PROBLEM + QUIZ)
    project.replace("docs/ko/lesson.md", "# Lesson", "# 수업")
    (tmp_path / "served").mkdir()
    server = Server(project, tmp_path / "served")
    try:
        server.shows("answer 42 homes 932\ncost 8.0")
        yield server
    finally:
        server.process.kill()
        server.process.wait()


def test_saved_pages_alone_are_made_again(project, server, tmp_path):
    project.replace(LESSON, "The answer is", "So we get")
    project.replace("docs/zh/lesson.md", "The answer is", "答案是")
    server.shows("答案是", "zh/lesson/")
    project.replace(LESSON, "6 * 7", "6 * 8")
    server.shows("answer 48", "ko/lesson/")
    # Another page quotes these headings.
    project.replace(f"docs/en/{COST}", "## Bowl", "## Basin")
    project.replace(f"docs/ko/{COST}", "## Bowl", "## 그릇")
    server.shows("그릇", "ko/lesson/")
    server.equals_a_fresh_build()

    # The translations fall behind, a quiz goes, and a page gains downloads.
    project.replace(LESSON, QUIZ, "\n## New\n\n<!--source: linear.cost-->\n")
    project.append(f"docs/en/{COST}", BLOCK)
    server.shows('id="new"', "ko/lesson/")
    server.shows("823543", "zh/linear-regression/cost-function/")

    # One page is saved while another's code fails, and then while the code is still running.
    with server.failing("ZeroDivisionError"):
        project.replace(LESSON, "6 * 8", "6 / 0")
    with server.failing("ZeroDivisionError"):
        project.replace(f"docs/en/{COST}", BLOCK, "\nNo code.\n")
    started, go = tmp_path / "started", tmp_path / "go"
    pause = (
        f"open({str(started)!r}, 'w').close()\nimport os, time\n"
        f"while not os.path.exists({str(go)!r}):\n    time.sleep(0.05)"
    )
    project.replace(LESSON, "answer = 6 / 0", f"{pause}\nanswer = 6 * 9")
    server.wait_until(started.exists)
    project.replace(f"docs/en/{COST}", "## Basin", "## Valley")
    go.touch()
    server.shows("Valley")
    server.equals_a_fresh_build()
    assert server.said("Building 'en' documentation") == 1


def test_any_other_change_rebuilds_everything(project, server):
    project.replace(f"docs/ko/{COST}", "# Cost", "# 비용")
    server.shows("비용", "ko/lesson/")
    project.replace("mlnotes/linear.py", "errors / (2 * m)", "errors / (4 * m)")
    server.shows("cost 4.0", "ko/lesson/")

    # A whole build fails in a later language.
    with server.failing("KaTeX"):
        project.append("docs/zh/index.md", "\n$\\nosuch$\n")
        project.replace("mkdocs.yml", "site_name: mlnotes", "site_name: Renamed")
    project.append("data/houses.csv", project.read("data/houses.csv").splitlines()[-1] + "\n")
    project.append("docs/web/src/styles/site.css", ".planted { color: red }\n")
    project.replace("docs/overrides/main.html", "{% block scripts %}", "{% block scripts %}<hr>")
    project.replace("docs/i18n/en/interface/page.yml", "Source of", "Code of")
    project.replace("docs/i18n/en/glossary.yml", "cost function", "price function")
    (project.root / f"docs/ko/{COST}").unlink()
    project.write("docs/en/added.md", "# Added\n")
    for lang in LANGUAGES:
        (project.root / f"docs/{lang}/lesson.md").rename(project.root / f"docs/{lang}/moved.md")
    project.replace("mkdocs.yml", "- lesson.md", "- moved.md")
    project.write("docs/zh/index.md", "# 首页\n")
    server.shows("homes 933", "moved/")
    server.shows("首页", "zh/moved/")

    project.append("docs/en/moved.md", "\nMore prose.\n")
    server.shows("More prose.", "moved/")
    for kept in (project.root / ".cache").iterdir():
        if kept.name not in ("runtime", "templates"):
            shutil.rmtree(kept)
    server.equals_a_fresh_build()
