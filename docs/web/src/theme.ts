/** Amend what the theme's own script has added to the page. */
export function amendTheme(): void {
  // A listing gets its copy button when it comes into view. The button sits in a nameless <nav>,
  // which screen readers would list as a landmark.
  const observer = new MutationObserver(() => {
    for (const nav of document.querySelectorAll(".md-code__nav")) nav.setAttribute("role", "none");
  });
  for (const pre of document.querySelectorAll("pre")) observer.observe(pre, { childList: true });

  // What is wider than a phone scrolls, so the keyboard must be able to reach it.
  for (const box of document.querySelectorAll<HTMLElement>(".md-typeset__scrollwrap, pre > code")) {
    box.tabIndex = 0;
    // The theme takes that back from a listing that proves to fit, even while it has the focus.
    box.addEventListener("blur", () => {
      if (box.hasAttribute("tabindex")) return;
      box.tabIndex = -1;
      box.focus({ preventScroll: true });
    });
  }
}
