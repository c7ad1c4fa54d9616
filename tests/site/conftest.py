"""A copy of the project with a two-page site, in which tests can plant faults."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from docs.hooks.assets import runtime, web
from docs.hooks.project import CACHE, LANGUAGES, ROOT

LESSON = """\
# Lesson

## Counting

The answer is $6 \\times 7$.

```python
from mlnotes import datasets, linear

answer = 6 * 7
```

<!--pytest-codeblocks:cont-->
```python
print("answer", answer, "homes", len(datasets.houses()["price"]))
print("cost", linear.cost([0], [[1]], [4]))
```
"""


class Project:
    def __init__(self, root):
        self.root = root
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("MLNOTES_")}
        self.environment |= {"PYTHONPATH": str(root), "NO_MKDOCS_2_WARNING": "1"}

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def start(self, *module, output=subprocess.PIPE, **variables):
        return subprocess.Popen(
            [sys.executable, "-m", *module],
            cwd=self.root,
            env=self.environment | variables,
            stdout=output,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )

    def run(self, *module, **variables):
        """Return the exit code and the output of `python -m <module>`."""
        process = self.start(*module, **variables)
        output = process.communicate()[0]
        return process.returncode, output

    def build(self, **variables):
        self.run("docs.hooks.ids")
        return self.run("mkdocs", "build", **variables)


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    root = tmp_path_factory.mktemp("template")
    skip = shutil.ignore_patterns("__pycache__", "node_modules")
    for folder in [
        "mlnotes",
        "data",
        "docs/hooks",
        "docs/i18n",
        "docs/licences",
        "docs/overrides",
        "docs/assets",
        "docs/web",
    ]:
        shutil.copytree(ROOT / folder, root / folder, ignore=skip)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, root)

    # Share what was downloaded.
    web.install(print)
    runtime.copy(tmp_path_factory.mktemp("runtime"))
    try:
        (root / "docs/web/node_modules").symlink_to(web.WEB / "node_modules")
    except OSError:
        if os.name != "nt":
            raise
        pytest.skip("this needs a symbolic link, which Windows allows in Developer Mode")
    for library in ("numpy", "contourpy", "matplotlib", "gymnasium"):
        for kept in (CACHE / "runtime").glob(f"{library}-*"):
            shutil.copytree(kept, root / ".cache/runtime" / kept.name)

    project = Project(root)
    settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    project.write(
        "mkdocs.yml", re.sub(r"(?s)\nnav:.*", "\nnav:\n  - index.md\n  - lesson.md\n", settings)
    )
    for lang in LANGUAGES:
        project.write(f"docs/{lang}/index.md", "# Home\n")
        project.write(f"docs/{lang}/lesson.md", LESSON)
    assert project.run("docs.hooks.ids")[0] == 0
    for command in ("sync", "accept"):
        assert project.run("docs.hooks.translations", command, "docs/en")[0] == 0
    code, output = project.build()
    assert code == 0, output
    shutil.rmtree(root / "site")
    return root


@pytest.fixture
def project(template, tmp_path):
    """The small project, built once already."""
    shutil.copytree(template, tmp_path / "project", symlinks=True)
    return Project(tmp_path / "project")
