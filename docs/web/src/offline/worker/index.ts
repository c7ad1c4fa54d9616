// Answers each tab from one release of the site. Pages do the saving: see ../saving.ts.
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";
import {
  Copy,
  type Files,
  isFor,
  type Listed,
  type Question,
  RELEASE,
  type Saved,
  WORDS,
} from "../copy";
import { notSaved } from "./not-saved";

declare const self: ServiceWorkerGlobalScope;

/** In place of a release, for a page that is of none that we know. */
const UNKNOWN = "";

const copy = new Copy(new URL(self.registration.scope));
const network = new NetworkOnly({ networkTimeoutSeconds: 20 });
const store = new CacheFirst({ cacheName: copy.name });
// The browser stops an idle worker, so both of these are in the copy's records too.
const tabs = new Map<string, string>();
const lists = new Map<string, Files>();

async function pin(client: string, release: string): Promise<string> {
  tabs.set(client, release);
  await copy.write(`tabs/${client}`, release).catch(console.warn); // a full disk can still be read
  return release;
}

/** A client with no record, such as a worker that began before the save, gets the saved release. */
async function releaseOf(client: string, saved: Saved): Promise<string> {
  return tabs.get(client) ?? (await copy.read<string>(`tabs/${client}`)) ?? pin(client, saved.id);
}

async function filesOf(release: string): Promise<Files | undefined> {
  const files = lists.get(release) ?? (await copy.read<Files>(`lists/${release}`));
  if (files) lists.set(release, files);
  return files;
}

function pathOf(url: URL): string {
  const path = url.pathname.slice(copy.top.pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // a stray % in a typed address
  }
}

function entry(files: Files | undefined, path: string): Listed | undefined {
  return files && Object.hasOwn(files, path) ? files[path] : undefined;
}

/**
 * Under the server's max-age, the browser would hand a file to a page of another release.
 * A new response also has no address of its own, so the page sees the one that it asked for.
 */
function forOnePage({ body, status, headers: original }: Response): Response {
  const headers = new Headers(original);
  headers.set("cache-control", "no-cache");
  return new Response(body, { status, headers });
}

/** Answer with this version of a file, from the copy or the server, or else fail. */
function exactly(path: string, { hash }: Listed, event: FetchEvent): Promise<Response> {
  const options: RequestInit = { cache: "no-store", integrity: `sha256-${hash}` };
  const request = new Request(copy.address(path, hash), options);
  return store.handle({ event, request }).then(forOnePage);
}

/** Open a page that is not saved. The server may be ahead of the copy, so the tab follows that. */
async function fromServer(event: FetchEvent): Promise<Response> {
  const request = new Request(event.request, { cache: "no-cache" });
  const latest = copy.latest().then(async ({ id }) => (await copy.list(id)) && id);
  const [response, release] = await Promise.all([
    network.handle({ event, request }),
    latest.catch(() => UNKNOWN),
  ]);
  await pin(event.resultingClientId, release);
  return response;
}

async function page(url: URL, event: FetchEvent, saved: Saved): Promise<Response> {
  const [path, files] = [pathOf(url), await filesOf(saved.id)];
  const [file, folder] = [entry(files, path), entry(files, `${path}/index.html`)];
  if (folder && isFor(folder, saved.langs)) {
    url.pathname += "/"; // which the page's relative links need
    return Response.redirect(url);
  }
  if (file && isFor(file, saved.langs)) {
    await pin(event.resultingClientId, saved.id);
    const response = await exactly(path, file, event).catch(() => undefined);
    if (response) return response;
  }
  return fromServer(event).catch(async () => {
    const words = await exactly(WORDS, (files as Files)[WORDS], event);
    return notSaved(path, saved, await words.json(), copy.top);
  });
}

async function resource(url: URL, event: FetchEvent, saved: Saved): Promise<Response> {
  const release = await releaseOf(event.clientId, saved);
  if (event.resultingClientId) await pin(event.resultingClientId, release); // Python's worker
  const path = pathOf(url);
  const file = entry(await filesOf(release), path);
  if (file) return exactly(path, file, event).catch(() => Response.error());
  const response = await fetch(event.request);
  return response.ok && entry(await filesOf(saved.id), path) ? forOnePage(response) : response;
}

/** Delete each release that is not saved, being saved or open in a tab. */
async function tidy(): Promise<void> {
  const saved = await copy.saved();
  if (!saved) return;
  const kept = new Set([saved.id, await copy.read<string>("wanted")]);
  for (const client of await copy.under("tabs/")) {
    if (await self.clients.get(client)) kept.add(await releaseOf(client, saved));
    else {
      tabs.delete(client);
      await copy.erase(`tabs/${client}`);
    }
  }
  const held = await copy.under("lists/");
  const unused = held.filter((release) => !kept.has(release));
  if (!unused.length) return;

  const spare = await copy.stored();
  for (const release of held.filter((release) => kept.has(release))) {
    for (const [path, { hash }] of Object.entries((await filesOf(release)) ?? {})) {
      spare.delete(copy.address(path, hash));
    }
  }
  const cache = await caches.open(copy.name);
  await Promise.all([...spare].map((address) => cache.delete(address)));
  for (const release of unused) {
    lists.delete(release);
    await copy.erase(`lists/${release}`);
  }
}

/** A tab that was open before the save may be of any release, so it is told to start again. */
async function claim(): Promise<void> {
  const known = [...tabs.keys(), ...(await copy.under("tabs/"))];
  await self.clients.claim();
  for (const tab of await self.clients.matchAll()) {
    if (!known.includes(tab.id)) tab.postMessage("reload");
  }
}

async function answer(question: Question, client: string): Promise<string> {
  const saved = await copy.saved();
  if (!saved) return UNKNOWN;
  if (question.ask === "claim") {
    await pin(client, question.release);
    await claim();
  } else if (question.ask === "resume") {
    if (await filesOf(question.release)) await pin(client, question.release);
  } else if (question.ask === "tidy") {
    await navigator.locks.request(copy.name, { ifAvailable: true }, (lock) => lock && tidy());
  }
  return releaseOf(client, saved);
}

registerRoute(
  ({ url }) =>
    url.href.startsWith(copy.top.href) &&
    !url.searchParams.has("revision") &&
    pathOf(url) !== RELEASE,
  async ({ url, request, event }) => {
    const saved = await copy.saved();
    if (!saved) return fetch(request);
    return (request.mode === "navigate" ? page : resource)(url, event as FetchEvent, saved);
  },
);

// This script holds nothing of any release, so a new version of it can take over at once.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => {
  const client = (event.source as Client).id;
  event.waitUntil(answer(event.data, client).then((reply) => event.ports[0].postMessage(reply)));
});
