/**
 * A wasm module as the build writes it into eight.html.
 * @param packed Gzipped, and then in base 64.
 */
export function unpack(packed: string) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  // Not a Blob's stream: WebKit lets no worker on a disk read a Blob.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
