// Switching language keeps the reader's place. A page has the same headings, folds, code and cards
// in every language, so a place is a share of the way from one of these landmarks to the next.

const KEY = "mlnotes-place";
const HEADINGS = ":is(h2, h3, h4)[id], .ml-entry";
const CARDS = ".ml-block, .ml-figure, .ml-formula, .ml-widget, .ml-item, .ml-exercise";
// A question is asked afresh, so its answer stays folded.
const FOLDS = "details:not(.ml-item *)";

interface Place {
  path: string;
  count: number;
  open: number[];
  landmark: number;
  share: number;
}

const top = (element: Element) => element.getBoundingClientRect().top;
const bottom = (element: Element) => element.getBoundingClientRect().bottom;

/** The height at which the reader is reading: just below where a link puts its heading. */
const readingLine = () => bottom(document.querySelector(".md-header") as Element) + 48;

/** Where the stretch that a landmark begins starts on the screen, and how long it is. */
function stretch(landmarks: Element[], index: number): [start: number, length: number] {
  const start = top(landmarks[index]);
  const next = landmarks.slice(index + 1).find((other) => isShown(other) && top(other) > start);
  return [start, (next ? top(next) : bottom(landmarks[0])) - start];
}

function isShown(element: Element): boolean {
  const isFolded = element.parentElement?.closest("details:not([open])");
  return !isFolded && element.getClientRects().length > 0;
}

function lastPassed(elements: Element[]): Element | undefined {
  const line = readingLine();
  return elements.filter((element) => isShown(element) && top(element) <= line).at(-1);
}

/** The anchor for the address, which is all that a new tab or a copied link gets. */
function anchor(landmarks: Element[]): string {
  const target = document.querySelector(":target");
  // An anchor that names no element is a page's own state, such as the week of a test.
  if (location.hash && (!target || (top(target) >= 0 && top(target) < innerHeight))) {
    return location.hash;
  }
  return lastPassed(landmarks.filter((landmark) => landmark.matches(HEADINGS)))?.id ?? "";
}

function leave(landmarks: Element[], path: string): void {
  const passed = lastPassed(landmarks);
  if (!passed) return;
  const landmark = landmarks.indexOf(passed);
  const [start, length] = stretch(landmarks, landmark);
  const open = landmarks.flatMap((fold, index) => (fold.matches("[open]") ? [index] : []));
  const share = (readingLine() - start) / length;
  const place: Place = { path, count: landmarks.length, open, landmark, share };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {} // with storage blocked, the anchor still leads to the section
}

function arrive(landmarks: Element[]): void {
  let place: Place | null = null;
  try {
    place = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
  } catch {}
  if (place?.path !== location.pathname || place.count !== landmarks.length) return;
  const { open, landmark, share } = place;
  for (const index of open) landmarks[index].setAttribute("open", "");

  function scroll(): void {
    if (!isShown(landmarks[landmark])) return;
    const [start, length] = stretch(landmarks, landmark);
    scrollBy(0, start + share * length - readingLine());
  }
  scroll();
  // Again after the browser's own jump to the anchor, and once fonts have changed the heights.
  addEventListener("load", () => requestAnimationFrame(scroll));
}

/** Call this before other scripts add to the page, so that each language counts the same parts. */
export function keepPlaceAcrossLanguages(): void {
  const article = document.querySelector("article") as Element;
  const landmarks = [article, ...article.querySelectorAll(`${HEADINGS}, ${CARDS}, ${FOLDS}`)];
  arrive(landmarks);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".md-select__link")) {
    for (const use of ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(use, () => {
        link.hash = anchor(landmarks);
      });
    }
    link.addEventListener("click", () => {
      if (link.pathname !== location.pathname) leave(landmarks, link.pathname);
    });
  }
}
