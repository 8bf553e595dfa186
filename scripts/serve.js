// A static host on loopback for tests and benchmarks, as plain as any that the site may be put on.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const PREFIX = "/some/sub-path/";

/** Serves a folder under a sub-path. The host's `folder`, `pages` and `types` may be changed. */
export async function serve(folder = "dist") {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", host.url);
    const name = pathname.slice(PREFIX.length) || "index.html";
    host.requests.push(name);
    try {
      if (!pathname.startsWith(PREFIX)) throw new Error("outside the site");
      const body = await (host.pages[name] ?? readFile(join(host.folder, name)));
      response.writeHead(200, {
        "content-type": host.types[extname(name)] ?? "text/plain",
        "access-control-allow-origin": "*",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${PREFIX}`,
    folder,
    /** @type {Record<string, string | Uint8Array | Promise<Uint8Array>>} Served in place of these files. */
    pages: {},
    /** @type {Record<string, string>} */
    types: { ...TYPES },
    /** @type {string[]} */
    requests: [],
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return host;
}
