// Importing this adds the styles that everything beyond the first screen shares.

import shared from "./tabs.css";

/** Adds styles that came with a tab's script, so that the first screen does not pay for them. */
export function adoptStyles(...texts: string[]) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(texts.join(""));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

adoptStyles(shared);
