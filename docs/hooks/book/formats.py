"""Typeset a manuscript, which lies in a folder with its figures, as a PDF and as an EPUB."""

import json
import shutil
import subprocess
import uuid
from pathlib import Path
from typing import Any

import pypandoc
import typst
from fontTools import subset
from fontTools.ttLib import TTCollection

from docs.hooks.book import manuscript
from docs.hooks.project import DOCS, BuildError

HERE = Path(__file__).parent
MANUSCRIPT = "manuscript.html"
FONTS = Path("/usr/share/fonts/opentype/noto")  # where Debian's fonts-noto-cjk puts them
FONT_FILES = [f"Noto{s}CJK-{w}.ttc" for s in ("Sans", "Serif") for w in ("Regular", "Bold")]


def check_fonts(fonts: Path) -> None:
    if missing := [name for name in FONT_FILES if not (fonts / name).exists()]:
        raise BuildError(
            f"{fonts} lacks {', '.join(missing)}. Install the Noto CJK fonts (fonts-noto-cjk on "
            "Debian), or name their folder with --fonts."
        )


def _pandoc(folder: Path, *options: str) -> None:
    # Pandoc only warns of a formula that it cannot read, and prints its TeX.
    command = [pypandoc.get_pandoc_path(), MANUSCRIPT, "--fail-if-warnings", "--wrap=none"]
    done = subprocess.run([*command, *options], cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"pandoc could not convert the book:\n{done.stderr}")


def _typst(folder: Path, lang: str, fonts: Path, source: str, output: Path, **options: Any) -> None:
    shutil.copy(HERE / "book.typ", folder)
    shutil.copy(DOCS / "assets/logo.svg", folder)
    (folder / "main.typ").write_text(f'#import "book.typ": *\n{source}', encoding="utf-8")
    try:
        typst.compile(
            str(folder / "main.typ"),
            output=str(output),
            font_paths=[str(fonts)],
            ignore_system_fonts=True,
            sys_inputs={"words": json.dumps(manuscript.text(lang) | {"lang": lang})},
            **options,
        )
    except typst.TypstError as error:
        raise BuildError(f"Typst could not set the {lang} book:\n{error.diagnostic}") from None


def pdf(folder: Path, lang: str, fonts: Path, output: Path) -> None:
    _pandoc(
        folder,
        f"--lua-filter={HERE / 'typst.lua'}",
        "--syntax-highlighting=idiomatic",
        "--to=typst-smart",
        "--output=body.typ",
    )
    body = (folder / "body.typ").read_text(encoding="utf-8")
    # Under PDF/A, a letter that no font has is an error, and not an empty box.
    _typst(folder, lang, fonts, f"#show: book\n{body}", output, pdf_standards=["a-2b"])


def _embedded_font(folder: Path, family: str, collection: Path) -> str:
    """Save the letters that the book uses, for a device that lacks them, and name the file."""
    faces = TTCollection(collection, lazy=True).fonts
    font = next(face for face in faces if face["name"].getDebugName(1) == family)
    # The names include the font's licence.
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(text=(folder / MANUSCRIPT).read_text(encoding="utf-8"))
    cutter.subset(font)
    font.recalcBBoxes = False
    font.save(folder / "text.otf")
    return "text.otf"


def epub(folder: Path, lang: str, fonts: Path, output: Path) -> None:
    text = manuscript.text(lang)
    _typst(folder, lang, fonts, "#cover()", folder / "cover.png", ppi=150)
    font = _embedded_font(folder, text["serif"], fonts / "NotoSerifCJK-Regular.ttc")
    metadata = {
        "title": text["title"],
        "subtitle": text["subtitle"],
        "author": text["author"],
        "rights": text["notice"],
        "lang": text["language_tag"],
        "toc-title": text["contents"],
        "identifier": uuid.uuid5(uuid.NAMESPACE_OID, f"mlnotes-{lang}").urn,
    }
    _pandoc(
        folder,
        *(f"--metadata={key}:{value}" for key, value in metadata.items()),
        *("--mathml", "--toc", "--toc-depth=3", "--split-level=3", "--epub-cover-image=cover.png"),
        f"--epub-embed-font={font}",
        f"--lua-filter={HERE / 'epub.lua'}",
        f"--css={HERE / 'epub.css'}",
        f"--output={output}",
    )
