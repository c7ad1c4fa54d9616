"""Python for the browser: Pyodide from npm, NumPy, mlnotes and the optional libraries."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from docs.hooks import cache
from docs.hooks.assets import libraries, web
from docs.hooks.project import ROOT, BuildError

NUMPY = "numpy==2.6.0"
PYODIDE = web.WEB / "node_modules/pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def _wheel(slot: str, command: list[str]) -> Path:
    """Return the wheel that `python -m <command> -d <folder>` makes, running it only once."""

    def make(folder: Path) -> None:
        done = subprocess.run(
            [sys.executable, "-m", *command, "-d", folder],
            cwd=ROOT,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise BuildError(f"python -m {' '.join(command)} failed:\n{done.stderr}")

    return next(cache.folder(f"runtime/{slot}", make).glob("*.whl"))


def _download(requirement: str, info: dict[str, str]) -> Path:
    command = ["pip", "download", requirement, "--no-deps", "--only-binary=:all:"]
    command += ["--python-version", info["python"]]
    command += ["--platform", f"pyemscripten_{info['abi_version']}_{info['arch']}"]
    return _wheel(f"{requirement.partition('=')[0]}-{cache.digest(command)}", command)


def _mlnotes() -> Path:
    sources = [ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE")]
    sources += [*(ROOT / "mlnotes").rglob("*"), *(ROOT / "data").rglob("*")]
    slot = f"mlnotes-{cache.digest(cache.current_hashes(sources))}"
    return _wheel(slot, ["hatchling", "build", "-t", "wheel"])


def copy_wheel(site: Path) -> None:
    """Put the package where readers fetch it, at an address that outlasts changes to its code."""
    shutil.copy(_mlnotes(), site)


def copy(destination: Path) -> None:
    """Write the runtime and its manifest.json. A file's folder is renamed when the file changes."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]

    def publish(files: list[Path], folder: str = "") -> dict[str, int]:
        """Copy files, and return their sizes by address."""
        names = {f"{folder or file.parent.name}/{file.name}": file for file in files}
        for name, source in names.items():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, destination / name)
        return {name: source.stat().st_size for name, source in names.items()}

    sizes = publish([PYODIDE / name for name in PYODIDE_FILES], f"pyodide-{version}")
    sizes |= publish([_download(NUMPY, info), _mlnotes()])
    optional = libraries.archives(lambda requirement: _download(requirement, info))
    on_demand = {words: publish(files) for words, files in optional.items()}
    manifest = json.dumps({"info": info, "sizes": sizes, "libraries": on_demand})
    (destination / "manifest.json").write_text(manifest, encoding="utf-8")
