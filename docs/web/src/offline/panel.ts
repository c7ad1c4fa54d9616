// The choice in Getting started: the size, saving with its progress, and removing.
import { button, element } from "../dom";
import { actions, primary } from "../practice/parts";
import { isFor, type Reason, type Release, type Saved } from "./copy";
import {
  ask,
  copy,
  isServed,
  lacking,
  reasonOf,
  registration,
  remove,
  save,
  total,
} from "./saving";
import { check } from "./tab";
import { lang, loadWords, type Say } from "./words";

function megabytes(bytes: number): string {
  return bytes < 9.95e6 ? Math.max(bytes / 1e6, 0.1).toFixed(1) : (bytes / 1e6).toFixed(0);
}

function note(text: string): HTMLElement {
  return element("p", { className: "ml-note" }, text);
}

class Panel {
  private readonly status = element("p", { role: "status", tabIndex: -1 });
  private readonly rest = element("div");
  /** The release that this page is of. */
  private opened = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly say: Say,
  ) {}

  private draw(state: string, text: string, ...rest: HTMLElement[]): void {
    const hadFocus = this.rest.contains(document.activeElement);
    if (!this.status.isConnected) this.root.replaceChildren(this.status, this.rest);
    this.root.dataset.state = state;
    this.status.textContent = text;
    this.rest.replaceChildren(...rest);
    // Not the next button, or a second press of Enter would stop or remove what the first began.
    if (hadFocus) this.status.focus({ preventScroll: true });
  }

  private names(langs: string[]): string {
    return new Intl.ListFormat(lang).format(langs.map((other) => this.say("name", {}, other)));
  }

  private removal(): HTMLElement {
    return button(this.say("remove"), async () => {
      this.draw("removing", this.say("removing"));
      await navigator.locks.request(copy.name, remove);
      await this.show("removed");
    });
  }

  private async showSaved(saved: Saved): Promise<void> {
    const { say } = this;
    const files = Object.entries(await copy.list(saved.id));
    const size = total(
      files.filter(([, file]) => isFor(file, saved.langs)),
      "size",
    );
    this.draw(
      "saved",
      say("saved", { languages: this.names(saved.langs), size: megabytes(size) }),
      note(say((await navigator.storage?.persisted()) ? "kept" : "not_kept")),
      actions(this.removal()),
    );
  }

  /** Offer this page's language, at the size of what is not stored yet. */
  private async showOffer(release: Release, langs: string[], news?: string): Promise<void> {
    const { say } = this;
    let { size, packed } = release.languages[lang];
    const hasFiles = (await copy.stored()).size > 0;
    if (hasFiles) {
      const missing = await lacking(await copy.list(release.id), [...langs, lang]);
      [size, packed] = [total(missing, "size"), total(missing, "packed")];
    }
    const sizes = { size: megabytes(size), packed: megabytes(packed) };
    const others = langs.filter((other) => other !== lang);
    const kind = others.length ? "add" : hasFiles ? "resume" : "save";
    const offer = say(`offer_${kind}`, { ...sizes, languages: this.names(others) });
    this.draw(
      news ?? "offered",
      news ? say(news) : offer,
      ...(news ? [element("p", {}, offer)] : []),
      note(say("transfer", sizes)),
      actions(
        primary(say(kind, sizes), () => this.save()),
        ...(hasFiles ? [this.removal()] : []),
      ),
    );
  }

  /** Show how things stand, under any `news` of what has just happened. */
  async show(news?: Reason | "stopped" | "removed"): Promise<void> {
    let hasFiles = false;
    try {
      if (isServed()) this.opened ||= (await ask({ ask: "release" })) ?? "";
      const saved = (await registration()) && (await copy.saved());
      if (saved?.langs.includes(lang) && !(await lacking(await copy.list(saved.id), [lang])).length)
        return await this.showSaved(saved);
      hasFiles = (await copy.stored()).size > 0;
      const release = await copy.latest();
      this.opened ||= release.id;
      await this.showOffer(release, saved?.langs ?? [], news);
    } catch (error) {
      const reason = reasonOf(error);
      const state = news ?? (reason === "lost" ? "unreachable" : reason);
      const retry = reason === "lost" ? [primary(this.say("retry"), () => this.retry(news))] : [];
      this.draw(state, this.say(state), actions(...retry, ...(hasFiles ? [this.removal()] : [])));
    }
  }

  /** Only a reader who has seen the size, and has chosen to save, goes straight on. */
  private retry(news?: string): Promise<void> {
    return news && news !== "removed" ? this.save() : this.show();
  }

  private async save(): Promise<void> {
    const { say } = this;
    // Not awaited: Firefox asks the reader. WebKitGTK has no `storage`, and saves all the same.
    navigator.storage?.persist().catch(console.warn);
    const stop = new AbortController();
    const [bar, amount] = [element("progress", { ariaLabel: say("title") }), note("\u00a0")];
    const halt = button(say("stop"), () => stop.abort());
    this.draw("saving", say("saving"), bar, amount, actions(halt));
    try {
      await navigator.locks.request(copy.name, { signal: stop.signal }, () =>
        save([lang], stop.signal, (loaded, size) => {
          Object.assign(bar, { max: size || 1, value: loaded });
          amount.textContent = say("amount", { loaded: megabytes(loaded), size: megabytes(size) });
        }),
      );
    } catch (error) {
      return this.show(stop.signal.aborted ? "stopped" : reasonOf(error));
    }
    await ask({ ask: "claim", release: this.opened });
    await this.show();
    await check();
  }
}

export async function showPanel(root: HTMLElement): Promise<void> {
  await new Panel(root, await loadWords()).show();
}
