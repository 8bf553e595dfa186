// What can be shared of the page, as link keys and as snippets of HTML.

import { challengeKeys } from "../../model/contest";
import { keysOnScreen } from "../../model/history";
import type { Link } from "../../model/link";
import type { Linked } from "../../model/store";

export type ShareKind = "position" | "challenge" | "replay";

/** The keys of each kind of link. Every snippet is made from the chosen keys alone, so none can show more than the link does. */
export function keysToShare(state: Linked): Record<ShareKind, Partial<Link>> {
  const { lang, game } = state;
  const { board, goal } = game.puzzle;
  return {
    position: { ...keysOnScreen(state), present: false },
    challenge: { ...challengeKeys(game), lang },
    replay: { board, goal, lang, moves: game.own },
  };
}

const quoted = (text: string) => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;

/** @param script The address of the element's script. */
export function elementSnippet(script: string, { board, goal, moves, challenge }: Partial<Link>) {
  const given = Object.entries({ board, goal, moves: challenge ? "" : moves });
  const attributes = given.flatMap(([name, value]) => (value ? `${name}=${quoted(value)}` : []));
  if (challenge) attributes.push("challenge");
  return `<script type="module" src=${quoted(script)}></script>\n<eight-puzzle ${attributes.join(" ")}></eight-puzzle>`;
}

export function frameSnippet(link: string, height: number) {
  return `<iframe src=${quoted(link)} title="Eight" width="100%" height="${height}" allow="fullscreen; clipboard-write"></iframe>`;
}
