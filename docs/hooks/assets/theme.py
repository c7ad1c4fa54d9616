"""Amend the few rules of the theme's style sheet that slow down a page of many elements."""

from mkdocs.structure.files import Files

from docs.hooks import cache
from docs.hooks.project import BuildError

TABLE = ".md-typeset table:not([class])"


def _in_cells(child: str) -> str:
    return f"{TABLE} td>{child},{TABLE} th>{child}"


AMENDMENTS = {
    # A browser works out two more styles for each element, and cannot reuse any of the three.
    "*,:after,:before{box-sizing:inherit}": "*{box-sizing:border-box}",
    # With these, it styles a whole subtree again whenever a class changes or a child is added.
    f"{TABLE}+*{{margin-top:1.5em}}": "",
    _in_cells(":first-child"): _in_cells(":is(p,ul,ol,div):first-child"),
    _in_cells(":last-child"): _in_cells(":is(p,ul,ol,div):last-child"),
}


def amend(files: Files) -> None:
    """Give the theme's main style sheet its amended text."""
    sheet = next(
        file for file in files if file.src_uri.endswith(".min.css") and "main" in file.name
    )
    styles = sheet.content_string
    for rule, amended in AMENDMENTS.items():
        if rule not in styles:
            raise BuildError(f"The theme no longer has {rule!r}. Update {__file__}.")
        styles = styles.replace(rule, amended)
    # The i18n plugin takes no file that is only in memory.
    amended_sheet = cache.folder(
        f"theme/{cache.digest(styles)}.css", lambda to: to.write_text(styles, encoding="utf-8")
    )
    sheet.abs_src_path = str(amended_sheet)
