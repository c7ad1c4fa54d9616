"""One page with every interactive figure of a language, which spares a test loading each lesson."""

from tests.browser.widgets.lessons import PLACES

# The cards and the page around them are the built site's own.
GATHER = """([shell, pages]) => {
    const parse = (html) => new DOMParser().parseFromString(html, "text/html");
    const page = parse(shell);
    const cards = pages.map(([name, html]) => parse(html).querySelector(`[data-widget="${name}"]`));
    const data = page.querySelectorAll("article > script");
    page.querySelector("article").replaceChildren(...cards, ...data);
    return `<!doctype html>${page.documentElement.outerHTML}`;
}"""


def folder(path):
    return path.removesuffix("index.md").replace(".md", "/")


def open_gallery(tab, site, prefix=""):
    def built(path):
        return (site / prefix / folder(path) / "index.html").read_text(encoding="utf-8")

    paths = {name: path for path, name in reversed(PLACES)}
    pages = [(name, built(paths[name])) for name in sorted(paths)]
    html = tab.evaluate(GATHER, [pages[0][1], pages])
    address = f"{prefix}{folder(paths[pages[0][0]])}gallery.html"
    tab.route(
        f"**/notes/{address}", lambda route: route.fulfill(body=html, content_type="text/html")
    )
    tab.goto(address)
    return tab
