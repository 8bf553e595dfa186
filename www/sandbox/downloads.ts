// Fetches the lab's large files, and keeps them for offline use.
//
// They are no part of a release's own cache. Each has a hash in its name, so it stays good when Eight is
// updated, and it can be kept on a first visit, before there is a service worker.

export interface LabFile {
  name: string;
  bytes: number;
}

declare const LAB_FILES: string;

/** The build writes these in. eight.html has no room for them. */
export const labFiles: Record<"editor" | "pyodide" | "wasm" | "library", LabFile> | null = JSON.parse(LAB_FILES);

export class DownloadFailure extends Error {}

export const addressOf = ({ name }: LabFile) => new URL(name, location.href).href;

/** A browser may refuse its caches, as it does on a site without HTTPS. The files are then fetched on each visit. */
async function openCache() {
  try {
    return await caches.open(`eight-lab ${new URL(".", location.href)}`);
  } catch {
    return undefined;
  }
}

async function fetchWhole(file: LabFile, onBytes: (count: number) => void) {
  const response = await fetch(addressOf(file));
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const contents = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // A host, or a network that wants a login, may answer with a page of its own.
  if (!response.ok || contents.byteLength !== file.bytes) throw new DownloadFailure();
  return new Response(contents, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

async function keep(cache: Cache, file: LabFile, response: Response) {
  const present = Object.values(labFiles ?? {}).map(addressOf);
  for (const kept of await cache.keys()) if (!present.includes(kept.url)) await cache.delete(kept);
  await cache.put(addressOf(file), response);
}

/**
 * @param onBytes It is told of each part of the file that arrives.
 * @returns It rejects with a `DownloadFailure`.
 */
export async function download(file: LabFile, onBytes: (count: number) => void) {
  const cache = await openCache();
  const kept = await cache?.match(addressOf(file));
  if (kept) {
    onBytes(file.bytes);
    return kept.arrayBuffer();
  }
  const response = await fetchWhole(file, onBytes).catch(() => Promise.reject(new DownloadFailure()));
  // If there is no room to keep it, it can still be used.
  if (cache) await keep(cache, file, response.clone()).catch(() => {});
  return response.arrayBuffer();
}
