// The search box in the header. Its worker and index are fetched when the reader first comes to it.
import { element } from "../dom";
import { arrive, expectArrival } from "./arrival";
import type { Answer, Marked, Result } from "./results";

/** The most characters that are kept of a paste. */
const LONGEST = 2000;

function highlighted(pieces: Marked): (Node | string)[] {
  return pieces.map((piece, i) => (i % 2 ? element("mark", {}, piece) : piece));
}

function item({ url, title, place, snippet }: Result, site: URL): HTMLLIElement {
  const article = element(
    "article",
    { className: "md-search-result__article md-typeset" },
    element("div", { className: "md-search-result__icon md-icon" }),
    element("h1", {}, ...highlighted(title)),
  );
  if (place.join("")) article.append(element("h2", {}, ...highlighted(place)));
  article.append(element("p", {}, ...highlighted(snippet)));
  const href = new URL(url, site).href;
  const link = element("a", { className: "md-search-result__link", href }, article);
  return element("li", { className: "md-search-result__item" }, link);
}

export function setUpSearch(root: HTMLElement): void {
  const words: Record<string, string> = JSON.parse(root.dataset.words ?? "{}");
  const address = new URL(root.dataset.index ?? "", location.href);
  const toggle = document.getElementById("__search") as HTMLInputElement;
  const form = root.querySelector("form") as HTMLFormElement;
  const input = root.querySelector("input") as HTMLInputElement;
  const status = root.querySelector(".md-search-result__meta") as HTMLElement;
  const list = root.querySelector("ol") as HTMLOListElement;
  let worker: Worker | undefined;
  /** The worker has one query at a time, so that keys typed meanwhile cost one more search. */
  let asked: string | undefined;
  let composing = false;
  /** Whether Enter is waiting for the answer. */
  let entered = false;
  let opener: HTMLElement | null = null;

  const query = () => input.value.trim();

  function show({ total, results, early }: Answer): void {
    // Half a syllable, or pinyin not yet converted, is no reason to empty the list.
    if (composing && !total && list.childElementCount) return;
    const shown = results.length;
    const count = total > shown ? words.best : ([words.none, words.one][total] ?? words.many);
    status.textContent = query()
      ? count.replace("{n}", `${total}`).replace("{shown}", `${shown}`)
      : words.start;
    if (early && query()) status.textContent = words.loading;
    // A reader who has moved into the list keeps it as it is.
    if (list.contains(document.activeElement)) return;
    list.replaceChildren(...results.map((result) => item(result, new URL("../..", address))));
    root.querySelector(".md-search__scrollwrap")?.scrollTo(0, 0);
    if (early) return;
    if (entered && toggle.checked) list.querySelector("a")?.click();
    entered = false;
  }

  function start(): Worker {
    status.textContent = words.loading;
    const started = new Worker(new URL("../web/search.js", address), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Answer | "indexed">) => {
      if (data === "indexed") return ask();
      const current = asked === query();
      asked = undefined;
      if (current) show(data);
      else ask();
    };
    started.onerror = (event) => {
      event.preventDefault();
      started.terminate();
      [worker, asked, entered] = [undefined, undefined, false];
      status.textContent = words.failed;
      list.replaceChildren();
    };
    return started;
  }

  function ask(): void {
    if (asked !== undefined) return;
    worker ??= start();
    asked = query();
    worker.postMessage({ address: address.href, query: asked });
  }

  // The theme must not hear of this. On a phone it would take the page out of the flow, and put it
  // back a moment too late for a link or for Back. search.css holds the page still instead.
  function setOpen(open: boolean): void {
    toggle.checked = open;
    if (open && !worker) ask();
    const focused = document.activeElement as HTMLElement;
    if (!open && root.contains(focused)) focused.blur();
  }

  const focus = () => input.focus({ preventScroll: true });

  // The theme clicks it shut a moment after any jump, when the reader may be typing again.
  toggle.addEventListener("click", (event) => event.preventDefault());
  // A label would hand the focus to the hidden checkbox, and a phone would hide its keyboard.
  for (const label of document.querySelectorAll("label[for=__search]")) {
    label.addEventListener("click", (event) => {
      event.preventDefault();
      setOpen(!toggle.checked);
      if (toggle.checked) focus();
    });
  }
  input.addEventListener("focus", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node | null)) opener = relatedTarget as HTMLElement | null;
    setOpen(true);
  });
  input.addEventListener("input", (event) => {
    [composing, entered] = [(event as InputEvent).isComposing, false];
    setOpen(true);
    ask();
  });
  input.addEventListener("compositionend", () => {
    composing = false;
    ask();
  });
  // A box of one line would run a traceback's lines together, and be slow to draw a long one.
  input.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text").trim() ?? "";
    const error = pasted.split("\n").findLast((line) => /(Error|Warning|Exception): /.test(line));
    if (!error && pasted.length < LONGEST) return;
    event.preventDefault();
    input.value = (error ?? pasted).trim().slice(0, LONGEST);
    input.dispatchEvent(new InputEvent("input"));
  });
  form.addEventListener("reset", () => {
    input.value = "";
    focus();
    ask();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (composing) return;
    entered = true;
    setOpen(true);
    ask();
  });
  list.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const marks = [...link.querySelectorAll("p mark")];
    expectArrival(
      link.href,
      marks.map((mark) => mark.textContent ?? ""),
    );
    setOpen(false);
    if (link.pathname === location.pathname && link.hash) setTimeout(arrive);
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !root.contains(relatedTarget)) setOpen(false);
  });

  document.addEventListener("keydown", (event) => {
    // While an input method composes, the arrows, Enter and Escape are its own. Safari ends the
    // composition before its last key arrives, and marks that key only by this code.
    const composed = event.isComposing || event.keyCode === 229;
    if (composed && event.key === "Enter" && event.target === input) event.preventDefault();
    if (composed || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as HTMLElement;
    if (!toggle.checked) {
      const typing =
        target.isContentEditable || target.matches("input[type=text], textarea, select");
      if (typing || event.key !== "/") return;
      event.preventDefault();
      focus();
      input.select();
    } else if (event.key === "Escape") {
      setOpen(false);
      opener?.focus({ preventScroll: true });
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const stops: HTMLElement[] = [input, ...list.querySelectorAll("a")];
      const next = Math.max(0, stops.indexOf(target)) + (event.key === "ArrowDown" ? 1 : -1);
      stops.at(next % stops.length)?.focus();
    } else if (event.key.length === 1 || event.key === "Backspace") {
      focus();
    }
  });

  if (document.activeElement === input) setOpen(true);
  addEventListener("load", arrive);
}
