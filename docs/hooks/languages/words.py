"""Read a language's words, and say which file lacks one."""

import functools
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from docs.hooks import cache
from docs.hooks.project import I18N, ROOT, BuildError

BLANK = re.compile(r"{\w*}")


def place(path: Path) -> str:
    """Name a file in a message."""
    return path.relative_to(ROOT).as_posix()


@functools.cache
def _parse(text: str, suffix: str) -> Any:
    if suffix == ".toml":
        return tomllib.loads(text)
    # BaseLoader keeps every value a string, so that "no" stays a word.
    return yaml.load(text, Loader=yaml.CBaseLoader) or {}


def read(path: Path, needed: Iterable[str] = ()) -> dict[str, Any]:
    """Read a YAML or TOML file of words, which must have the `needed` keys."""
    try:
        found = _parse(cache.content(path).decode(), path.suffix)
    except FileNotFoundError:
        raise BuildError(f"{place(path)} is missing.") from None
    except (yaml.YAMLError, tomllib.TOMLDecodeError) as error:
        raise BuildError(f"{place(path)}: {error}") from None
    if not isinstance(found, dict):
        raise BuildError(f"{place(path)}: write each entry as `key: text`.")
    _require(path, [key for key in needed if not found.get(key)])
    return found


def _require(path: Path, missing: list[str]) -> None:
    if missing:
        raise BuildError(f"{place(path)}: add {', '.join(map(repr, missing))}.")


@cache.per_build
def _texts(lang: str, file: str) -> dict[str, str]:
    """Return a language's text for each key that the English file has."""
    path, english = I18N / lang / file, read(I18N / "en" / file)
    own = read(path, english)
    for key, text in english.items():
        if not isinstance(own[key], str):
            raise BuildError(f"{place(path)}: put the text of {key!r} in quotes.")
        if set(BLANK.findall(own[key])) != set(BLANK.findall(text)):
            raise BuildError(f"{place(path)}: {key!r} needs the same blanks as {text!r}.")
    return {key: own[key] for key in english}


def interface(lang: str, name: str = "page") -> dict[str, str]:
    """Return the words of docs/i18n/<lang>/interface/<name>.yml."""
    return _texts(lang, f"interface/{name}.yml")


def widget(lang: str, name: str) -> dict[str, str]:
    """Return the words that all interactive figures share, and those of widgets/<name>.yml."""
    return interface(lang, "widgets") | _texts(lang, f"widgets/{name}.yml")


def _sections(nav: list[Any]) -> Iterator[str]:
    for item in nav:
        for title, inside in item.items() if isinstance(item, dict) else ():
            yield title
            yield from _sections(inside if isinstance(inside, list) else [])


def navigation(lang: str, nav: list[Any]) -> dict[str, str]:
    """Return the translation of each title in mkdocs.yml's `nav`."""
    titles = dict.fromkeys(_sections(nav))
    return {} if lang == "en" else read(I18N / lang / "navigation.yml", titles)


def _keys(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        yield from (f"{key}.{k}" for k in _keys(value)) if isinstance(value, dict) else [key]


def check_grader(lang: str) -> None:
    """Check that the grader has all its texts, some of which only a reader's mistake calls for."""
    folder = ROOT / "mlnotes/exercises/texts"
    for english in sorted(folder.glob("en/**/*.toml")):
        path = folder / lang / english.relative_to(folder / "en")
        own = set(_keys(read(path)))
        _require(path, [key for key in _keys(read(english)) if key not in own])
