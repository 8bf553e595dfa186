// A player's name, as it is shown and as a link holds it.

/** The most characters in a name. */
export const LONGEST_NAME = 30;

/** A name on one line, without the unseen characters that could turn the text around it back to front. */
export const tidyName = (text: string) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();

/**
 * Chat apps decode links and cut punctuation from their ends, so percent-encoding would not keep a
 * name such as "Ann & Bo!" whole. Each sign becomes `~` and four hexadecimal digits instead.
 */
export function writeName(name: string) {
  const coded = (unit: string) => `~${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return encodeURIComponent(name.replace(/[^\p{L}\p{N} ]/gu, (sign) => sign.split("").map(coded).join("")));
}

export function readName(text: string) {
  return tidyName(text.replace(/~([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}
