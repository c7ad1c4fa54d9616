"""Turn a page and its results into Markdown, holding finished HTML aside until later."""

import json
import re
from html import escape
from typing import Any

from docs.hooks import drawings, moved, widgets
from docs.hooks.assets import downloads
from docs.hooks.directives import (
    api,
    exercises,
    formulas,
    lab_cells,
    lectures,
    listings,
    measurements,
    quizzes,
)
from docs.hooks.items import bank, markup
from docs.hooks.languages import comments, coverage, glossary, tooltips, words, writing
from docs.hooks.pages import HEADING, Page, Part
from docs.hooks.progress import lesson, views
from docs.hooks.project import BuildError
from docs.hooks.running import frameworks, labs
from docs.hooks.running.execute import Result

# Private-use characters, which Markdown passes through and no author types.
HELD = re.compile("<p>\ue000(\\d+)\ue002</p>|\ue000(\\d+)[\ue001\ue002]")
LIBRARY_NAMES = {
    "sklearn": "scikit-learn",
    "scipy": "SciPy",
    "distributed": "Dask",
} | frameworks.NAMES


def json_script(name: str, value: Any) -> str:
    """Embed data for the page's scripts, such that no text in it can end the element."""
    data = json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" class="{name}">{data}</script>'


class Rendering:
    """One page in one language: convert `markdown` to HTML, then pass that to `finish`."""

    def __init__(
        self, page: Page, english: Page, results: list[Result], lang: str, root: str
    ) -> None:
        self.page, self.english, self.results, self.lang = page, english, results, lang
        self.root = root  # from the page's address to the top of the site, such as "../../"
        self.words = words.interface(lang)
        self.has_downloads = bool(results) and page.path != "index.md"
        self._held: list[str] = []
        self.items = bank.items(page, english, lang)
        asked = [(f, page.where(i.part)) for i in self.items for f in markup.tex(i.variants[0])]
        asked += [(f, page.where(i.part)) for i in self.items for f in formulas.named(i.variants)]
        self._formulas = formulas.render(page, asked)
        for item in self.items:
            item.variants = formulas.label_item(item.variants, self._formulas, lang)
        self._cells = labs.cells(page, results) if english.is_lab else []
        self.markdown = self._add_header(self._body()) + moved.markdown(english, lang)

    def finish(self, html: str) -> str:
        """Put the held HTML back."""
        html = tooltips.cached(html, self.page.path, self.page.lang)
        # An inline formula with the punctuation or particle that must not start the next line.
        clinging = writing.settings(self.page.lang)["clinging"]
        html = re.sub(f"\ue000(\\d+)\ue001({clinging})", self._keep_together, html)
        html = HELD.sub(lambda found: self._held[int(found[1] or found[2])], html)
        html = formulas.label(html, self.lang)
        html = listings.thinned(html)
        if self.english.is_lab:
            html = f'<div class="jupyter-wrapper">{html}</div>'
        if lab_cells.has_lab(self.english):
            html += json_script("ml-lab", words.interface(self.lang, "lab"))
        html += json_script("ml-practice", lesson.page_data(self.english, self.lang))
        html += json_script("ml-versions", coverage.versions(self.english.path))
        html += json_script("ml-item-words", words.interface(self.lang, "items"))
        return html + json_script("ml-words", self.words)

    def _keep_together(self, found: re.Match[str]) -> str:
        return formulas.followed(self._held[int(found[1])], found[2])

    def _hold(self, html: str, block: bool = True) -> str:
        self._held.append(html)
        return f"\ue000{len(self._held) - 1}" + ("\ue002" if block else "\ue001")

    def _prose(self, text: str) -> str:
        return formulas.replace(text, lambda f: self._hold(self._formulas[f], f.startswith("$$")))

    def _body(self) -> str:
        pieces, parts = [], iter(self.page.parts)
        for part in parts:
            if part.kind == "prose":
                pieces.append(self._prose(part.body))
            elif part.kind == "fence":
                pieces.append(part.raw)
            elif part.kind == "api":
                pieces.append(api.markdown(self.lang, self.root))
            elif part.kind == "course-map":
                pieces.append(lectures.course_map(part.body, self.lang))
            elif part.kind == "measurements":
                pieces.append(measurements.markdown(part.body, self.lang))
            elif part.kind == "quiz":
                rest = self._prose(quizzes.parse(self.page, part)[1])
                pieces.append(f"\n{self._hold(self._html(part))}\n\n{rest}")
                next(parts)
            elif html := self._html(part):
                pieces.append(f"\n{part.indent}{self._hold(html)}\n\n")
        return "".join(pieces)

    def _html(self, part: Part) -> str:
        match part.kind:
            case "python":
                return self._block(part)
            case "figure":
                return ""  # its block has used it
            case "exercise":
                return exercises.card(self.page, part, self.lang, self.root)
            case "quiz" | "problem":
                first = next(item.variants[0] for item in self.items if item.part == part)
                return markup.for_page(first, self.page.path, self._formulas)
            case "widget":
                card, supplied = widgets.render(self.page, part, self.lang)
                return (
                    f'<div class="ml-widget" data-widget="{part.body}">'
                    f"{card}{json_script('ml-widget-data', supplied)}</div>"
                )
            case "study":
                view, supplied = views.render(self.page, part, self.lang)
                return view + (json_script(f"ml-{part.body}", supplied) if supplied else "")
            case "file":
                return downloads.site_file(self.page, part, self.lang, self.root)
            case "glossary":
                return glossary.html(self.lang)
            case "source":
                return listings.html(self.page, part, self.words["source"], self.root)
        raise BuildError(f"{self.page.where(part)}: there is no directive named {part.kind!r}.")

    def _block(self, part: Part) -> str:
        index = self.page.of_kind("python").index(part)
        result = self.results[index]
        if self._cells:
            html = self._cells[index]
        else:
            html = listings.highlighted(part.body)
            if result.output:
                output = escape(result.output.rstrip())
                html += f'<pre class="ml-output" tabindex="0"><samp>{output}</samp></pre>'

        following = (p for p in self.page.parts[self.page.parts.index(part) + 1 :] if p.raw.strip())
        alt = next((p.body if p.kind == "figure" else "" for p in following), "")
        if result.absent:
            note = escape(words.interface(self.lang, "frameworks")["absent"]).format(
                names=", ".join(LIBRARY_NAMES[name] for name in result.absent),
                command=f"<code>{frameworks.INSTALL}</code>",
            )
            html, alt = f'{html}<p class="ml-note ml-absent">{note}</p>', ""
        if bool(alt) != bool(result.figures):
            raise BuildError(
                f"{self.page.where(part)}: a block that draws, and no other, is followed by "
                "<!--figure: its alt text-->."
            )
        if alt:
            drawn = [figure[self.lang] for figure in result.figures]
            svgs = "".join(drawings.cached(drawn, f"{self.lang}/{self.page.path}/{index}"))
            html += f'<div class="ml-figure" role="img" aria-label="{escape(alt)}">{svgs}</div>'
        prelude = comments.translate(
            result.prelude, self.page.lang, comments.home_of_page(self.page.path)
        )
        data = f'data-prelude="{escape(prelude)}"'
        if result.omissions:
            english = self.english.of_kind("python")[index].body
            omissions = comments.omissions(result.omissions, english, part.body)
            data += f' data-omissions="{escape(json.dumps(omissions))}"'
        missing = ", ".join(LIBRARY_NAMES.get(name, name) for name in result.missing)
        data += " data-portable" if result.portable else f' data-missing="{missing}"'
        # A browser finds its old place by counting elements, so scripts add none between these.
        return f'<div class="ml-block" {data}>{html}</div><div class="ml-scratch"></div>'

    def _add_header(self, markdown: str) -> str:
        """Name the lectures and offer the downloads under the title."""
        html = lectures.note(self.english, self.lang)
        if self.has_downloads:
            links = downloads.links(self.page.path, self.lang)
            html += f'<p class="ml-downloads">{links}</p>'
        if self.items or self.page.of_kind("exercise"):
            html += '<p class="ml-progress"></p>'
        if not html:
            return markdown
        held = self._hold(f'<div class="ml-header">{html}</div>')
        return HEADING.sub(lambda title: f"{title[0]}\n\n{held}\n", markdown, count=1)
