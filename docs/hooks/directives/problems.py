"""Problems with fresh numbers: each variant as a card, and the first as a notebook's prose."""

import functools
import importlib
import json
import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from types import ModuleType
from typing import Any

from docs.hooks import cache
from docs.hooks.items import charts, markup
from docs.hooks.languages import writing
from docs.hooks.pages import Page, Part
from docs.hooks.project import ROOT, BuildError


def _module(name: str) -> ModuleType:
    # Imported here, because `mkdocs serve` reloads the package for each build.
    return importlib.import_module(f"mlnotes.exercises.{name}")


@functools.cache
def _code(package: ModuleType) -> str:
    """Hash the code and texts behind every problem, once for each loading of the package."""
    hooks = [Path(__file__), Path(markup.__file__), Path(charts.__file__)]
    return cache.digest(cache.file_hashes([*(ROOT / "mlnotes").rglob("*"), *hooks]))


@functools.cache
def _variants(package: ModuleType, name: str) -> list[Any]:
    return _module("problems.variants").draw(name, package.find(name))


class Variant:
    """One variant in one language."""

    def __init__(self, name: str, question: Any, writer: markup.Writer) -> None:
        self.name, self.question, self.writer = name, question, writer
        self.texts = _module("problems").texts(name, writer.lang)
        self._wording = _module("problems.wording")

    def markdown(self, text: str, chart: Callable[..., str], wb: bool = False) -> str:
        """Fill in one of the kind's texts."""
        words = self.texts.get("words", {})
        words = words | self.texts.get("wb", {}).get("words", {}) if wb else words
        filled = self._wording.fill(text, self.question, words, lambda c: chart(c, words))
        return self._wording.in_wb(filled, self.question.wb) if wb else filled

    def html(self, text: str, in_wb: str | None = None, inline: bool = False) -> str:
        """Convert a text, once for each notation if they differ."""
        drawn: list[str] = []

        def hold(chart: Any, words: dict[str, str]) -> str:
            drawn.append(charts.svg(chart, words))
            return "\ue003"

        both = {"theta": self.markdown(text, hold), "wb": self.markdown(in_wb or text, hold, True)}
        convert, tag = (self.writer.line, "span") if inline else (self.writer.block, "div")
        if both["theta"] == both["wb"]:
            html = convert(both["theta"])
        else:
            html = "".join(
                f'<{tag} data-notation="{notation}">{convert(markdown)}</{tag}>'
                for notation, markdown in both.items()
            )
        for svg in drawn:
            html = html.replace("\ue003", svg, 1)
        return html

    def part(self, key: str, inline: bool = False) -> str:
        return self.html(self.texts[key], self.texts.get("wb", {}).get(key), inline)

    def options(self) -> list[str]:
        keys = list(self.question.options or _module("problems").texts(self.name, "en")["options"])
        if self.question.answer not in keys:
            raise ValueError(f"The answer {self.question.answer!r} is not among {keys}.")
        return markup.shuffled(keys, self.name)

    def how(self) -> str:
        """Say what to type, and how precisely."""
        question, words = self.question, self.writer.words
        how = words[f"how_{question.form}"].format(count=len(question.answer))
        if question.form == "shape":
            return how
        key = ("within" if question.within else "exact") + "_each" * (question.form == "vector")
        within = _module("problems.kind").written(question.within)
        return words[key].format(within=within) + " " * how.endswith(".") + how

    def _choosing(self) -> str:
        texts = self.texts["options"]
        options = [
            markup.Option(
                key,
                key == self.question.answer,
                self.html(texts[key]["text"], inline=True),
                self.html(texts[key]["why"], inline=True),
            )
            for key in self.options()
        ]
        causes = (
            f'<span data-cause="{o.key}" hidden>{o.why}</span>' for o in options if not o.right
        )
        return self.writer.choices(options) + "".join(causes)

    def _cause(self, mistake: str) -> str:
        catalogue = _module("mistakes")
        text = escape(catalogue.message(mistake, self.writer.lang))
        html = re.sub("`([^`]+)`", r"<code>\1</code>", text)
        if own := self.texts.get("mistakes", {}).get(mistake.rpartition(".")[2]):
            html = self.html(own, inline=True)
        link = markup.reread(catalogue.link(mistake))
        return f'<div data-cause="{mistake}" hidden>{html}{link}</div>'

    def _typing(self) -> str:
        question, chapter = self.question, _module("problems").chapters()[self.name]
        wrong = {
            key if "." in key else f"{chapter}.{key}": value
            for key, value in question.mistakes.items()
        }
        causes = "".join(map(self._cause, wrong))
        marking = {key: getattr(question, key) for key in ("form", "answer", "within")}
        marking["mistakes"] = wrong
        label = (
            self.part("label", True) if "label" in self.texts else self.writer.words["your_answer"]
        )
        return (
            f'<p class="ml-answer" data-marking="{escape(json.dumps(marking))}">'
            f'<label><span>{label}</span></label></p><p class="ml-note">{self.how()}</p>{causes}'
        )

    def card(self) -> str:
        answering = self._choosing() if self.question.form == "choice" else self._typing()
        question, solution = self.part("question"), self.part("solution")
        return self.writer.card("problem", self.name, question, answering, solution)

    def prose(self) -> str:
        question, solution = (
            self.markdown(self.texts[key], charts.description) for key in ("question", "solution")
        )
        if self.question.form == "choice":
            texts = (self.texts["options"][key]["text"] for key in self.options())
            how = "\n".join(f"1. {self.markdown(text, charts.description)}" for text in texts)
        else:
            how = self.how()
        summary = f"<summary>{self.writer.words['worked']}</summary>"
        return f"{question}\n\n{how}\n\n<details>{summary}\n\n{solution}\n\n</details>\n\n"


def variants(name: str, writer: markup.Writer) -> list[Variant]:
    return [Variant(name, question, writer) for question in _variants(_module("problems"), name)]


def _remembered(page: Page, directive: Part, writer: markup.Writer) -> dict[str, Any]:
    name, package = directive.body, _module("problems")

    def compute() -> dict[str, Any]:
        found = variants(name, writer)
        return {"cards": [variant.card() for variant in found], "prose": found[0].prose()}

    try:
        inputs = [_code(package), writer.words, writing.settings(writer.lang)]
        return cache.remember(f"problems/{writer.lang}/{name}", inputs, compute)
    except (ValueError, KeyError) as error:
        cause = f"its {writer.lang} texts lack {error}" if isinstance(error, KeyError) else error
        raise BuildError(f"{page.where(directive)}: {name}: {cause}") from None


def html(page: Page, directive: Part, writer: markup.Writer) -> list[str]:
    """Return the card of each variant."""
    return _remembered(page, directive, writer)["cards"]


def markdown(page: Page, directive: Part) -> str:
    """Return the first variant for a notebook, with its solution folded."""
    return _remembered(page, directive, markup.Writer(page.lang))["prose"]
