"""Read the translations of the text in figures, from docs/i18n/<lang>/labels."""

import functools

import yaml

from docs.hooks import cache
from docs.hooks.languages import words
from docs.hooks.languages.lookup import Labels
from docs.hooks.project import I18N, TRANSLATIONS, BuildError


@functools.cache
def _entries(text: str) -> list[tuple[int, str, object]]:
    """Return each entry with its line. Loading would hide the first of two with the same key."""
    node = yaml.compose(text, Loader=yaml.CBaseLoader)
    return [(k.start_mark.line + 1, k.value, v.value) for k, v in node.value] if node else []


def _read(lang: str) -> dict[str, str]:
    known: dict[str, str] = {}
    places: dict[str, str] = {}
    for file in sorted((I18N / lang / "labels").glob("*.yml")):
        words.read(file)  # reports bad YAML
        for line, english, text in _entries(cache.content(file).decode()):
            here = f"{words.place(file)}:{line}"
            if not isinstance(text, str):
                raise BuildError(f"{here}: put the translation of {english!r} in quotes.")
            if text.count("{}") > english.count("{}"):
                raise BuildError(f"{here}: {text!r} has more blanks than {english!r}.")
            if known.setdefault(english, text) != text:
                raise BuildError(
                    f"The label {english!r} is {known[english]!r} at {places[english]} but "
                    f"{text!r} at {here}. Keep one, or give the figures different English labels."
                )
            places.setdefault(english, here)
    return known


@cache.per_build
def read() -> Labels:
    """Return every figure label. One with two translations in a language stops the build."""
    return {lang: _read(lang) for lang in TRANSLATIONS}
