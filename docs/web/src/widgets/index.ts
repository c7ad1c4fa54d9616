// The only part of the interactive figures that every page loads.

async function start(root: HTMLElement): Promise<void> {
  try {
    const [{ Widget }, figure] = await Promise.all([
      import("./widget"),
      import(`./figures/${root.dataset.widget}.ts`),
    ]);
    await new Widget(root).start(figure.default);
  } catch (error) {
    root.querySelector('[data-note="failed"]')?.classList.add("ml-shown");
    throw error;
  }
}

/** Fetch a figure's code when its card nears the viewport, or the reader turns to the keyboard. */
export function setUpWidget(root: HTMLElement): void {
  const waiting = new AbortController();
  function begin(): void {
    waiting.abort();
    observer.disconnect();
    start(root);
  }
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && begin(),
    { rootMargin: "500px" },
  );
  observer.observe(root);
  // Until then its controls are disabled, and Tab would jump over them from further up.
  addEventListener("keydown", ({ key }) => key === "Tab" && begin(), { signal: waiting.signal });
}
