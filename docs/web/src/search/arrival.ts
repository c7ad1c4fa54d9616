// Open the fold or the tab that holds what a result showed, once its section is reached.

const KEY = "mlnotes-search-arrival";
const HIDING = "details:not([open], .ml-choice), .tabbed-block";

/** Note the marked words of the result that is being followed. */
export function expectArrival(href: string, words: string[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ href, words }));
  } catch {} // with storage blocked, the link still leads to the section
}

function awaited(): string[] {
  try {
    const { href, words } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    return href === location.href ? words : [];
  } catch {
    return [];
  }
}

/** The input that shows a tab. */
function switchOf(block: Element): HTMLInputElement | undefined {
  const place = [...(block.parentElement?.children ?? [])].indexOf(block);
  return block.closest(".tabbed-set")?.querySelectorAll<HTMLInputElement>(":scope > input")[place];
}

function hider(node: Element | null): Element | null {
  const found = node?.closest(HIDING) ?? null;
  const shown = found?.matches(".tabbed-block") && switchOf(found)?.checked;
  return shown ? hider(found?.parentElement ?? null) : found;
}

export function arrive(): void {
  const words = awaited();
  const article = document.querySelector("article.md-content__inner");
  if (!words.length || !article) return;
  const heading = document.getElementById(location.hash.slice(1)) ?? article.querySelector("h1");
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  walker.currentNode = heading ?? article;
  // The section's text by what hides it. What is in view comes first, and so wins a tie.
  const texts = new Map<Element | null, string>([[null, ""]]);
  while (walker.nextNode()) {
    const { parentElement: parent, textContent } = walker.currentNode;
    if ((parent?.closest(":is(h2, h3, h4)[id]") ?? heading) !== heading) break;
    if (parent?.closest("script")) continue;
    const hidden = hider(parent);
    texts.set(hidden, `${texts.get(hidden) ?? ""}${textContent}`);
  }
  const count = (text: string) => words.filter((w) => text.replace(/\s+/g, " ").includes(w)).length;
  const [[best]] = [...texts].sort((a, b) => count(b[1]) - count(a[1]));
  for (let hidden = best; hidden; hidden = hider(hidden.parentElement)) {
    if (hidden instanceof HTMLDetailsElement) hidden.open = true;
    else switchOf(hidden)?.click();
  }
  best?.scrollIntoView({ block: "nearest" });
}
