// Serves one release, whole. Its files come from the cache, or else are checked against their hashes.

const worker = self as unknown as ServiceWorkerGlobalScope;

// The build writes in `RELEASE`, which changes this file's bytes whenever any other file's change.
declare const RELEASE: { hash: string; files: Record<string, string>; optional: string[]; labPrefix: string };
const { hash, files, optional, labPrefix } = RELEASE;

const PAGE = "index.html";
const SCOPE = worker.registration.scope;

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `eight ${SCOPE} `;
const CACHE = PREFIX + hash;

/** A request that fails if the host answers with a file from another release. */
function checkedRequest(name: string) {
  return new Request(name === PAGE ? "./" : name, { cache: "reload", integrity: files[name] });
}

/** Keeps every file of this release but the optional ones. If one of them cannot be had, it keeps none. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const needed = Object.keys(files).filter((name) => !optional.includes(name));
  await cache.addAll(needed.map(checkedRequest));
}

/** An optional file is downloaded only when the page first asks for it, and is kept from then on. */
async function download(name: string) {
  const response = await fetch(checkedRequest(name));
  if (optional.includes(name)) {
    const cache = await caches.open(CACHE);
    // If there is no room to keep it, it can still be used.
    await cache.put(checkedRequest(name), response.clone()).catch(() => {});
  }
  return response;
}

async function dropOlderCaches() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

function findKept(name: string) {
  return caches.match(checkedRequest(name), { cacheName: CACHE, ignoreVary: true });
}

/** The file of this release that an address asks for, if there is one. */
function fileAt(address: string) {
  if (!address.startsWith(SCOPE)) return undefined;
  const [path] = address.slice(SCOPE.length).split(/[?#]/);
  const name = path || PAGE;
  return Object.hasOwn(files, name) ? name : undefined;
}

async function answer(request: Request, name: string) {
  // The browser, the reader or another site on this origin may delete the cache at any time.
  if (name === PAGE && request.mode === "navigate" && !(await findKept(PAGE))) {
    try {
      await fillCache();
    } catch {
      // This release cannot be had whole any more, so the page opens again as on a first visit.
      await worker.registration.unregister();
      return Response.redirect(request.url);
    }
  }
  const response = (await findKept(name)) ?? (await download(name));
  // Some hosts redirect `x.html` to `x`, and a frame may not be given a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = fileAt(request.url);
  if (request.method !== "GET") return;
  if (name) event.respondWith(answer(request, name));
  // The lab keeps its own large files, in `sandbox/downloads.ts`.
  else if (request.url.startsWith(SCOPE + labPrefix))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
