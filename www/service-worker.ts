// Serves one release, whole, from the cache.

const worker = self as unknown as ServiceWorkerGlobalScope;

// The build writes in `RELEASE`, which changes this file's bytes whenever any other file's change.
// @ts-expect-error
const { hash, files }: { hash: string; files: Record<string, string> } = RELEASE;

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `eight ${worker.registration.scope} `;
const CACHE = PREFIX + hash;

worker.addEventListener("install", (event) => {
  // A file from another release, as on a half-updated host, fails its check and so the install.
  const requests = Object.entries(files).map(
    ([name, integrity]) => new Request(name === "index.html" ? "./" : name, { cache: "reload", integrity }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", (event) => event.data === "take-over" && worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const dropOlder = async () => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOlder());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const answer = async () => {
    const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
    const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
    // Some hosts redirect `x.html` to `x`, and a frame may not be given a redirected response.
    return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
  };
  event.respondWith(answer());
});
