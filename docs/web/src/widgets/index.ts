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

/** Fetch a figure's code when its card nears the viewport. */
export function setUpWidget(root: HTMLElement): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      start(root);
    },
    { rootMargin: "500px" },
  );
  observer.observe(root);
}
