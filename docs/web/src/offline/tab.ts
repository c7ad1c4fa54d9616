// What a page does while an offline copy serves it: keep the copy up to date, and say so.
import { button, element } from "../dom";
import type { Reason } from "./copy";
import { ask, copy, isServed, reasonOf, remove, save } from "./saving";
import { lang, loadWords } from "./words";

const DISMISSED = `${copy.name} notice`;

let notice: HTMLElement | undefined;

async function tell(news: "updated" | Reason, release: string): Promise<void> {
  const topic = `${news} ${release}`;
  if (notice?.dataset.topic === topic || sessionStorage.getItem(DISMISSED) === topic) return;
  const say = await loadWords();
  const home = (await copy.saved())?.languages[lang]?.home ?? "";
  const href = `${copy.top}${home}getting-started/#study-offline`;
  notice?.remove();
  notice = element("aside", { className: "ml-offline-notice", ariaLabel: say("title") });
  notice.dataset.topic = topic;
  const text = element("p", { role: "status" });
  notice.append(
    text,
    news === "updated"
      ? button(say("reload"), () => location.reload())
      : element("a", { href }, say("title")),
    button(say("dismiss"), () => {
      sessionStorage.setItem(DISMISSED, topic);
      notice?.remove();
    }),
  );
  document.body.append(notice);
  // A screen reader speaks only a change to a status that is there already.
  setTimeout(() => text.append(say(`notice_${news}`)), 100);
}

/** Fetch a new release for as long as this tab is in view. The next one goes on from there. */
async function update(): Promise<void> {
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", () => leaving.abort(), { signal: leaving.signal });
  await navigator.locks
    .request(copy.name, { signal: leaving.signal }, () => save([], leaving.signal))
    .finally(() => leaving.abort());
}

/** Compare this tab, the copy and the server. */
export async function check(): Promise<void> {
  const saved = await copy.saved();
  if (!saved || document.hidden) return;
  try {
    const { id } = await copy.latest();
    if (id !== saved.id) await update();
    const isReady = (await copy.saved())?.id === id;
    if (isReady && (await ask({ ask: "release" })) !== id) await tell("updated", id);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "preview") {
      // `mkdocs serve` now has this address, and its author must see each edit.
      await navigator.locks.request(copy.name, remove);
      return location.reload();
    }
    if (["full", "mismatch", "gone"].includes(reason)) await tell(reason, saved.id);
  }
  await ask({ ask: "tidy" });
}

/** Chromium takes a link with `download` straight to the network, past the service worker. */
async function download(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[download]");
  if (event.defaultPrevented || !link?.href.startsWith(copy.top.href)) return;
  // A book is never in the copy. As a plain link, it gets a clear message when out of reach.
  const isBook = link.closest(".ml-books");
  event.preventDefault();
  const response = await fetch(link.href, { method: isBook ? "HEAD" : "GET" }).catch(() => {});
  if (!response?.ok) return location.assign(link.href);
  const href = isBook ? link.href : URL.createObjectURL(await response.blob());
  element("a", { href, download: link.download || link.pathname.split("/").at(-1) }).click();
}

let isWatching = false;

export async function watch(): Promise<void> {
  if (isWatching || !isServed()) return;
  isWatching = true;
  document.addEventListener("click", download);
  const release = await ask({ ask: "release" });
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted || release === undefined) return;
    if ((await ask({ ask: "resume", release })) !== release) location.reload();
  });
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  await check();
}
