// Links to this page, wherever it is being served from.

import { keysOnScreen } from "../model/history";
import { hasLinkKey, type Link, writeLink } from "../model/link";
import type { Linked } from "../model/store";

const TRACKING = /^(utm_\w+|fbclid|gclid)=/;

export const isOnDisk = () => !location.protocol.startsWith("http");

/**
 * The page's whole address, without its state. A host may need its query to find the page, as in
 * `file.php?id=42`, so that stays. Our own keys go, or they would outlive those in the fragment.
 */
export function pageAddress() {
  const url = new URL(location.href);
  const parts = url.search.slice(1).split("&");
  url.search = parts.filter((part) => !hasLinkKey(part, location.search) && !TRACKING.test(part)).join("&");
  url.hash = "";
  return url.href;
}

/** From a disk, a link names only the file, because its folders are nobody else's business. */
export function linkTo(keys: Partial<Link>) {
  const page = isOnDisk() ? location.pathname.split("/").at(-1) : pageAddress();
  return `${page}#${writeLink(keys)}`;
}

export const linkToScreen = (state: Linked) => linkTo({ ...keysOnScreen(state), present: false });
