"""A page as a notebook and as a script, with its prose in the page's language."""

import re
import textwrap
import unicodedata
from pathlib import Path

from docs.hooks import cache
from docs.hooks.assets import installing, licences
from docs.hooks.directives import exercises, lab_cells, listings, problems, quizzes
from docs.hooks.languages import words
from docs.hooks.pages import HEADING, Page, Part
from docs.hooks.project import BuildError

SITE_FILES = {"wheel": installing.WHEEL, "licences": licences.FILE}
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
FOLD = re.compile(r'^(?:!!!|\?\?\?\+?|===) *[\w ]*?(?:"(.*)")?\n((?:(?: {4}.*)?\n)*)', re.M)


def _bold(found: re.Match[str]) -> str:
    last = found[1][-1]
    wide_mark = not last.isascii() and unicodedata.category(last).startswith("P")
    return f"<b>{found[1]}</b>" if wide_mark else found[0]


def _plain(markdown: str) -> str:
    """Rewrite what only the site understands: anchors, boxes, tabs and links between pages."""
    markdown = HEADING.sub(r"\1 \2", markdown)
    # Jupyter's Markdown does not end bold between a punctuation mark and an unspaced letter.
    markdown = re.sub(r"\*\*([^*\n]+)\*\*", _bold, markdown)
    count = 1
    while count:
        markdown, count = FOLD.subn(
            lambda found: (f"**{found[1]}**\n" if found[1] else "") + textwrap.dedent(found[2]),
            markdown,
        )
    return re.sub(r"\[([^][]*)\]\((?:[\w./-]+\.md)?(?:#[\w-]+)?\)", r"\1", markdown).strip()


def _quiz(quiz: quizzes.Quiz, text: dict[str, str]) -> str:
    choices = "".join(f"1. {choice.text}\n" for choice in quiz.choices)
    answers = "".join(
        f"1. **{text['right' if choice.right else 'wrong']}** {choice.explanation}\n"
        for choice in quiz.choices
    )
    folded = f"<details><summary>{text['answer']}</summary>\n\n{answers}\n</details>"
    return f"{quiz.question}\n\n{choices}\n{folded}\n\n"


def _cells(page: Page) -> list[tuple[str, str]]:
    """Return each cell's kind, "markdown" or "code", and its text."""
    text = words.interface(page.lang)
    cells, prose, parts = [], "", iter(page.parts)
    for part in parts:
        match part.kind:
            case "prose" | "fence":
                prose += part.raw
            case "source":
                code = listings.source(page, part)[1]
                prose += textwrap.indent(f"~~~python\n{code}~~~\n", part.indent)
            case "quiz":
                quiz, rest = quizzes.parse(page, part)
                quiz.choices = quizzes.in_order(quiz.choices, part)
                prose += _quiz(quiz, text) + rest
                next(parts)
            case "problem":
                prose += problems.markdown(page, part)
            case "python" | "exercise":
                cells.append(("markdown", _plain(prose)))
                if part.kind == "python":
                    cells.append(("code", part.body.rstrip()))
                else:
                    cells += (lab_cells if lab_cells.has_lab(page) else exercises).cells(page, part)
                # The rest of a box that the block interrupts must not be read as indented code.
                prose = "!!! box\n" if part.indent else ""
    cells.append(("markdown", _plain(prose)))
    return [cell for cell in cells if cell[1]]


def _convert(cells: list[tuple[str, str]], setup: dict[str, str]) -> dict[str, str]:
    import jupytext
    from nbformat import v4

    make = {"markdown": v4.new_markdown_cell, "code": v4.new_code_cell}
    body = [make[kind](text, id=f"cell-{n}") for n, (kind, text) in enumerate(cells)]
    metadata = {"kernelspec": KERNEL, "jupytext": {"notebook_metadata_filter": "-all"}}
    # header.ts knows the cell by its id. A script only names the command, and installs nothing.
    install = v4.new_code_cell(setup["cell"], id="install")
    about_cell = v4.new_markdown_cell(setup["notebook"], id="needs")
    about_command = v4.new_markdown_cell(setup["script"], id="needs")
    notebook = v4.new_notebook(cells=[about_cell, install, *body], metadata=metadata)
    script = v4.new_notebook(cells=[about_command, *body], metadata=metadata)
    return {"ipynb": v4.writes(notebook), "py": jupytext.writes(script, fmt="py:percent")}


def _setup(cells: list[tuple[str, str]], lang: str, site_url: str) -> dict[str, str]:
    """Return what stands above the title: the install cell, and a note for each kind of file."""
    text = words.interface(lang, "downloads")
    needed = installing.needs("\n".join(body for kind, body in cells if kind == "code"), site_url)
    wheel = "" if site_url else "\n\n" + text["fetch_wheel"].format(wheel=installing.WHEEL)
    return {
        "cell": installing.cell(needed),
        "notebook": text["notebook"] + wheel,
        "script": f"{text['script']}\n\n    {installing.command(needed)}{wheel}",
    }


def links(path: str, lang: str) -> str:
    """Link a page's files. They are saved under its whole path, as chapters share page names."""
    text, stem = words.interface(lang), Path(path).stem
    name = path.removesuffix(".md").replace("/", "-")
    return "".join(
        f'<a href="{stem}.{kind}" download="{name}.{kind}">{text["download_" + kind]}</a>'
        for kind in ("ipynb", "py")
    )


def site_file(page: Page, directive: Part, lang: str, root: str) -> str:
    """Link one of the files that the build writes to the top of the site."""
    if directive.body not in SITE_FILES:
        raise BuildError(f"{page.where(directive)}: a file is one of {', '.join(SITE_FILES)}.")
    name = SITE_FILES[directive.body]
    label = words.interface(lang, "downloads")[directive.body].format(name=name)
    return f'<p><a href="{root}{name}">{label}</a></p>'


def files(page: Page, site_url: str = "") -> dict[str, str]:
    """Return the text of <name>.ipynb and of <name>.py."""
    cells = _cells(page)
    setup = _setup(cells, page.lang, site_url)
    inputs = [cells, setup, cache.file_hashes([Path(__file__)])]
    slot = f"downloads/{page.lang}/{page.path}"
    texts = cache.remember(slot, inputs, lambda: _convert(cells, setup))
    return {f"{Path(page.path).stem}.{suffix}": text for suffix, text in texts.items()}
