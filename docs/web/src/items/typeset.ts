// Fetched items hold TeX, which is a tenth the size of its HTML. KaTeX loads with the first one.
import katex from "katex";

export function typeset(root: Element): void {
  for (const span of root.querySelectorAll<HTMLElement>(".ml-tex")) {
    const displayMode = span.textContent.startsWith("$$");
    const tex = span.textContent.slice(displayMode ? 2 : 1, displayMode ? -2 : -1);
    katex.render(tex, span, { displayMode, throwOnError: false });
    if (displayMode) Object.assign(span, { className: "ml-formula", tabIndex: 0 });
    const { spoken } = span.dataset; // see `label` in docs/hooks/directives/formulas.py
    if (spoken) span.querySelector("math")?.setAttribute("aria-label", spoken);
  }
}
