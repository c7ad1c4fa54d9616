"""Find the comments and docstrings in code, and write the code again with other words in them."""

import ast
import functools
import io
import itertools
import re
import tokenize
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment

WIDTH = 78  # a page's column, in which a Korean or Chinese letter counts as two
COMMENTED = {"shell", "bash", "sh", "powershell", "octave", "matlab", "toml", "yaml"}
# What a line is not broken inside: `code`, a shape, a word, or a Chinese letter with its marks.
UNBROKEN = re.compile(
    r" *[（“]?(?:[一-鿿]|(?:`[^`]*`|[(\[][^()\[\]가-힣一-鿿]{,30}[)\]]"
    r"|[^ 一-鿿（“，。；：、？！])+|\S)[，。；：、？！）”]*"
)
SENTENCE_END = r"(?<=[다오]\.)(?= )|(?<=。)(?=[\w`])"
CLAUSE_END = rf"{SENTENCE_END}|(?<=[가-힣],)(?= )|(?<=[，；：])(?=[\w`])"

Reword = Callable[[str], str]


@dataclass
class Remark:
    """A docstring, or a comment with the lines that continue it, by its offsets in the code."""

    start: int
    end: int
    is_docstring: bool = False


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _lines(pieces: list[str], first: str, rest: str, limit: int) -> list[str]:
    lines = [first + pieces[0]]
    for piece in pieces[1:]:
        if width(lines[-1] + piece) > limit:
            lines.append(rest + piece.lstrip())
        else:
            lines[-1] += piece
    return lines


def _fill(text: str, first: str, rest: str) -> str:
    """Wrap text that follows `first` into as few lines as hold it. Later ones start with `rest`.

    Lines end with a sentence or a clause if they can, and are otherwise of even length.
    """
    words = UNBROKEN.findall(text)
    fewest = len(_lines(words, first, rest, WIDTH))
    ways = itertools.chain(
        (_lines(re.split(end, text), first, rest, WIDTH) for end in (SENTENCE_END, CLAUSE_END)),
        (_lines(words, first, rest, limit) for limit in range(WIDTH // 2, WIDTH)),
    )
    fitting = (way for way in ways if len(way) <= fewest and max(map(width, way)) <= WIDTH)
    return "\n".join(next(fitting, _lines(words, first, rest, WIDTH)))[len(first) :]


def _in_python(code: str) -> Iterator[Remark]:
    starts = [0, *itertools.accumulate(len(line) + 1 for line in code.split("\n"))]
    docstrings = {
        node.body[0].lineno
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node)
    }
    for kind, text, (row, column), _, _ in tokenize.generate_tokens(io.StringIO(code).readline):
        is_docstring = kind == tokenize.STRING and row in docstrings and text.startswith('"""')
        start = starts[row - 1] + column
        if kind == tokenize.COMMENT or (is_docstring and not _before(code, start).strip()):
            yield Remark(start, start + len(text), is_docstring)


def _in_other(code: str, language: str) -> Iterator[Remark]:
    for start, kind, text in get_lexer_by_name(language).get_tokens_unprocessed(code):
        if kind in (Comment, Comment.Single):
            yield Remark(start, start + len(text.rstrip()))


def _before(code: str, offset: int) -> str:
    return code[code.rfind("\n", 0, offset) + 1 : offset]


@functools.lru_cache(maxsize=4096)  # each language asks about the same code
def _find(code: str, language: str) -> list[Remark]:
    found: list[Remark] = []
    for remark in _in_python(code) if language == "python" else _in_other(code, language):
        margin = _before(code, remark.start)
        if (
            found
            and not (remark.is_docstring or found[-1].is_docstring)
            and code[found[-1].end : remark.start] == f"\n{margin}"
            and _before(code, found[-1].start) == margin
        ):
            found[-1].end = remark.end
        else:
            found.append(remark)
    return found


def _comment(before: str, comment: str, reword: Reword, can_move: bool) -> str:
    """Return the lines of a comment, with the code that is `before` it on the first."""
    mark = comment[0]
    english = " ".join(
        word for line in comment.split("\n") for word in line.lstrip(f" {mark}").split()
    )
    text = reword(english)
    if text == english:
        return before + comment
    beside = f"{before}{mark} {text}"
    if before.strip() and (width(beside) <= WIDTH or not can_move):
        return beside
    lead = f"{before.removesuffix(before.lstrip())}{mark} "
    return lead + _fill(text, lead, lead) + (f"\n{before.rstrip()}" if before.strip() else "")


def _docstring(before: str, docstring: str, reword: Reword) -> str:
    inside = docstring[3:-3].rstrip()
    closing = docstring[3 + len(inside) :]
    # A paragraph ends at a blank line, after "Args:", and before each entry under that.
    pieces = re.split(rf"(\n\s*\n *|(?<=:)\n{before} +|\n{before} +(?=\w+: ))", inside)
    written = f'{before}"""'
    for n, piece in enumerate(pieces):
        english = " ".join(re.sub(r"(?<=\w-)\n *", "", piece).split())
        if n % 2 or (text := reword(english)) == english:
            written += piece
            continue
        first = written.rpartition("\n")[2]
        margin = first.removesuffix(first.lstrip())
        text = re.sub(r'\\|"(?="|$)', r"\\\g<0>", text)  # or it could end the string
        if n == len(pieces) - 1 and "\n" not in closing:
            text, closing = text + closing, ""
        written += _fill(text, first, margin)
    return written + closing


def rewrite(code: str, reword: Reword, language: str = "python") -> str:
    """Pass each comment, and each paragraph of a docstring, through `reword` as one line.

    A comment that no longer fits beside its code goes above it.
    """
    if language != "python" and language not in COMMENTED:
        return code
    written, position = "", 0
    for remark in _find(code, language):
        written += code[position : remark.start]
        done, newline, before = written.rpartition("\n")
        old = code[remark.start : remark.end]
        # No comment can go inside a long string, or after a backslash.
        can_move = not done.endswith("\\") and not re.search("\"{3}|'{3}", before)
        if remark.is_docstring:
            written = done + newline + _docstring(before, old, reword)
        else:
            written = done + newline + _comment(before, old, reword, can_move)
        position = remark.end
    return written + code[position:]


def moved_lines(code: str, rewritten: str) -> Callable[[int, int], tuple[int, int]]:
    """Return a function from a top-level statement's first and last lines to its new ones."""
    first, last = {}, {}
    for old, new in zip(ast.parse(code).body, ast.parse(rewritten).body, strict=True):
        tops = [min(n.lineno for n in [s, *getattr(s, "decorator_list", [])]) for s in (old, new)]
        first[tops[0]], last[old.end_lineno] = tops[1], new.end_lineno or tops[1]
    return lambda start, end: (first[start], last[end])
