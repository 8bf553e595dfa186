// A static host on loopback, as plain as any that the site may be put on.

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

/** Serves a folder under a sub-path. `host.folder`, `host.pages` and `host.types` may be changed. */
export async function serve(folder = "dist") {
  const host = { folder, pages: {}, types: { ...TYPES }, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PREFIX.length) || "index.html";
    host.requests.push(name);
    try {
      if (!pathname.startsWith(PREFIX)) throw new Error("outside the site");
      const body = host.pages[name] ?? (await readFile(join(host.folder, name)));
      response.writeHead(200, {
        "content-type": host.types[extname(name)] ?? "text/plain",
        "access-control-allow-origin": "*",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  host.stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return host;
}
