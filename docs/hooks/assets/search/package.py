"""The package's error messages, and the course's names for its functions."""

import ast
from collections.abc import Iterator
from pathlib import Path

from docs.hooks import cache
from docs.hooks.assets.sources import PACKAGE
from docs.hooks.languages import words


def course_names() -> dict[str, str]:
    """Return the assignments' names for each of our functions, with spaces between."""
    return words.read(Path(__file__).with_name("course_names.yml"))


def _wording(node: ast.AST) -> str:
    """Return the text of a string, with an ellipsis for each value that is filled in."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_wording, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _wording(left) + _wording(right)
    return "…"


def _raised(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            text = _wording(node.args[0])
            if name.endswith(("Error", "Warning", "warn")) and text.count(" ") > 2:
                yield text


@cache.per_build
def messages() -> list[list[str]]:
    """Return each error and warning of the package, after the name of the module that it is for."""
    # The grader's messages are translated, and link to their own explanations.
    files = sorted(set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("exercises/**/*.py")))

    def find() -> list[list[str]]:
        return [
            [parts[parts[0] == "checks"], text]
            for file in files
            for parts in [file.relative_to(PACKAGE).with_suffix("").parts]
            for text in dict.fromkeys(_raised(cache.content(file).decode()))
        ]

    return cache.remember("search/messages", cache.file_hashes([Path(__file__), *files]), find)
