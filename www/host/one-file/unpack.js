/**
 * A wasm module as the build writes it into eight.html.
 * @param {string} packed Gzipped, and then in base 64.
 */
export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
