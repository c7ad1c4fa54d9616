"""The longest that a page keeps a slow phone busy while the reader moves through it."""

import json

PHONE = {"viewport": {"width": 412, "height": 823}, "is_mobile": True, "has_touch": True}
SLOWDOWN = 4
# `settle` lets a frame be drawn, and an interactive figure that is in view start.
MOVE = """async (how) => {
    const frame = () => new Promise((end) => requestAnimationFrame(() => setTimeout(end)));
    const isStarting = (card) => {
        const { top, bottom } = card.getBoundingClientRect();
        return top < innerHeight && bottom > 0 && !("ready" in card.dataset);
    };
    async function settle() {
        do await frame();
        while ([...document.querySelectorAll(".ml-widget")].some(isStarting));
        await document.fonts.ready;
    }
    if (how === "scroll") {
        while (scrollY + innerHeight < document.documentElement.scrollHeight - 2) {
            scrollBy(0, innerHeight);
            await settle();
        }
    } else {
        const headings = [...document.querySelectorAll("article h2[id]")];
        for (const { id } of headings.slice(-12).reverse()) {
            location.hash = id;
            await settle();
        }
    }
    await frame();
}"""


def longest(browser, url, how):
    """Open a page, then "scroll" to its end or "jump" to its headings. Return milliseconds."""
    with browser.new_context(**PHONE) as context:
        tab = context.new_page()
        tab.goto(url)
        tab.evaluate(
            "document.fonts.ready.then(() => new Promise(requestIdleCallback)).then(() => 0)"
        )
        context.new_cdp_session(tab).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
        browser.start_tracing(page=tab, categories=categories)
        tab.evaluate("() => { performance.mark('moving') }")
        tab.evaluate(MOVE, how)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    page = next((e["pid"], e["tid"]) for e in events if e["name"] == "moving")
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == page)
    # The thread's own time, which includes the slowdown but not other programs.
    return max(task.get("tdur", 0) for task in tasks) / 1000
