// Make, update and remove the offline copy. A page does this, as a browser stops a busy worker.
import {
  Copy,
  Failure,
  type Files,
  isFor,
  type Listed,
  type Question,
  type Reason,
  type Release,
} from "./copy";

export type Progress = (loaded: number, total: number) => void;

const AT_ONCE = 4;
const PATIENCE = 30_000; // milliseconds without a byte

export const copy = new Copy(new URL("../../", import.meta.url));
const SCRIPT = new URL("sw.js", copy.top).href;

export function reasonOf(error: unknown): Reason {
  if (error instanceof Failure) return error.reason;
  // A write to a full disk can also fail as an unknown error.
  const isFull = ["QuotaExceededError", "UnknownError"].includes((error as Error).name);
  return isFull ? "full" : "unsupported";
}

/** Return our registration, and not that of a site further up the path. */
export async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(copy.top);
  return found?.scope === copy.top.href ? found : undefined;
}

export function isServed(): boolean {
  return navigator.serviceWorker.controller?.scriptURL === SCRIPT;
}

export async function ask(question: Question): Promise<string | undefined> {
  const worker = (await registration())?.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function startWorker(): Promise<void> {
  const { active, installing, waiting } = await navigator.serviceWorker
    .register(SCRIPT)
    .catch((error) => {
      throw error instanceof TypeError ? new Failure("lost") : error;
    });
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Failure("unsupported");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** List the files that some languages need and that are not stored. */
export async function lacking(files: Files, langs: string[]): Promise<[string, Listed][]> {
  const stored = await copy.stored();
  return Object.entries(files).filter(
    ([path, file]) => isFor(file, langs) && !stored.has(copy.address(path, file.hash)),
  );
}

export function total(files: [string, Listed][], measure: "size" | "packed"): number {
  return files.reduce((sum, [, file]) => sum + file[measure], 0);
}

async function storeAll(
  files: [string, Listed][],
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<void> {
  const cache = await caches.open(copy.name);
  const halt = new AbortController();
  const either = AbortSignal.any([signal, halt.signal]);
  let timer = 0;
  function heard(bytes: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => halt.abort(new Failure("lost")), PATIENCE);
    count(bytes);
  }
  const queue = files.values();
  async function work(): Promise<void> {
    for (const [path, { hash }] of queue) {
      await cache.put(copy.address(path, hash), await copy.download(path, hash, either, heard));
    }
  }
  heard(0);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((e) => halt.abort(e))));
  clearTimeout(timer);
  halt.signal.throwIfAborted();
}

/** Delete what an unfinished save has stored for `files`, unless the saved copy uses it. */
async function giveBack(files: Files): Promise<void> {
  const saved = await copy.saved();
  if (!saved) return remove();
  const [cache, used] = [await caches.open(copy.name), await copy.list(saved.id)];
  for (const [path, { hash }] of Object.entries(files)) {
    const isUsed = used[path]?.hash === hash && isFor(used[path], saved.langs);
    if (!isUsed) await cache.delete(copy.address(path, hash));
  }
}

async function saveRelease(
  release: Release,
  wanted: string[],
  signal: AbortSignal,
  progress: Progress,
): Promise<void> {
  const langs = wanted.filter((lang) => lang in release.languages);
  if (!langs.length) throw new Failure("gone");
  let files: Files = {};
  try {
    files = await copy.list(release.id, signal);
    // Only now, since the list is what keeps the files of an earlier try from being tidied away.
    await copy.write("wanted", release.id);
    const missing = await lacking(files, langs);
    const size = total(missing, "size");
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate()) ?? {};
    if (size > quota - usage) throw new Failure("full");
    let loaded = 0;
    await storeAll(missing, signal, (bytes) => {
      loaded += bytes;
      progress(loaded, size);
    });
    // The one step that changes what new tabs get.
    await copy.write("saved", { ...release, langs });
  } catch (error) {
    if (reasonOf(error) === "full") await giveBack(files); // the reader's work needs the room
    throw error;
  }
}

/** Bring the saved languages, and any `added`, to the server's release. Call it with the lock. */
export async function save(
  added: string[],
  signal: AbortSignal,
  progress: Progress = () => {},
): Promise<void> {
  const langs = [...new Set([...((await copy.saved())?.langs ?? []), ...added])];
  if (!langs.length) return; // another tab has removed the copy
  let release = await copy.latest(signal);
  await startWorker();
  for (;;) {
    try {
      return await saveRelease(release, langs, signal, progress);
    } catch (error) {
      if (reasonOf(error) !== "mismatch") throw error;
      // The site was published again meanwhile. What is stored and unchanged counts for that too.
      const newer = await copy.latest(signal);
      if (newer.id === release.id) throw error;
      release = newer;
    }
  }
}

/** Call it with the lock. */
export async function remove(): Promise<void> {
  await copy.delete();
  await (await registration())?.unregister();
}
