// Finds the relative links in Markdown files that lead nowhere.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const CODE_BLOCK = /^ *```.*?^ *```/gms;
const CODE_SPAN = /`[^`\n]*`/g;
const HEADING = /^#+ (.*)/gm;
const LINK_TARGET = /\]\(([^)\s]+)/g;
const HAS_SCHEME = /^[a-z]+:/;

const withoutCodeBlocks = (path) => readFileSync(path, "utf8").replace(CODE_BLOCK, "");

/** The anchors that GitHub gives to a file's headings. "Today's puzzle" becomes `todays-puzzle`. */
function anchorsIn(path) {
  const anchors = new Set();
  for (const [, heading] of withoutCodeBlocks(path).matchAll(HEADING)) {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
    const name = words.replaceAll(" ", "-");
    let anchor = name;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${name}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

function leadsSomewhere(from, target) {
  const [file, anchor] = decodeURI(target).split("#");
  const path = file ? join(dirname(from), file) : from;
  if (!existsSync(path)) return false;
  return !anchor || (path.endsWith(".md") && anchorsIn(path).has(anchor));
}

/** The Markdown files in a folder and in the folders under it. */
export function markdownIn(folder) {
  const names = readdirSync(folder, { recursive: true });
  return names.filter((name) => name.endsWith(".md")).map((name) => join(folder, name));
}

/** Each dead link in these files, as "FILE: TARGET". Links to other sites are not followed. */
export function deadLinks(paths) {
  return paths.flatMap((path) => {
    const prose = withoutCodeBlocks(path).replace(CODE_SPAN, "");
    const targets = [...prose.matchAll(LINK_TARGET)].map(([, target]) => target);
    const dead = targets.filter((target) => !HAS_SCHEME.test(target) && !leadsSomewhere(path, target));
    return dead.map((target) => `${path}: ${target}`);
  });
}
