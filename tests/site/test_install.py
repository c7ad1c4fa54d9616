"""The package, installed outside the checkout, runs a lesson with its data."""

import importlib.metadata
import os
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from docs.hooks import pages
from docs.hooks.project import ROOT


def run(*command, cwd, **variables):
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"}
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT | variables, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {"MPLBACKEND": "agg"}
INSTALL = ["pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    for name in ("mlnotes", "data"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "docs/hooks").mkdir(parents=True)
    for name in ("pyproject.toml", "README.md", "LICENSE", "docs/hooks/editable.py"):
        shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    return str(next(source.glob("dist/*.whl")))


def sdist(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", cwd=source)
    return str(next(source.glob("dist/*.tar.gz")))


def git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [wheel, sdist, git_url])
def test_an_installed_package_runs_a_lesson(requirement, source, tmp_path):
    target = tmp_path / "installed"
    run(sys.executable, "-m", *INSTALL, "--target", target, requirement(source), cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)

    lesson = pages.read("en", "linear-regression/model-representation.md")
    code = "".join(part.body for part in lesson.of_kind("python"))
    code += "for name in datasets.__all__: getattr(datasets, name)()\nprint(datasets.__file__)"
    output = run(sys.executable, "-c", code, cwd=target)
    assert "[ 13.86 138.55]" in output
    assert str(target) in output

    (installed,) = importlib.metadata.distributions(path=[str(target)])
    needs = [Requirement(line) for line in installed.requires]
    assert {need.name for need in needs if not need.marker} == {"numpy", "scipy", "matplotlib"}
    assert {path.name.partition("-")[0] for path in target.iterdir()} == {"mlnotes"}


@pytest.mark.parametrize("name", ["notes", "바탕 화면's 机器学习"])
def test_a_clone_is_found_in_a_folder_of_any_name_under_any_locale(name, source, tmp_path):
    clone, target = source.rename(tmp_path / name), tmp_path / "installed"
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel:editable", cwd=clone)
    run(sys.executable, "-m", *INSTALL, "--target", target, *clone.glob("dist/*"), cwd=tmp_path)
    code = "import importlib.util, site; site.addsitedir('installed')\n"
    code += "print(importlib.util.find_spec('mlnotes').origin)"
    # As on Windows: any file name works, but the locale's encoding is not UTF-8.
    found = run(sys.executable, "-S", "-c", code, cwd=tmp_path, LC_ALL="C", PYTHONUTF8="1")
    assert (clone / "mlnotes/__init__.py").samefile(found.strip())
    assert next(target.glob("*.pth")).read_bytes().isascii()
