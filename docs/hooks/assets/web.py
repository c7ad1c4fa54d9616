"""Install the npm packages, and bundle the site's scripts and styles."""

import atexit
import functools
import json
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from docs.hooks import cache
from docs.hooks.project import DOCS, BuildError

WEB = DOCS / "web"
OLDEST_NODE = int(json.loads((WEB / "package.json").read_bytes())["engines"]["node"].lstrip(">="))


def _needs_node(found: str) -> BuildError:
    return BuildError(
        f"Building the site needs Node.js {OLDEST_NODE} or later, with npm, but {found}. "
        "Install it, and open a new terminal."
    )


def _find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise _needs_node(f"{program} is not on PATH")
    return path


def _run(program: str, *arguments: str, stdin: str = "") -> str:
    done = subprocess.run(
        [_find(program), *arguments], cwd=WEB, input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BuildError(f"{program} {arguments[0]} failed in docs/web:\n{done.stderr}")
    return done.stdout


def node(script: str, *arguments: str, stdin: str = "") -> str:
    """Run one of the scripts in docs/web, and return what it prints."""
    return _run("node", script, *arguments, stdin=stdin)


@functools.cache
def _started(script: str, version: str) -> subprocess.Popen[str]:
    pipe = subprocess.PIPE
    command = [_find("node"), script]
    process = subprocess.Popen(command, cwd=WEB, stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(process.__exit__, None, None, None)  # which closes its input, and so ends it
    return process


def ask(script: str, version: str, question: Any) -> Any:
    """Send a line of JSON to a script that answers each with another. One process serves all.

    A new `version` starts a new process.
    """
    process = _started(script, version)
    assert process.stdin and process.stdout
    try:
        print(json.dumps(question), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())
    except (OSError, ValueError):
        _started.cache_clear()
        raise BuildError(f"node {script} failed in docs/web.") from None


def install(progress: Callable[[str], None]) -> None:
    """Install the npm packages, unless the locked versions are there already."""
    version = _run("node", "--version").strip()
    if int(re.findall(r"\d+", version)[0]) < OLDEST_NODE:
        raise _needs_node(f"this is {version}")
    wanted = cache.digest(cache.file_hashes([WEB / "package-lock.json"]))
    stamp = WEB / f"node_modules/.installed-{wanted}"
    if not stamp.exists():
        progress("Installing the npm packages of docs/web")
        _run("npm", "ci", "--include=dev", "--no-audit", "--no-fund")
        stamp.touch()


def bundle(destination: Path, more_styles: str) -> None:
    """Write the bundled scripts, styles and fonts to a folder."""
    sources = cache.current_hashes([*WEB.glob("*"), *(WEB / "src").rglob("*")])
    built = cache.folder(f"web/{cache.digest(sources)}", lambda to: node("bundle.mjs", str(to)))
    shutil.copytree(built, destination, dirs_exist_ok=True)
    with (destination / "site.css").open("a", encoding="utf-8") as styles:
        styles.write(more_styles)
