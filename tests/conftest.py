import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from docs.hooks.running import frameworks

os.environ["MPLBACKEND"] = "agg"
os.environ.update(frameworks.ENVIRONMENT)


def _reference_folder(variable):
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to the folder that holds these files")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def course():
    """The folder with the 2011 course's exercise data, such as ex1data1.txt."""
    return _reference_folder("MLNOTES_COURSE_DATA")


@pytest.fixture(scope="session")
def nist():
    """The folder with NIST's certified linear regression sets, such as Norris.dat."""
    return _reference_folder("MLNOTES_NIST_DATA")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. MLNOTES_SITE names one that is built already."""
    if os.environ.get("MLNOTES_SITE"):
        return Path(os.environ["MLNOTES_SITE"]).resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
    return folder


@pytest.fixture(scope="session")
def program():
    """Find the first of some programs. With none on PATH, a test skips, or under CI fails."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"this test needs {' or '.join(names)} on PATH")
        return path

    return find
