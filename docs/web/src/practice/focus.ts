// Many buttons go once they have done their work, and the keyboard would start again from the top.

const isShown = (node: HTMLElement) => node.offsetHeight > 0;

/** When the focused control goes, hand the focus to the nearest thing around it that stays. */
export function keepFocusWithin(root: HTMLElement): void {
  let around: HTMLElement[] = [];
  const observer = new MutationObserver(() => {
    const [control] = around;
    const hasFocus = document.activeElement === control;
    if (hasFocus && isShown(control)) return;
    observer.disconnect();
    if (isShown(control) || !(hasFocus || document.activeElement === document.body)) return;
    const heir = around.find(isShown) ?? root;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", (event) => {
    observer.disconnect();
    // Measuring after every change would slow typing and dragging down.
    if (!(event.target as Element).matches("button:not(.ml-handle), a")) return;
    around = event.composedPath().filter((node) => node instanceof HTMLElement);
    observer.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: ["hidden", "class"],
    });
  });
}
