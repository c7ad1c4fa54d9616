// The offline copy, as pages and the service worker both see it. docs/BROWSER.md explains it.

/** `size` is as stored, `packed` as sent with gzip, and `langs` are the languages that need it. */
export interface Listed {
  hash: string;
  size: number;
  packed: number;
  langs: string[];
}

/** Every file of a release, by its path from the top of the site. */
export type Files = Record<string, Listed>;

/** What docs/hooks/assets/offline.py says of the site. `id` is the hash of its list of files. */
export interface Release {
  id: string;
  languages: Record<string, { home: string; size: number; packed: number }>;
}

/** A release of which every file for `langs` is stored. */
export interface Saved extends Release {
  langs: string[];
}

/** What a page may ask the worker, which answers with the release that the page is served from. */
export type Question =
  | { ask: "release" }
  | { ask: "tidy" }
  /** Take over the open tabs. The one that asks was loaded from `release`, and the rest reload. */
  | { ask: "claim"; release: string }
  /** The page is back from the browser's history, where it did not count as open. */
  | { ask: "resume"; release: string };

/** By language, the texts of docs/i18n/<lang>/interface/offline.yml, and the language's `name`. */
export type Words = Record<string, Record<string, string>>;

/** Why a copy cannot be saved. Each has its text in docs/i18n/<lang>/interface/offline.yml. */
export type Reason = "lost" | "full" | "mismatch" | "gone" | "preview" | "unsupported";

export class Failure extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export const RELEASE = "assets/offline/release.json";
export const WORDS = "assets/offline/words.json";
const LIST = "assets/offline/files.json";

export function isFor(file: Listed, langs: string[]): boolean {
  return file.langs.some((lang) => langs.includes(lang));
}

/** The copy of the site at `top`. Another site on the same origin has caches of other names. */
export class Copy {
  /** The cache of the site's files, and the lock that is held while that changes. */
  readonly name: string;
  /** The cache of JSON records: `saved`, `wanted`, `lists/<release>` and `tabs/<client>`. */
  private readonly records: string;

  constructor(readonly top: URL) {
    this.name = `mlnotes ${top.pathname} files`;
    this.records = `mlnotes ${top.pathname} records`;
  }

  /** Where one version of a file is fetched and stored. The query gets past a proxy's old copy. */
  address(path: string, hash: string): string {
    const escaped = path.split("/").map(encodeURIComponent).join("/");
    const url = new URL(escaped.replace(/(^|\/)index\.html$/, "$1"), this.top);
    url.searchParams.set("revision", hash);
    return url.href;
  }

  private key(record: string): string {
    return new URL(record, this.top).href;
  }

  async read<Value>(record: string): Promise<Value | undefined> {
    return (await caches.match(this.key(record), { cacheName: this.records }))?.json();
  }

  async write(record: string, value: unknown): Promise<void> {
    await (await caches.open(this.records)).put(this.key(record), Response.json(value));
  }

  async erase(record: string): Promise<void> {
    await (await caches.open(this.records)).delete(this.key(record));
  }

  /** List the records in a folder, without the folder's name. */
  async under(folder: "lists/" | "tabs/"): Promise<string[]> {
    const start = this.key(folder);
    const keys = await (await caches.open(this.records)).keys();
    return keys.flatMap(({ url }) => (url.startsWith(start) ? [url.slice(start.length)] : []));
  }

  saved(): Promise<Saved | undefined> {
    return this.read("saved");
  }

  /** Return the address of each stored file. */
  async stored(): Promise<Set<string>> {
    if (!(await caches.has(this.name))) return new Set();
    return new Set((await (await caches.open(this.name)).keys()).map(({ url }) => url));
  }

  async delete(): Promise<void> {
    await caches.delete(this.records); // first, so that what is left does not count as saved
    await caches.delete(this.name);
  }

  /** Ask the server which release it has. */
  async latest(...signals: AbortSignal[]): Promise<Release> {
    const response = await fetch(new URL(RELEASE, this.top), {
      cache: "no-store",
      redirect: "manual",
      signal: AbortSignal.any([...signals, AbortSignal.timeout(20_000)]),
    }).catch(() => undefined);
    const hasMoved = response?.type === "opaqueredirect";
    if (hasMoved || [404, 410].includes(response?.status ?? 0)) throw new Failure("gone");
    // A hotel's login page, for one, is no JSON.
    const release = response?.ok && (await response.json().catch(() => undefined));
    if (release?.preview) throw new Failure("preview");
    if (!release?.id) throw new Failure("lost");
    return release;
  }

  /** Return a release's list of files, which is fetched and stored if this is its first use. */
  async list(release: string, ...signals: AbortSignal[]): Promise<Files> {
    let files = await this.read<Files>(`lists/${release}`);
    if (!files) {
      const signal = AbortSignal.any([...signals, AbortSignal.timeout(60_000)]);
      files = (await (await this.download(LIST, release, signal)).json()) as Files;
      await this.write(`lists/${release}`, files);
    }
    return files;
  }

  /** Fetch one version of a file, and refuse any other. `count` is told of bytes as they come. */
  async download(
    path: string,
    hash: string,
    signal: AbortSignal,
    count: (bytes: number) => void = () => {},
  ): Promise<Response> {
    const lost = (): never => {
      throw new Failure("lost");
    };
    // The `integrity` option would hide the progress, and fail just as a lost connection does.
    const options: RequestInit = { cache: "no-store", priority: "low", signal };
    const response = await fetch(this.address(path, hash), options).catch(lost);
    if (!response.ok) throw new Failure(response.status === 404 ? "mismatch" : "lost");
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(lost);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (btoa(String.fromCharCode(...digest)) !== hash) throw new Failure("mismatch");
    const headers = new Headers(response.headers);
    for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
    return new Response(body, { headers });
  }
}
