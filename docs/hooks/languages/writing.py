"""How each language is written: the settings that docs/i18n/en/writing.yml explains."""

import re

from docs.hooks import cache
from docs.hooks.languages import words
from docs.hooks.project import I18N, LANGUAGES, BuildError

NUMBERED = ("week_number", "course_number", "exercise_number")


@cache.per_build
def settings(lang: str) -> dict[str, str]:
    """Return a language's settings, with the English ones for those that it leaves out."""
    path, english = I18N / lang / "writing.yml", words.read(I18N / "en/writing.yml")
    own = words.read(path)
    for key, value in own.items():
        if key not in english or not isinstance(value, str):
            raise BuildError(
                f"{words.place(path)}: {key!r} must be one of {', '.join(english)}, set to text."
            )
        try:
            if key in ("letters", "before_term", "after_term", "clinging", *NUMBERED):
                re.compile(value)
        except re.error as error:
            raise BuildError(f"{words.place(path)}: {key!r}: {error}.") from None
    return english | own


def query_words(lang: str) -> dict[str, list[str]]:
    """Return the small words and patterns that search should know on a language's pages.

    A reader may ask in any language. Another's words are left out only where they are in plain
    Latin letters, since they could then be real words of this one or of English.
    """
    whole = {
        kind: sorted({settings(other)[kind] for other in LANGUAGES})
        for kind in (*NUMBERED, "numerals")
    }
    return whole | {
        kind: sorted(
            {
                word
                for other in LANGUAGES
                for word in settings(other)[kind].split()
                if other in (lang, "en") or not word.isascii()
            }
        )
        for kind in ("fillers", "particles", "dividers", "synonyms")
    }


def styles() -> str:
    """Return every language's CSS, since the glossary and the 404 page show them all."""
    files = [I18N / lang / "style.css" for lang in LANGUAGES]
    own = "".join(file.read_text(encoding="utf-8") for file in files if file.exists())
    return f":root{{--ml-languages:{len(LANGUAGES)}}}\n{own}"
