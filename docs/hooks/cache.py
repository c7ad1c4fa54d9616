"""Results kept within a build, and between builds. Deleting the .cache folder is always safe."""

import functools
import hashlib
import json
import tempfile
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from docs.hooks.project import CACHE, ROOT

Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")

_this_build: dict[object, Any] | None = None


def begin_build() -> None:
    """Forget what `per_build` has kept. Until the first call, as in tests, it keeps nothing."""
    global _this_build
    _this_build = {}


def per_build(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """Keep results until the next whole build, which follows a change to any file but a page."""

    @functools.wraps(function)
    def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        if _this_build is None:
            return function(*args, **kwargs)
        key = (function, args, *kwargs.items())
        if key not in _this_build:
            _this_build[key] = function(*args, **kwargs)
        return _this_build[key]

    return kept


@per_build
def content(path: Path) -> bytes:
    """Read a file, so that its hash and what is made from it agree even if it is being edited."""
    return path.read_bytes()


def digest(value: Any) -> str:
    """Hash anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def current_hashes(
    paths: Iterable[Path], read: Callable[[Path], bytes] = Path.read_bytes
) -> dict[str, str]:
    """Hash the files among `paths`, by their place in the project, as they are now."""
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(read(path)).hexdigest()[:16]
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def file_hashes(paths: Iterable[Path]) -> dict[str, str]:
    """Hash files as this build first saw them."""
    return current_hashes(paths, content)


@per_build
def package_hashes() -> dict[str, str]:
    """Hash the files of the package and of its data."""
    return file_hashes([*(ROOT / "mlnotes").rglob("*"), *(ROOT / "data").rglob("*")])


def load(slot: str) -> Any:
    """Return what a slot holds, or None."""
    try:
        return json.loads((CACHE / f"{slot}.json").read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def store(slot: str, value: Any) -> None:
    """Replace a slot in one step, so that an interrupted build leaves the old entry whole."""
    path = CACHE / f"{slot}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid.uuid4().hex}.tmp")
    draft.write_text(json.dumps(value), encoding="utf-8")
    draft.replace(path)


def remember(slot: str, inputs: Any, compute: Callable[[], Value]) -> Value:
    """Return `compute()`, unless the slot already holds the result for the same inputs."""
    key, entry = digest(inputs), load(slot)
    if entry is None or entry["key"] != key:
        entry = {"key": key, "value": compute()}
        store(slot, entry)
    return entry["value"]


def folder(slot: str, make: Callable[[Path], object]) -> Path:
    """Return a slot's folder. If it is missing, `make` creates it at the path that it is given."""
    path = CACHE / slot
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears whole or not at all, whoever else is building.
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, "draft")
            make(draft)
            try:
                draft.rename(path)
            except OSError:
                if not path.exists():
                    raise
    return path
