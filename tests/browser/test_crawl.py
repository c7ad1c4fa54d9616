"""Every page, in every language, on a phone."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe

from docs.hooks.project import LANGUAGES, page_paths

PHONE = {"width": 375, "height": 740}

# axe takes seconds a page, so by default it sees one page of each kind. MLNOTES_AXE=all sees all.
KINDS = [
    ("en", "index.md"),
    ("ko", "linear-regression/gradient-descent.md"),
    ("zh", "labs/house-prices.md"),
    ("en", "logistic-regression/advanced-optimization.md"),
    ("en", "anomaly-detection/multivariate-gaussian.md"),
    ("en", "reference/api.md"),
    ("ko", "reference/course-map.md"),
    ("zh", "reference/formula-sheet.md"),
]
EVERY = [(lang, path) for lang in LANGUAGES for path in page_paths()]

FAULTS = r"""() => {
    const faults = [];
    const article = document.querySelector("article");
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");

    const prose = article.cloneNode(true);
    prose.querySelectorAll(".katex, code, pre, script, svg").forEach((node) => node.remove());
    const markup = /.{0,20}(\$\$|\\[a-z]{2,}|\*\*|\]\(|[\ue000-\ue002]).{0,20}/;
    const raw = prose.textContent.match(markup);
    if (raw) faults.push(`unrendered markup: ${raw[0]}`);
    if (article.querySelector(".katex-error")) faults.push("a formula error");

    const nameless = ":is(summary, th):empty, :is(a, summary, th) math:not([aria-label])";
    for (const node of article.querySelectorAll(nameless)) {
        faults.push(`a screen reader would miss: ${node.outerHTML.slice(0, 200)}`);
    }

    for (const svg of article.querySelectorAll(".ml-figure svg")) {
        const frame = svg.getBoundingClientRect();
        for (const text of svg.querySelectorAll("text")) {
            if (text.closest("[clip-path]")) continue;
            const box = text.getBoundingClientRect();
            const out = Math.max(
                frame.left - box.left, box.right - frame.right,
                frame.top - box.top, box.bottom - frame.bottom,
            );
            if (out > 4) faults.push(`a label leaves its figure: ${text.textContent}`);
        }
    }
    return faults;
}"""
HEAD = """() => ({
    lang: document.documentElement.lang,
    description: document.querySelector("meta[name=description]").content,
    alternates: Object.fromEntries(
        [...document.querySelectorAll("link[rel=alternate]")].map((l) => [l.hreflang, l.href])
    ),
})"""


def address(lang, path):
    prefix = "" if lang == "en" else f"{lang}/"
    return prefix + ("" if path == "index.md" else path.removesuffix(".md") + "/")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_page_has_a_fault(new_tab, base_url, lang):
    tab, seen, faults, descriptions = new_tab(viewport=PHONE), [], {}, set()
    tab.on("console", lambda message: message.type == "error" and seen.append(message.text))
    tab.on("request", lambda r: r.url.startswith(base_url) or seen.append(f"requests {r.url}"))
    tab.on("response", lambda r: r.status < 400 or seen.append(f"{r.status} for {r.url}"))
    for path in page_paths():
        tab.goto(address(lang, path))
        seen += tab.evaluate(FAULTS)
        head = tab.evaluate(HEAD)
        if head["lang"] != lang or head["description"] in descriptions:
            seen.append(f"wrong language or no description of its own: {head}")
        if head["alternates"] != {other: base_url + address(other, path) for other in LANGUAGES}:
            seen.append(f"wrong alternates: {head}")
        descriptions.add(head["description"])
        if seen:
            faults[path] = seen.copy()
            seen.clear()
    assert not faults, "\n".join(f"{path}: {found}" for path, found in faults.items())


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", None)])
@pytest.mark.parametrize(("lang", "path"), EVERY if os.environ.get("MLNOTES_AXE") else KINDS)
def test_axe_finds_nothing(new_tab, lang, path, scheme, viewport):
    # With motion, axe could catch the header's title halfway through its fade.
    tab = new_tab(color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    tab.goto(address(lang, path))
    for widget in tab.locator(".ml-widget").all():
        widget.scroll_into_view_if_needed()
        widget.locator("canvas").first.wait_for()
    tab.evaluate("document.querySelectorAll('article details').forEach((d) => d.open = true)")
    violations = Axe().run(tab).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"][:200], len(v["nodes"])) for v in violations] == []
