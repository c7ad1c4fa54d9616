"""Find a page's formulas and render them with KaTeX."""

import re
from collections.abc import Callable, Iterable, Mapping
from html import escape, unescape

from docs.hooks import cache
from docs.hooks.assets import web
from docs.hooks.directives.speech import Speaker
from docs.hooks.pages import Page
from docs.hooks.project import BuildError

# Inline code and escaped dollars are matched first, so that they are passed over.
TOKEN = re.compile(
    r"(?P<ticks>`+)[^\n]+?(?P=ticks)|\\\$"
    r"|(?P<formula>\$\$(?:(?!\n *\n).)+?\$\$|\$(?! )(?:\\.|[^$\n])+?(?<! )\$)|(?P<stray>\$)",
    re.S,
)
NAMED_BY_CONTENT = re.compile(r"<(a|button|label|summary|th)[ >].*?</\1>", re.S)
MATHML = re.compile(r"<math .*?</math>", re.S)
# An item's formula, which the browser typesets.
TEX = re.compile(r'<span class="ml-tex"[^>]*>([^<]*)</span>')


def _normal(formula: str) -> str:
    return re.sub(r"\n +", "\n", formula)


def find(page: Page) -> list[tuple[str, str]]:
    """Return each formula, with its dollar signs, and where it is."""
    formulas = []
    for part in page.of_kind("prose"):
        for found in TOKEN.finditer(part.body):
            if found["stray"]:
                raise BuildError(
                    f"{page.where(part, found.start())}: a formula is not closed, or has a space "
                    "inside its dollar signs. Write money as \\$."
                )
            if found["formula"]:
                formulas.append((_normal(found["formula"]), page.where(part, found.start())))
    return formulas


def replace(prose: str, replacement: Callable[[str], str]) -> str:
    """Replace each formula in prose by what a function makes of it."""
    return TOKEN.sub(lambda m: replacement(_normal(m[0])) if m["formula"] else m[0], prose)


def label(html: str, lang: str) -> str:
    """Give a spoken name to each formula in a link, a choice, a summary or a table heading.

    Screen readers announce these by their text, from which browsers leave MathML out.
    """
    speaker = Speaker(lang)

    def spoken(math: re.Match[str]) -> str:
        return f'<math aria-label="{escape(speaker.read(math[0]))}"' + math[0].removeprefix("<math")

    return NAMED_BY_CONTENT.sub(lambda found: MATHML.sub(spoken, found[0]), html)


def named(variants: list[str]) -> list[str]:
    """List the formulas of an item's variants that `label_item` will need."""
    names = "".join(found[0] for found in NAMED_BY_CONTENT.finditer("".join(variants)))
    return list(map(unescape, TEX.findall(names)))


def label_item(variants: list[str], rendered: Mapping[str, str], lang: str) -> list[str]:
    """Do as `label` does for an item's variants, whose formulas the browser will typeset."""
    speaker = Speaker(lang)

    def spoken(tex: re.Match[str]) -> str:
        name = escape(speaker.read(MATHML.findall(rendered[unescape(tex[1])])[0]))
        return f'<span class="ml-tex" data-spoken="{name}">{tex[1]}</span>'

    return [NAMED_BY_CONTENT.sub(lambda found: TEX.sub(spoken, found[0]), v) for v in variants]


def followed(html: str, mark: str) -> str:
    """Join an inline formula to the punctuation or particle that must not start the next line."""
    # A long formula must stay free to break, or it would run off a phone's screen.
    short = html.count("<m") <= 20  # its MathML elements
    return f'<span class="ml-together">{html}{mark}</span>' if mark and short else html + mark


def render(page: Page, more: Iterable[tuple[str, str]] = ()) -> dict[str, str]:
    """Return the HTML of each of the page's formulas, and of `more`, given as `find` gives them."""
    return typeset(dict(reversed([*find(page), *more])), page.path)


def typeset(places: dict[str, str], name: str) -> dict[str, str]:
    """Return each formula's HTML, given where it is written. They are cached under `name`."""
    if not places:
        return {}
    version = cache.digest(cache.file_hashes([web.WEB / "package.json", web.WEB / "formulas.mjs"]))
    # The languages share a slot, and add to it what the others do not have.
    slot = cache.load(f"formulas/{name}") or {}
    known = slot["known"] if slot.get("version") == version else {}
    if new := sorted(places.keys() - known.keys()):
        known.update(zip(new, web.ask("formulas.mjs", version, new), strict=True))
        cache.store(f"formulas/{name}", {"version": version, "known": known})
    rendered = {formula: known[formula] for formula in sorted(places)}
    if errors := [f"{places[f]}: {r['error']}" for f, r in rendered.items() if "error" in r]:
        raise BuildError("\n".join(errors))
    return {formula: result["html"] for formula, result in rendered.items()}
