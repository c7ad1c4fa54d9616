"""Pack the libraries that the page's Python fetches only when some code needs them."""

import importlib.metadata
import json
import re
import zipfile
from collections.abc import Callable
from pathlib import Path

from docs.hooks import cache
from docs.hooks.assets import fonts, web
from docs.hooks.languages import labels
from docs.hooks.project import ROOT

SOURCES = web.WEB / "src/libraries"
STANDINS = SOURCES / "standins"
# The build's own modules that draw a figure in the page too.
SHARED = ("docs/hooks/running/figures.py", "docs/hooks/languages/lookup.py")
UNUSED = re.compile(
    r"\.(so|pyd|dll|dylib|pyc|pyi|png|xml)$|^\.\.|\.libs/|\.dist-info/(?!(?i:licen[cs]e))"
    r"|/(tests|testing|sphinxext|sample_data|images|afm|pdfcorefonts|plot_directive)/"
    r"|^matplotlib/backends/(?!__init__|registry|backend_svg)"
    r"|^gymnasium/envs/.*/(assets|font|img)/"
)

Files = dict[str, bytes]


def _installed(distributions: list[str]) -> Files:
    """Read the Python, data and licences of packages in the build's own environment."""
    return {
        file.as_posix(): (
            fonts.measurements(Path(file.locate())) if file.suffix == ".ttf" else file.read_binary()
        )
        for name in distributions
        for file in importlib.metadata.files(name) or []
        if not UNUSED.search(file.as_posix())
    }


def _archive(name: str, inputs: object, read: Callable[[], Files]) -> Path:
    def make(folder: Path) -> None:
        folder.mkdir()
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            for path, content in sorted(read().items()):
                archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)

    recipe = cache.file_hashes([Path(__file__), Path(fonts.__file__)])
    return cache.folder(f"runtime/{name}-{cache.digest([inputs, recipe])}", make) / f"{name}.zip"


def _packages(*names: str, ours: tuple[str, ...] = ()) -> Path:
    versions = {name: importlib.metadata.version(name) for name in names}
    added = {name: (SOURCES / name).read_bytes() for name in ours}
    inputs = [versions, cache.file_hashes(SOURCES / name for name in ours)]
    return _archive(names[0], inputs, lambda: _installed([*names]) | added)


def _figures() -> Path:
    """Our part of plotting: the stand-ins, the backend and the translations of labels."""
    paths = {file.relative_to(STANDINS).as_posix(): file for file in STANDINS.rglob("*.py")}
    paths |= {name: ROOT / name for name in SHARED}
    paths |= {name: SOURCES / name for name in ("page_backend.py", "matplotlibrc")}
    known = labels.read()

    def read() -> Files:
        files = {name: cache.content(file) for name, file in paths.items()}
        return files | {"page_labels.json": json.dumps(known).encode()}

    return _archive("figures", [cache.file_hashes(paths.values()), known], read)


def archives(wheel: Callable[[str], Path]) -> dict[str, list[Path]]:
    """Return what to unpack for code that has one of some words, which | separates.

    `wheel` fetches a WebAssembly wheel from PyPI.
    """
    return {
        "matplotlib|mpl_toolkits|pylab|plots|diagrams": [
            _packages("matplotlib", "cycler", "packaging", "pyparsing", "python-dateutil"),
            wheel("contourpy==1.4.0"),
            _figures(),
        ],
        "gymnasium": [
            _packages(
                "gymnasium",
                "cloudpickle",
                "farama-notifications",
                "typing-extensions",
                ours=("_multiprocessing.py",),
            )
        ],
    }
